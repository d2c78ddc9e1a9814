// The tests' eyes in a page. It looks, and changes nothing but the scroll position and a press that misses.
window.probe = {
  painted: false, // Chromium drops input until a new page has been drawn

  plain: (text) => text.replace(/\s+/g, " "),

  // What is said only to screen readers does not count as shown.
  shows: (text) => probe.plain(document.querySelector("main").innerText).includes(text),

  nameOf: (element) => probe.plain(element.ariaLabel ?? (element.labels?.[0] ?? element).innerText),

  focusIsOn: (name) => document.activeElement !== document.body && probe.nameOf(document.activeElement).includes(name),

  named: (name) => [...(document.querySelector(":modal") ?? document).querySelectorAll("a, button, summary, input, select")]
    .filter((each) => each.checkVisibility() && probe.nameOf(each).includes(name)),

  // A button ignores presses until its last action has ended.
  enabled: (name) => probe.named(name).find((each) => each.ariaDisabled !== "true" && !each.classList.contains("busy")),

  control(name) {
    const control = probe.enabled(name);
    if (!control || !probe.painted) return null;
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, width, height } = control.getClientRects()[0]; // the middle of a link that wraps may be beside it
    const point = { x: left + width / 2, y: top + height / 2 };
    return control.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
  },

  // The page may shift between finding a control and the press's arrival. Such a press is swallowed, to be made again.
  aim(name) {
    const point = probe.control(name);
    if (point) probe.press = { control: probe.enabled(name), at: performance.now() };
    return point;
  },

  follow(event) {
    const { press } = probe;
    if (!press || press.clicked || !event.isTrusted) return;
    press.missed ||= !press.control.contains(event.target);
    press.clicked = event.type === "click";
    press.at = performance.now();
    if (!press.missed) return;
    event.preventDefault();
    event.stopImmediatePropagation();
  },

  // Null while the press is under way. Not every press ends in a click.
  landed() {
    const { press } = probe;
    if (press && !press.clicked && performance.now() - press.at < 2000) return null;
    probe.press = undefined;
    return !press?.missed;
  },

  map: () => document.querySelector("seat-map"),

  seat(id) {
    const { camera, plan } = probe.map();
    const { left, top, height } = probe.map().querySelector("canvas").getBoundingClientRect();
    if (!probe.painted || camera.flight || height === 0 || Math.abs(camera.height - height) > 1) return null;
    const { x, y } = camera.toScreen(plan.seatById.get(id));
    if (document.elementFromPoint(left + x, top + y)?.matches(".tap-shield")) return null;
    return { x: left + x, y: top + y };
  },

  // Tells a seat's status from two of its pixels: the middle, and the rim above it.
  look(id) {
    const point = probe.seat(id);
    const { source, plan } = probe.map();
    // While a section's seats are on their way, its colour may be an earlier frame's.
    if (!point || source.statusOf(plan.seatById.get(id)) === "unknown") return null;
    const canvas = probe.map().querySelector("canvas");
    const { left, top, width } = canvas.getBoundingClientRect();
    const ratio = canvas.width / width;
    const [middle, rim] = [0, 0.31 * probe.map().camera.scale].map((up) => {
      const [r, g, b, a] = canvas.getContext("2d").getImageData((point.x - left) * ratio, (point.y - top - up) * ratio, 1, 1).data;
      const [least, most] = [Math.min(r, g, b), Math.max(r, g, b)];
      if (a === 0) return "outside";
      return most - least > 60 ? "colour" : most < 70 ? "dark" : least > 250 ? "white" : "grey";
    });
    return { colour: "available", dark: "selected" }[rim] ?? { "white grey": "held", "grey white": "sold" }[`${middle} ${rim}`];
  },

  async faults(deviceWidth) {
    const { violations } = await axe.run({ resultTypes: ["violations"], preload: false });
    const faults = violations
      .filter(({ impact }) => impact === "serious" || impact === "critical")
      .flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html}: ${node.failureSummary}`));
    const { scrollWidth } = document.documentElement;
    return scrollWidth > deviceWidth ? [...faults, `the page is ${scrollWidth} pixels wide`] : faults;
  },
};

for (const type of ["pointerdown", "mousedown", "pointerup", "mouseup", "click"]) addEventListener(type, probe.follow, true);

{
  const awaitPaint = () => requestAnimationFrame(() => requestAnimationFrame(() => { probe.painted = true; }));
  if (document.readyState === "complete") awaitPaint();
  else addEventListener("load", awaitPaint);
}
