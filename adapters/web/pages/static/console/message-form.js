// Writing to a show's fans. The server counts them and writes the mail, and both are shown before anything is sent.

/** @import { MessageMail, SentMessage, StaffShow } from "#api" */
import { asProblem } from "../shared/api.js";
import { el, fill, notice, setText } from "../shared/dom.js";
import { count } from "../shared/format.js";
import { ask } from "./ask.js";
import { Draft } from "./draft.js";
import { apiField, form, textInput, tick } from "./fields.js";
import { call } from "./staff.js";
import { written } from "./times.js";
import { refusal } from "./words.js";

export const GROUPS = { holders: "Ticket holders", waitlist: "The waitlist", line: "The line" };

/** @param {MessageMail} mail @param {number} n */
const mailView = ({ group, subject, text }, n) => el("details", { open: n === 0 }, el("summary", {}, `The mail to ${GROUPS[group].toLowerCase()}`),
  el("div", { class: "preview stack" }, el("strong", {}, subject), el("p", { class: "mail-text" }, text.trim())));

/** @param {StaffShow} show @param {() => Promise<SentMessage[]>} readSent @param {() => unknown} changed */
export function messageForm(show, readSent, changed) {
  const draft = new Draft(`message ${show.id}`);
  const [subject, text, trouble] = [textInput("", { required: true, maxlength: "150" }), el("textarea", { rows: "6", required: true, maxlength: "10000" }), el("div")];
  const groups = /** @type {(keyof typeof GROUPS)[]} */ (Object.keys(GROUPS)).map((id) => ({
    id, box: el("input", { type: "checkbox", name: `to ${id}`, checked: id === "holders" }), size: el("span", { class: "muted" }),
  }));

  /** @param {{subject?: string, text?: string, to?: (keyof typeof GROUPS)[]}} message */
  async function preview(message) {
    const seen = await call("previewMessage", { id: show.id }, message);
    for (const { id, size } of groups) setText(size, ` (${count(seen[id])})`);
    fill(trouble);
    return seen;
  }

  async function review() {
    const message = { subject: subject.value.trim(), text: text.value.trim(), to: groups.filter(({ box }) => box.checked).map(({ id }) => id) };
    if (!message.subject || !message.text) throw refusal("write a subject and a text", message.subject ? "text" : "subject");
    if (message.to.length === 0) throw refusal("tick at least one group of fans");
    const [{ recipients, mails }, earlier] = await Promise.all([preview(message), readSent()]);
    if (recipients === 0) throw refusal("these groups have no fans now");
    const twin = earlier.find((each) => each.subject === message.subject && each.text === message.text);
    await ask({
      title: `Write to ${count(recipients, "fan")}`, confirm: `Send ${count(recipients, "mail")}`, behind: element,
      text: "A fan who is in several groups gets one mail. These mails share the mail server's daily quota with tickets and sign-in codes.",
      fields: [twin && notice("warning", `The same message was already sent on ${written(twin.created_at, show.time_zone, "minute")}.`), ...mails.map(mailView)],
      async act(send) {
        const sent = await send("sendMessage", { id: show.id }, message);
        draft.keep({});
        element.reset();
        return `The message is on its way to ${count(sent.recipients, "fan")}.`;
      },
    });
    await changed();
  }

  /** @type {HTMLFormElement} */
  const element = form({ submit: "Preview…", kind: "box stack", act: review }, el("h2", {}, "New message"), trouble,
    el("fieldset", { class: "ticks-row" }, el("legend", {}, "To"), ...groups.map(({ id, box, size }) => tick(box, GROUPS[id], size))),
    apiField("subject", subject), apiField("text", text, "Plain text. Fans cannot unsubscribe, so write only news about the show."));
  draft.follow(element);
  preview({}).catch((caught) => fill(trouble, notice("warning", asProblem(caught).message))); // counting a long line takes seconds, so the form does not wait
  return element;
}
