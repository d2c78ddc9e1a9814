// A show's description, picture and time for doors.

/** @import { ShowNow } from "#api" */
/** @import { Settings } from "./show-fields.js" */
import { el } from "../shared/dom.js";
import { apiField, group } from "./fields.js";
import { pictureField } from "./picture-field.js";
import { localTimeField, NO_TIME } from "./times.js";
import { LABELS } from "./words.js";

const BRIEF_LENGTH = 80;

/** @param {() => string} zone @param {ShowNow} [show] */
export function presentationFields(zone, show) {
  const description = el("textarea", { rows: "5" }, show?.description);
  const picture = pictureField("picture", show?.picture, "Lists show the square at its middle.");
  const doors = localTimeField(LABELS.doors_at, zone, { name: "doors_at", value: show?.doors_at, hint: "It moves with the start, unless you change it too." });
  return {
    element: group("What fans read",
      apiField("description", description, "Plain text of up to 4,000 characters, with an empty line between paragraphs. Lists and link previews show its beginning."),
      picture.element, el("div", { class: "field-grid" }, doors.element)),
    /** Emptied doors are given as NO_TIME. @returns {Promise<Settings>} */
    async read() {
      return { description: description.value.trim(), picture: await picture.read(), doors_at: (await doors.read()) ?? (show?.doors_at && NO_TIME) };
    },
  };
}

/** A description, for a list of changes. @param {string} text */
export const inBrief = (text) => ([...text].length > BRIEF_LENGTH ? `${[...text].slice(0, BRIEF_LENGTH).join("")}…` : text);
