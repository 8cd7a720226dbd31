// The lesson's data, as `docs/reference.md` describes it, and questions about its graph.

import { byId } from "./dom.js";

/**
 * @typedef {"en" | "ko"} Language
 * @typedef {Record<Language, string>} Wording
 * @typedef {[number, number]} Cell
 * @typedef {{squares: string[], piece: string, title: string | null}} Board
 * @typedef {{name: string, side: number, part: number, number: number, kind: string,
 *   start: Cell, end: Cell, splitFrom?: number}} Vertex
 * @typedef {{cell: Cell, left: number, right: number}} Edge
 * @typedef {{squares: string[], nodes: Vertex[], edges: Edge[]}} Graph
 * @typedef {{cells: Cell[], nodes: number[], edges: number[]}} Named
 * @typedef {{parent: number | null, folded: number, choice: string, edge: number | null,
 *   placement: number[], is_leaf: boolean, is_current: boolean, cut: string | null}} Branch
 * @typedef {{kind: "next" | "edge" | "mover", edge: number}
 *   | {kind: "cover", nodes: number[]}} Question
 * @typedef {{id: string, figure: string, named: Named, placement: number[], focus: number | null,
 *   layers: number[][], searched: number[], path: number[], dead_ends: number[], cover: number[],
 *   two_columns: boolean, tree: Branch[], code: number | null, question: Question | null}} Picture
 * @typedef {Picture & {number: number | null, text: Wording, aside: Graph | null}} Step
 * @typedef {{cell: Cell, text: Wording, splits: number[], placement: number[]}} Wall
 * @typedef {{count: string, exact: boolean, text: Wording}} Amount
 * @typedef {{id: string, method: Wording, work: Amount}} Cost
 * @typedef {{id: string, points: {size: number, work: Amount}[]}} Curve
 * @typedef {{title: string | null, notes: string[], language: Language, rows: number, cols: number,
 *   piece: string, names_piece: boolean, count: number, graph: Graph | null, placement: number[],
 *   words: Record<string, Wording>}} Outline
 * @typedef {Outline & {chapters: {id: string, title: Wording, steps: Step[]}[], costs: Cost[],
 *   leaves: Record<string, Amount> | null, growth: Curve[], walls: Wall[], table: Wording[][],
 *   best: {ways: string | null, always: number[]} | null}} Lesson
 */

/**
 * What the user chose or points at. `branch` is a call in a search tree.
 * @typedef {{cell?: Cell, edge?: number, node?: number, branch?: number}} Choice
 * @typedef {{edge: number | null, nodes: number[]}} Lit
 */

/** The script that answers the routes, in a page that needs no server. */
export const WORKER = byId("worker").textContent?.trim() ?? "";

/** @type {{lesson: Lesson, language: Language, live: boolean, maxSide: number, tour: string}} */
export const settings = JSON.parse(byId("data").textContent ?? "");
// No command has chosen a language for such a page.
if (WORKER && navigator.language.startsWith("ko")) settings.language = "ko";

/** @type {Named} */
export const UNNAMED = { cells: [], nodes: [], edges: [] };

/** @param {Lesson} lesson */
export const stepsOf = (lesson) => lesson.chapters.flatMap(({ steps }) => steps);

/**
 * The place of a step in the lesson, or -1. A link names a step or a chapter, or numbers a step.
 * @param {Lesson} lesson
 * @param {string} name
 */
export function positionOf(lesson, name) {
  const steps = stepsOf(lesson);
  if (!/^\d*$/.test(name)) {
    const first = lesson.chapters.find(({ id }) => id === name)?.steps[0];
    const position = steps.findIndex(({ id }) => id === name);
    return position < 0 && first ? steps.indexOf(first) : position;
  }
  const position = steps.findIndex(({ number }) => number === Math.max(1, Number(name)));
  return position < 0 ? steps.length - 1 : position;
}

/** @type {(lesson: Lesson, cell: Cell | null) => Wall | undefined} */
export const wallAt = ({ walls }, cell) => walls.find((wall) => String(wall.cell) === String(cell));

/** Equal for boards that have the same lesson. @param {Board} board */
export const boardKey = ({ squares, piece }) => `${piece} ${squares.join("/")}`;

/** @type {(outline: Outline) => Board} */
export const boardOf = ({ graph, piece, title }) => ({
  squares: graph?.squares ?? [],
  piece,
  title,
});

/** @param {Cell} cell */
export const cellName = ([row, col]) => `(${row}, ${col})`;

/**
 * Negative if `one` comes first in reading order.
 * @param {Cell} one
 * @param {Cell} other
 */
export const compareCells = (one, other) => one[0] - other[0] || one[1] - other[1];

/** The edge of an allowed cell. @type {(graph: Graph, cell: Cell) => number | null} */
export function edgeAt({ squares, edges }, cell) {
  if (squares[cell[0]]?.[cell[1]] !== ".") return null;
  const id = edges.findIndex((edge) => compareCells(edge.cell, cell) === 0);
  return id < 0 ? null : id;
}

/**
 * The edges of those cells that are allowed.
 * @param {Graph} graph
 * @param {Cell[]} cells
 */
export const edgesAt = (graph, cells) => cells.flatMap((cell) => edgeAt(graph, cell) ?? []);

/**
 * The node that two edges have in common.
 * @param {Graph} graph
 * @param {number} one
 * @param {number} other
 */
export const sharedNode = (graph, one, other) =>
  nodesOf(graph, one).find((node) => nodesOf(graph, other).includes(node)) ?? null;

/**
 * @param {Graph} graph
 * @param {number[]} edges
 */
export const isMatching = (graph, edges) => endsOf(graph, edges).size === 2 * edges.length;

/** The two ends of an edge, if there is one. @type {(graph: Graph, edge: number | null) => number[]} */
export const nodesOf = ({ edges }, edge) =>
  edge === null ? [] : [edges[edge].left, edges[edge].right];

/**
 * The nodes that these edges touch.
 * @param {Graph} graph
 * @param {number[]} edges
 */
export const endsOf = (graph, edges) => new Set(edges.flatMap((edge) => nodesOf(graph, edge)));

/**
 * @param {string[]} squares
 * @param {Cell} cell
 * @param {string} symbol
 */
export function withSquare(squares, [row, col], symbol) {
  return squares.map((text, at) =>
    at === row ? text.slice(0, col) + symbol + text.slice(col + 1) : text,
  );
}

/** @type {(node: Vertex, cell: Cell) => boolean} */
function passesThrough({ start, end }, cell) {
  const [down, across] = [0, 1].map((axis) => end[axis] - start[axis]);
  const isInLine = (cell[0] - start[0]) * across === (cell[1] - start[1]) * down;
  return isInLine && compareCells(start, cell) <= 0 && compareCells(cell, end) <= 0;
}

/**
 * The graph with one more wall. Numbers stay as they are, and the new halves come last. A line
 * that has edges on only one side of the wall keeps that side.
 * @param {Graph} graph
 * @param {Wall} wall
 * @returns {Graph}
 */
export function withWall(graph, { cell, splits }) {
  const nodes = [...graph.nodes];
  let edges = graph.edges;
  graph.nodes.forEach((node, id) => {
    if (!passesThrough(node, cell)) return;
    const [down, across] = [0, 1].map((axis) => Math.sign(node.end[axis] - node.start[axis]));
    /** @type {Vertex[]} */
    const [before, after] = [
      { ...node, end: [cell[0] - down, cell[1] - across] },
      { ...node, start: [cell[0] + down, cell[1] + across] },
    ];
    const end = node.side === 0 ? "left" : "right";
    /** @param {Edge} edge */
    const isAfter = (edge) => edge[end] === id && compareCells(edge.cell, cell) > 0;
    if (splits.includes(id)) {
      nodes[id] = before;
      const half = nodes.push({ ...after, name: `${node.name}′`, splitFrom: id }) - 1;
      edges = edges.map((edge) => (isAfter(edge) ? { ...edge, [end]: half } : edge));
    } else {
      nodes[id] = edges.some(isAfter) || compareCells(node.start, cell) === 0 ? after : before;
    }
  });
  return { squares: withSquare(graph.squares, cell, "#"), nodes, edges };
}
