// The legend. It lists what the figures on the screen have, and nothing else.

import { html, svg } from "../dom.js";
import { say } from "../words.js";
import { label } from "./labels.js";
import { shapeOf, sign, squaresOf } from "./shapes.js";

const SWATCH = 16;

/** @param {SVGElement[]} shapes Drawn in a square of side 1. */
const asCell = (...shapes) => [svg("g", { transform: `scale(${SWATCH})` }, ...shapes)];
/** @type {(look: string, d: string, transform?: string) => SVGElement[]} */
const asPath = (look, d, transform = "") => [svg("path", { class: look, d, transform })];
/** @param {string} look */
const asSquare = (look) => asCell(...asPath(`square ${look}`, "M0 0h1v1h-1z"));
/** @param {string} look */
const asLine = (look) => [svg("line", { class: look, x1: 1, y1: 8, x2: 15, y2: 8 })];
/** @param {string} look */
const asEdge = (look) => [svg("g", { class: `edge ${look}` }, ...asLine("stroke"))];
/** @type {(look: string, boxLook?: string) => SVGElement[]} */
const asBox = (look, boxLook = "") => {
  const box = svg("rect", { class: boxLook, x: 2, y: 3, width: 12, height: 10, rx: 4 });
  return [svg("g", { class: look }, box)];
};
/** @type {(kind: string, center: number[]) => SVGElement[]} */
const asSign = (kind, center) => asCell(svg("g", { transform: "scale(2)" }, sign(kind, center)));

/**
 * In order: an entry's words, the shapes that it stands for, and its picture.
 * @type {(piece: string) => [string, string, () => SVGElement[]][]}
 */
const entriesFor = (piece) => [
  ["key.allowed", ".square:is(.even, .odd):not(.tinted)", () => asSquare("odd")],
  ["key.even", ".even.tinted", () => asSquare("even tinted")],
  ["key.odd", ".odd.tinted", () => asSquare("odd tinted")],
  ["key.forbidden", ".forbidden", () => asCell(...squaresOf(["x"], false))],
  ["key.wall", ".wall, .block", () => asCell(...squaresOf(["#"], false))],
  ["key.piece", ".piece", () => asPath("figurine", shapeOf(piece), "translate(-2 -2) scale(0.2)")],
  ["key.attacked", ".attack", () => [svg("circle", { class: "attack", cx: 8, cy: 8, r: 4 })]],
  ["key.put", ".mark.put", () => asSign("put", [0.25, 0.25])],
  ["key.take", ".mark.take", () => asSign("take", [-0.02, 0.52])],
  ["key.forced", ".mark.forced", () => asSign("forced", [-0.02, 0.52])],
  ["key.edge", ".columns .edge:not(.taken, .path, .searched)", () => asEdge("")],
  ["key.taken", ".columns .edge.taken", () => asEdge("taken")],
  ["key.searched", ".searched", () => asEdge("searched")],
  ["key.path", ".path", () => asEdge("path")],
  ["key.free", ".columns .free", () => asBox("node")],
  ["key.used", ".node.taken[data-choice]", () => asBox("node taken")],
  ["key.layer", ".layer", () => [label("1", [8, 8], { class: "layer", "font-size": 13 })]],
  ["key.dead_end", ".cross", () => asPath("cross", "M2 3l12 10m0-10L2 13")],
  ["key.cover", ".cover", () => asBox("node cover")],
  ["key.split", ".node.split", () => asBox("node split")],
  ["key.call_take", ".call.take", () => asBox("call take")],
  ["key.call_skip", ".call.skip", () => asBox("call skip")],
  ["key.call_untried", ".call.untried", () => asBox("call untried")],
  ["key.call_current", ".here", () => asBox("call", "here")],
  ["key.folded", ".link.folded", () => asLine("link folded")],
  ["key.whole", ".curve.whole", () => asLine("curve whole")],
  ["key.apart", ".curve.split", () => asLine("curve split")],
  ["key.pruned", ".curve.pruned", () => asLine("curve pruned")],
  ["key.matching", ".curve.matching", () => asLine("curve matching")],
  ["key.yours", ".yours", () => asPath("yours", "M8 2l6 6-6 6-6-6z")],
  ["key.beyond", ".beyond", () => asPath("point", "M8 2l6 11H2z")],
  ["key.named", ".named", () => asBox("tag")],
];

/** @type {(figures: Element[], piece: string) => HTMLElement[]} */
export function legendOf(figures, piece) {
  const look = { class: "figure", "aria-hidden": true, width: SWATCH, height: SWATCH };
  return entriesFor(piece)
    .filter(([, shapes]) => figures.some((figure) => figure.querySelector(shapes)))
    .map(([key, , draw]) => html("li", { "data-for": key }, svg("svg", look, ...draw()), say(key)));
}
