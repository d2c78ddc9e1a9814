// A show's picture and description. The map and the line need a phone's whole first screen, so the heading has only
// a small picture and a link to a dialog. At the steps that have no map, a phone shows the text under the panel.
// Only the dialog has the large picture, which would be a quarter of the first view's bytes.

/** @import { ShowNow } from "#api" */
/** @import { Visit } from "./visit.js" */
import { button, el, part } from "../shared/dom.js";
import { whenAndWhere } from "../shared/format.js";
import { t } from "../shared/language.js";
import { doorsWords, picturePath, smallPicturePath } from "../shared/presentation.js";
import { following } from "./sale-news.js";

/** @param {ShowNow} show */
const paragraphs = ({ description }) => description?.split("\n\n").map((text) => el("p", { class: "verbatim", dir: "auto" }, text)) ?? [];

/** @param {ShowNow} show */
function openDialog(show) {
  /** @type {HTMLDialogElement} */
  const dialog = el("dialog", { "class": "about-dialog", "aria-labelledby": "about-title", "onclose": () => dialog.remove() },
    el("h2", { id: "about-title", tabindex: "-1", autofocus: true }, show.name),
    el("p", { class: "muted" }, [whenAndWhere(show), doorsWords(show)].filter(Boolean).join(" · ")),
    show.picture && el("img", { class: "show-picture", src: picturePath(show.picture), alt: "" }),
    ...paragraphs(show),
    button(t("shop.close"), () => dialog.close(), "link"));
  part("heading").appendChild(dialog).showModal();
}

/**
 * Puts the show's picture, doors and summary round its name and date.
 * @param {Visit} visit @param {AbortSignal} signal @param {HTMLElement} name @param {HTMLElement} facts
 */
export function showTitle(visit, signal, name, facts) {
  /** @param {string} kind @param {(show: ShowNow) => import("../shared/dom.js").Child[]} draw */
  function piece(kind, draw) {
    const read = () => [visit.show.picture, visit.show.description, doorsWords(visit.show)];
    const element = following(visit, signal, read, () => draw(visit.show));
    element.className = kind;
    return element;
  }
  part("panel").after(piece("about", paragraphs));
  return el("div", { class: "show-title" },
    piece("together", ({ picture }) => [picture && el("img", { src: smallPicturePath(picture), alt: "" })]),
    el("div", {}, name, facts, piece("show-extras", (show) => [
      doorsWords(show) && el("span", { class: "muted" }, doorsWords(show)),
      show.summary && el("span", { class: "muted show-summary", dir: "auto" }, show.summary),
      (show.description ?? show.picture) && button(t("shop.about"), () => openDialog(visit.show), "link"),
    ])));
}
