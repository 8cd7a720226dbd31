// What is drawn on a board: its squares, pieces, lines, signs and labels.

import { byId, clamp, range, svg } from "../dom.js";
import { MIN_FONT, label, moveTo, pill, placer, widthOf } from "./labels.js";

/** @import { Cell, Vertex } from "../model.js" */
/** @import { Scene } from "../scene.js" */

/** The room for the numbers of the rows and columns, in pixels. */
export const RULER = 17;

/** Its outline, in a square of side 100. @param {string} piece */
export const shapeOf = (piece) => byId("data").dataset[piece] ?? "";

/** Each drawn from the corner of a square of side 1. @type {Record<string, string>} */
const TEXTURES = {
  forbidden: "m0 .2h1m-1 .2h1m-1 .2h1m-1 .2h1",
  wall: "m0 .33h1m-1 .34h1m-.5-.67v.33m-.25 0v.34m.5-.34v.34m-.25 0v.33",
};
const SIGNS = {
  put: "M-.15 0h.3M0-.15v.3",
  take: "M-.15 0h.3",
  forced: "M0-.2l.05.13h.14l-.11.09.04.14L0 .08l-.12.08.04-.14-.11-.09h.14z",
};

/** @type {Record<string, string>} */
export const SQUARE_NAMES = { ".": "allowed", x: "forbidden", "#": "wall" };

/**
 * One shape for all the squares of a kind, and one for their texture.
 * @param {string[]} squares
 * @param {boolean} tellsColors
 */
export function squaresOf(squares, tellsColors) {
  /** @type {Record<string, string[]>} */
  const corners = { even: [], odd: [], forbidden: [], wall: [] };
  squares.forEach((text, row) =>
    [...text].forEach((symbol, col) => {
      const kind = symbol === "." ? ["even", "odd"][(row + col) % 2] : SQUARE_NAMES[symbol];
      corners[kind].push(`M${col} ${row}`);
    }),
  );
  const shapes = Object.entries(corners).filter(([, places]) => places.length > 0);
  return shapes.flatMap(([kind, places]) => {
    /** @param {string} shape */
    const everywhere = (shape) => places.map((corner) => corner + shape).join("");
    const look = `square ${kind}${tellsColors ? " tinted" : ""}`;
    const fill = svg("path", { class: look, d: everywhere("h1v1h-1z") });
    if (!TEXTURES[kind]) return [fill];
    return [fill, svg("path", { class: `texture ${kind}`, d: everywhere(TEXTURES[kind]) })];
  });
}

/**
 * A + fills its empty cell. The other signs stand in a corner, beside the piece.
 * @param {string} kind
 * @param {number[]} center
 */
export function sign(kind, [x, y]) {
  const transform = kind === "put" ? moveTo([x, y]) : `${moveTo([x + 0.27, y - 0.27])} scale(0.8)`;
  const shape = svg("path", { d: SIGNS[/** @type {keyof SIGNS} */ (kind)] });
  const look = { class: `mark ${kind}`, transform };
  return svg("g", look, svg("circle", { r: 0.28 }), shape);
}

/** @type {(cell: Cell, name: string) => SVGElement} */
export const ring = ([row, col], name) =>
  svg("rect", {
    class: `ring ${name}`,
    x: col + 0.05,
    y: row + 0.05,
    width: 0.9,
    height: 0.9,
    rx: 0.1,
  });

/**
 * The ends of a line. It runs past its end cells, so that even one cell has a direction.
 * @param {Vertex} node
 * @param {number} past
 */
function endsOfLine({ start, end, kind }, past) {
  const [down, across] = [kind === "row" ? 0 : past, { anti: -past, col: 0 }[kind] ?? past];
  return [start[1] - across, start[0] - down, end[1] + across, end[0] + down].map((at) => at + 0.5);
}

/** @type {(node: Vertex, name: string) => SVGElement} */
export function stroke(node, name) {
  const [x1, y1, x2, y2] = endsOfLine(node, 0.3);
  return svg("line", { class: name, x1, y1, x2, y2 });
}

/** In pixels. @type {(at: Cell, cell: number) => number[]} */
const middleOf = ([row, col], cell) => [col, row].map((index) => RULER + (index + 0.5) * cell);

/**
 * The names of some lines, within the board. Each stands at its line's start, or as near to it as
 * there is room. Of a line that a new wall has split, the second half is named from its end.
 * @param {Scene} scene
 * @param {number[]} lines
 * @param {number} cell
 */
export function nameTags({ graph: { squares, nodes }, named }, lines, cell) {
  const [right, bottom] = [squares[0].length, squares.length].map((side) => RULER + side * cell);
  const place = placer();
  // What stands on a named cell must stay in view.
  for (const at of named.cells) place([middleOf(at, cell)], [0.6 * cell, 0.6 * cell]);
  return [...new Set(lines)].map((id) => {
    const { name, splitFrom } = nodes[id];
    const ends = endsOfLine(nodes[id], 0.5).map((at) => RULER + at * cell);
    const [x1, y1, x2, y2] = splitFrom === undefined ? ends : [...ends.slice(2), ...ends];
    const [half, length] = [widthOf(name, 11) / 2 + 5, Math.hypot(x2 - x1, y2 - y1)];
    const along = range(Math.ceil(length / 8)).map((at) => (8 * at) / length);
    const asides = range(Math.ceil(bottom / 17)).flatMap((rows) => [17 * rows, -17 * rows]);
    const spots = asides.flatMap((aside) =>
      along.map((share) => [
        clamp(x1 + share * (x2 - x1), RULER + half, right - half),
        clamp(y1 + share * (y2 - y1) + aside, RULER + 8, bottom - 8),
      ]),
    );
    const transform = moveTo(place(spots, [2 * half, 17]));
    return svg("g", { class: "tag named", transform }, ...pill(name, 11, 16));
  });
}

/**
 * As many numbers of rows and columns as can be read.
 * @param {number} rows
 * @param {number} cols
 * @param {number} cell
 */
export function rulers(rows, cols, cell) {
  const look = { class: "faint", "font-size": clamp(cell * 0.5, MIN_FONT, 12) };
  /** @type {(length: number, every: number, place: (at: number) => number[]) => SVGElement[]} */
  const ruler = (length, every, place) =>
    range(length)
      .filter((at) => at % every === 0)
      .map((at) => label(String(at), place(RULER + (at + 0.5) * cell), look));
  return [
    ...ruler(cols, cell < 16 ? 2 : 1, (x) => [x, RULER / 2]),
    ...ruler(rows, cell < 11 ? 2 : 1, (y) => [RULER / 2 - 1, y]),
  ];
}

/**
 * The number of its line in each cell, or only along the named line where cells are too small.
 * @param {Scene} scene
 * @param {number} cell
 */
export function lineNumbers({ graph, figure, named }, cell) {
  const side = /** @type {const} */ (["left", "right"]).find((end) => figure === `${end}-numbers`);
  if (!side) return [];
  const numbers = graph.edges.map((edge) => graph.nodes[edge[side]].name.slice(1));
  const fitting = (cell - 1) / Math.max(...numbers.map((number) => widthOf(number, 1)));
  const font = clamp(Math.min(fitting, cell * 0.42), MIN_FONT, 26);
  return graph.edges.flatMap((edge, id) => {
    const isNamed = named.nodes.includes(edge[side]);
    const isRow = graph.nodes[edge[side]].kind === "row";
    if (fitting < MIN_FONT && (!isNamed || isRow)) return [];
    return label(numbers[id], middleOf(edge.cell, cell), { class: "number", "font-size": font });
  });
}
