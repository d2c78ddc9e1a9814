// The shell's menu of languages. Its links work with no script, but would leave this history entry, which keeps the
// picked seats and the step. So a choice changes the entry's address and reloads it.

const menu = /** @type {HTMLDetailsElement} */ (document.getElementById("languages"));

for (const link of menu.querySelectorAll("a")) {
  link.addEventListener("click", (event) => {
    event.preventDefault();
    const url = new URL(location.href);
    url.searchParams.set("lang", link.hreflang);
    history.replaceState(history.state, "", url);
    location.reload();
  });
}

addEventListener("click", ({ target }) => {
  if (!menu.contains(/** @type {Node} */ (target))) menu.open = false;
});

menu.addEventListener("keydown", ({ key }) => {
  if (key !== "Escape") return;
  menu.open = false;
  menu.querySelector("summary")?.focus();
});
