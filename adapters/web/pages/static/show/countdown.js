import { el, fill, setText } from "../shared/dom.js";
import { duration } from "../shared/format.js";
import { t } from "../shared/language.js";

/** A message with a running time in it. At each tick only the time changes, so that a screen reader does not repeat the rest. */
export function countdown() {
  const [element, time] = [el("span"), el("strong", { role: "timer" })];
  let shown = "";

  /** @param {string} id of a message, which may have the parameter `time` @param {number} ms @param {Record<string, string>} [params] its others */
  function show(id, ms, params = {}) {
    setText(time, duration(ms));
    const wanted = JSON.stringify([id, params]);
    if (wanted !== shown) fill(element, t(id, { ...params, time }));
    shown = wanted;
  }

  return { element, show };
}
