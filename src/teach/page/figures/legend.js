// The legend. It lists the `data-key`s that the figures on the screen carry, and nothing else.

import { html, label, svg } from "../dom.js";
import { say } from "../words.js";
import { shapeOf, sign, squaresOf } from "./shapes.js";

const SWATCH = 16;

/** @param {SVGElement[]} shapes Drawn in a square of side 1. */
const asCell = (...shapes) => [svg("g", { transform: `scale(${SWATCH})` }, ...shapes)];
/** @param {string} look */
const asSquare = (look) => asCell(svg("path", { class: `square ${look}`, d: "M0 0h1v1h-1z" }));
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

/** In the order of the legend. @type {Record<string, (piece: string) => SVGElement[]>} */
const SWATCHES = {
  "key.allowed": () => asSquare("odd"),
  "key.even": () => asSquare("even tinted"),
  "key.odd": () => asSquare("odd tinted"),
  "key.forbidden": () => asCell(...squaresOf(["x"], false)),
  "key.wall": () => asCell(...squaresOf(["#"], false)),
  "key.piece": (piece) => [
    svg("path", { class: "figurine", d: shapeOf(piece), transform: "translate(-2 -2) scale(0.2)" }),
  ],
  "key.attacked": () => [svg("circle", { class: "attack", cx: 8, cy: 8, r: 4 })],
  "key.put": () => asSign("put", [0.25, 0.25]),
  "key.take": () => asSign("take", [-0.02, 0.52]),
  "key.forced": () => asSign("forced", [-0.02, 0.52]),
  "key.edge": () => asEdge(""),
  "key.taken": () => asEdge("taken"),
  "key.searched": () => asEdge("searched"),
  "key.path": () => asEdge("path"),
  "key.free": () => asBox("node"),
  "key.used": () => asBox("node taken"),
  "key.layer": () => [label("1", [8, 8], { class: "layer", "font-size": 13 })],
  "key.dead_end": () => [svg("path", { class: "cross", d: "M2 3l12 10m0-10L2 13" })],
  "key.cover": () => asBox("node cover"),
  "key.split": () => asBox("node split"),
  "key.call_take": () => asBox("call take"),
  "key.call_skip": () => asBox("call skip"),
  "key.call_untried": () => asBox("call untried"),
  "key.call_current": () => asBox("call", "here"),
  "key.folded": () => asLine("link folded"),
  "key.whole": () => asLine("curve whole"),
  "key.apart": () => asLine("curve split"),
  "key.pruned": () => asLine("curve pruned"),
  "key.matching": () => asLine("curve matching"),
  "key.yours": () => [svg("path", { class: "yours", d: "M8 2l6 6-6 6-6-6z" })],
  "key.beyond": () => [svg("path", { class: "point", d: "M8 2l6 11H2z" })],
  "key.named": () => asBox("tag"),
};

/**
 * @param {Element[]} figures
 * @param {string} piece
 */
export function legendOf(figures, piece) {
  const marked = figures.flatMap((figure) => [...figure.querySelectorAll("[data-key]")]);
  const keys = new Set(marked.flatMap((shape) => shape.getAttribute("data-key")?.split(" ")));
  return Object.entries(SWATCHES)
    .filter(([key]) => keys.has(key))
    .map(([key, draw]) => {
      const look = { class: "figure", "aria-hidden": true, width: SWATCH, height: SWATCH };
      return html("li", { "data-for": key }, svg("svg", look, ...draw(piece)), say(key));
    });
}
