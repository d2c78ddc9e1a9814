// A field for a logo or a show's picture. A file is uploaded as soon as it is chosen, so that staff see it as fans will.

import { asProblem } from "../shared/api.js";
import { button, el, fill, notice } from "../shared/dom.js";
import { picturePath, smallPicturePath } from "../shared/presentation.js";
import { field } from "./fields.js";
import { call } from "./staff.js";
import { base64 } from "./upload.js";
import { LABELS } from "./words.js";

const MAX_FILE_MB = 12;

/** @param {"logo" | "picture"} name @param {string | undefined} value a digest @param {string} hint */
export function pictureField(name, value, hint) {
  const file = el("input", { type: "file", accept: "image/png,image/jpeg,image/webp" });
  const digest = el("input", { type: "hidden", name, value }); // named, so that a draft keeps it
  const [shown, news] = [el("div", { class: "choices chosen-picture" }), el("div", { class: "news" })];
  let uploads = Promise.resolve();

  function draw() {
    fill(shown, ...(digest.value ? [
      el("img", { src: picturePath(digest.value), alt: `The ${name}` }),
      el("img", { class: "square", src: smallPicturePath(digest.value), alt: `The ${name} as a small square` }),
      button(`Remove the ${name}`, () => { set(""); file.focus(); }, "link"),
    ] : []));
  }

  /** @param {string} chosen */
  function set(chosen) {
    digest.value = chosen;
    digest.dispatchEvent(new Event("input", { bubbles: true }));
    draw();
  }

  /** @param {File} chosen */
  async function upload(chosen) {
    fill(news, el("p", { class: "muted", role: "status" }, "Uploading…"));
    try {
      const content = await base64(chosen, "save it smaller", MAX_FILE_MB);
      set((await call("uploadPicture", {}, { kind: name === "logo" ? "logo" : "show", file_base64: content })).digest);
      fill(news);
    } catch (caught) {
      fill(news, notice("error", asProblem(caught).message));
    }
    file.value = ""; // so that the same file can be chosen again
  }

  file.addEventListener("change", () => {
    const [chosen] = file.files ?? [];
    if (chosen) uploads = uploads.then(() => upload(chosen));
  });
  digest.addEventListener("change", draw);
  draw();
  const element = field(LABELS[name], file, `PNG, JPEG or WebP, up to ${MAX_FILE_MB} MB. ${hint}`);
  element.append(digest, news, shown);
  return { element, digest, read: () => uploads.then(() => digest.value) };
}
