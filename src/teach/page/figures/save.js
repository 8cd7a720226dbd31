// The figures on the screen and their legend as one SVG file, which needs no style sheet.

import { byId, download, set, svg } from "../dom.js";
import { label, moveTo, widthOf } from "./labels.js";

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
const TITLE_ROW = 24;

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
  const { color, backgroundColor, fontFamily } = getComputedStyle(byId("board-panel"));
  let width = MARGIN;
  const shapes = figures.flatMap((figure, index) => {
    const title = figure.closest("section")?.querySelector("h2 span")?.textContent ?? "";
    const [x, y] = [width, MARGIN + TITLE_ROW + (tallest - boxes[index].height) / 2];
    width += Math.max(boxes[index].width, widthOf(title, 14)) + MARGIN;
    const look = { fill: color, "font-size": 14, "font-weight": 700 };
    return [label(title, [x, MARGIN + 6], look), placed(figure, [x, y])];
  });

  let [x, y] = [MARGIN, TITLE_ROW + tallest + 2 * MARGIN];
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
