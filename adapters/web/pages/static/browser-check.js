// Tells a browser that it is too old, in a language that every browser reads. The unit dvh came with exactly the
// versions in browsers.json, which compat.js checks.

if (!(window.CSS && CSS.supports && CSS.supports("height", "1dvh"))) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).removeAttribute("hidden");
  /** @type {HTMLElement} */ (document.querySelector("main")).setAttribute("hidden", "");
}
