const SVG = "http://www.w3.org/2000/svg";

/**
 * Draws areas that rise in steps from the bottom edge, and stretch to whatever size the picture is given.
 * @param {{kind: string, points: [x: number, y: number][]}[]} areas with coordinates from 0 to 1; `kind` is a class
 */
export function areaChart(areas) {
  const chart = document.createElementNS(SVG, "svg");
  for (const [name, value] of [["viewBox", "0 0 1 1"], ["preserveAspectRatio", "none"], ["aria-hidden", "true"], ["class", "chart"]]) {
    chart.setAttribute(name, value);
  }
  for (const { kind, points } of areas) {
    const path = chart.appendChild(document.createElementNS(SVG, "path"));
    path.setAttribute("class", kind);
    path.setAttribute("d", `M0 1${points.map(([x, y]) => `H${x.toFixed(4)}V${(1 - y).toFixed(4)}`).join("")}H1V1z`);
  }
  return chart;
}
