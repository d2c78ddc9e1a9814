// The tests' eyes in a page. It looks, and changes nothing but the scroll position.
addEventListener("load", () => requestAnimationFrame(() => requestAnimationFrame(() => { probe.painted = true; })));
window.probe = {
  painted: false, // Chromium drops input until a new page has been drawn

  plain: (text) => text.replace(/\s+/g, " "),

  // What is said only to screen readers does not count as shown.
  shows: (text) => probe.plain(document.querySelector("main").innerText).includes(text),

  nameOf: (element) => probe.plain(element.ariaLabel ?? (element.labels?.[0] ?? element).innerText),

  focusIsOn: (name) => document.activeElement !== document.body && probe.nameOf(document.activeElement).includes(name),

  named: (name) => [...(document.querySelector(":modal") ?? document).querySelectorAll("a, button, summary, input, select")]
    .filter((each) => each.checkVisibility() && probe.nameOf(each).includes(name)),

  control(name) {
    const control = probe.named(name).find((each) => each.ariaDisabled !== "true");
    if (!control || !probe.painted) return null;
    control.scrollIntoView({ block: "nearest", inline: "nearest" });
    const { left, top, width, height } = control.getBoundingClientRect();
    const point = { x: left + width / 2, y: top + height / 2 };
    return control.contains(document.elementFromPoint(point.x, point.y)) ? point : null;
  },

  map: () => document.querySelector("seat-map"),

  seat(id) {
    const { camera, plan } = probe.map();
    const { left, top, height } = probe.map().querySelector("canvas").getBoundingClientRect();
    if (camera.flight || height === 0 || Math.abs(camera.height - height) > 1) return null;
    const { x, y } = camera.toScreen(plan.seatById.get(id));
    return { x: left + x, y: top + y };
  },

  // Tells a seat's status from two of its pixels: the middle, and the rim above it.
  look(id) {
    const point = probe.seat(id);
    if (!point) return null;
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
