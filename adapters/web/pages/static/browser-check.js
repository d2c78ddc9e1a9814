// Tells a browser that it is too old, in ES5 so that every browser can run this file. It tests for the CSS unit dvh,
// which came with exactly the versions in browsers.json. compat.js checks that they still match.

if (!(window.CSS && CSS.supports && CSS.supports("height", "1dvh"))) {
  /** @type {HTMLElement} */ (document.getElementById("too-old")).removeAttribute("hidden");
  /** @type {HTMLElement} */ (document.querySelector("main")).setAttribute("hidden", "");
}
