// Inviting fans to a presale by their addresses.

/** @import { InvitationCount } from "#api" */
/** @import { Phase } from "./presale-access.js" */
import { count } from "../shared/format.js";
import { ask, tellWarnings } from "./ask.js";
import { listFields } from "./upload.js";

/** @param {Phase} phase @param {string} name the presale's @param {boolean} inviting false to end invitations */
export function changeInvitations(phase, name, inviting) {
  const list = listFields("addresses");
  /** @type {InvitationCount} */
  let done;
  return ask({
    title: inviting ? `Invite fans to ${name}` : `End invitations to ${name}`, confirm: inviting ? "Invite them" : "End them", danger: !inviting, fields: list.elements,
    text: inviting ? "They sign in with these addresses, and need no code. No mail is sent to them." : "Fans keep the seats that they have. One who also used a code stays in.",
    async act(send) {
      const { lines, upload } = await list.read();
      done = await send(inviting ? "inviteFans" : "revokeInvitations", phase, { emails: lines, ...upload });
      const same = done.addresses - done.changed;
      return `${inviting ? `${count(done.changed, "fan")} invited` : `${count(done.changed, "invitation")} ended`}.${same > 0 ? ` ${count(same)} of the list changed nothing.` : ""}`;
    },
    afterwards: () => tellWarnings(done.warnings),
  });
}
