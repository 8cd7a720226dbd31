// The figures on the screen and their legend as one SVG file, which needs no style sheet.

import { download, label, moveTo, set, svg, widthOf } from "../dom.js";

/** Programs for slides understand these as attributes. */
const PAINT = [
  "fill",
  "stroke",
  "stroke-width",
  "stroke-dasharray",
  "stroke-linecap",
  "stroke-linejoin",
  "stroke-opacity",
  "paint-order",
  "opacity",
  "font-weight",
  "text-anchor",
];
const MARGIN = 16;
const LEGEND_ROW = 22;

/**
 * A copy that looks the same outside the page, or null for what is not seen.
 * @param {Element} element
 * @returns {SVGElement | null}
 */
function standalone(element) {
  const style = getComputedStyle(element);
  if (style.display === "none") return null;
  const copy = svg(element.tagName === "svg" ? "g" : element.tagName);
  for (const { name, value } of element.attributes) {
    const isForThePage = /^(class|style|id|role|tabindex|aria-|data-)/.test(name);
    if (!isForThePage && element.tagName !== "svg") copy.setAttribute(name, value);
  }
  for (const name of PAINT) {
    copy.setAttribute(name, style.getPropertyValue(name).replaceAll("px", ""));
  }
  for (const child of element.childNodes) {
    const part = child instanceof Element ? standalone(child) : child.cloneNode();
    if (part) copy.append(part);
  }
  return copy;
}

/**
 * @param {Element[]} figures
 * @param {Element} legend
 * @param {string} name
 * @param {string} caption
 */
export function saveFigures(figures, legend, name, caption) {
  /** @type {(figure: Element, at: number[]) => SVGElement} */
  const placed = (figure, at) => set(standalone(figure) ?? svg("g"), { transform: moveTo(at) });
  const boxes = figures.map((figure) => figure.getBoundingClientRect());
  const tallest = Math.max(...boxes.map(({ height }) => height));
  let width = MARGIN;
  const shapes = figures.map((figure, index) => {
    const at = [width, MARGIN + (tallest - boxes[index].height) / 2];
    width += boxes[index].width + MARGIN;
    return placed(figure, at);
  });

  const { color, backgroundColor, fontFamily } = getComputedStyle(
    figures[0].closest("section") ?? legend,
  );
  let [x, y] = [MARGIN, tallest + 2 * MARGIN];
  for (const item of legend.children) {
    const text = item.lastChild?.textContent ?? "";
    const length = 20 + widthOf(text, 12) * 0.9 + MARGIN;
    if (x > MARGIN && x + length > width) [x, y] = [MARGIN, y + LEGEND_ROW];
    shapes.push(placed(item.children[0], [x, y]), label(text, [x + 20, y + 8], { fill: color }));
    x += length;
    width = Math.max(width, x);
  }
  const size = { width, height: y + LEGEND_ROW + MARGIN / 2 };
  const whole = { ...size, viewBox: `0 0 ${width} ${size.height}`, "font-family": fontFamily };
  const back = svg("rect", { ...size, fill: backgroundColor });
  const file = svg("svg", whole, svg("title", {}, caption), back, ...shapes);
  download(`bishops-${name}.svg`, "image/svg+xml", new XMLSerializer().serializeToString(file));
}
