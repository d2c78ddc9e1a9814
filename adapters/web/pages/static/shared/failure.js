import { asProblem } from "./api.js";
import { button, el } from "./dom.js";
import { t } from "./language.js";

/** An error message, shown in place of content that could not be loaded. @param {unknown} caught @param {() => unknown} [retry] */
export function failure(caught, retry = () => location.reload()) {
  return el("div", { class: "message", role: "alert" },
    el("h2", {}, t("shell.load_failed")),
    el("p", {}, asProblem(caught).message),
    button(t("shell.try_again"), retry, "primary"));
}
