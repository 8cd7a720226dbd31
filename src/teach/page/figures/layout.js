// Where the graph's nodes and edges stand, in pixels: as on the board, turned by 45°, or in columns.

import { clamp, range } from "../dom.js";
import { compareCells, edgesAt, endsOf, nodesOf } from "../model.js";
import { say } from "../words.js";
import { MIN_FONT, pillWidth, widthOf } from "./labels.js";

/** @import { Cell, Vertex } from "../model.js" */
/** @import { Scene } from "../scene.js" */

/**
 * An edge is a dot at its cell while `spread` is 0, and joins its nodes once it is 1.
 * @typedef {{nodes: number[][], dots: number[][], spread: number, radius: number}} Positions
 * @typedef {{at: number[], text: string, font: number}} Heading
 * @typedef {Positions & {view: string, shown: Set<number>, font: number, height: number,
 *   headings: Heading[], guides: number[][], walls: number[][]}} Layout
 * @typedef {{width: number, height: number}} Room
 */

/** The least distance between two nodes of a column at which their names can be read. */
const MIN_PITCH = 16;
const MAX_PITCH = 76;
const HEADING = 20;

/** @param {string} figure */
export function viewOf(figure) {
  if (["left-numbers", "right-numbers"].includes(figure)) return "cells";
  return figure === "turned" ? "turned" : "graph";
}

/**
 * @param {Scene} scene
 * @param {Room} room
 * @param {number[]} wanted Nodes that must be shown beside those that the scene is about.
 * @returns {Layout}
 */
export function layOut(scene, room, wanted) {
  const view = viewOf(scene.figure);
  const turned = turn(scene, room);
  if (view === "turned") return turned;
  const plain = { ...turned, view, headings: [], guides: [], walls: [] };
  if (view === "graph") return { ...plain, ...inColumns(scene, room, wanted), spread: 1 };
  const { squares, edges } = scene.graph;
  const [rows, cols] = [squares.length, squares[0].length];
  const unit = Math.min(70, room.width / (cols + 1), room.height / (rows + 1));
  const dots = edges.map(({ cell: [row, col] }) => [
    room.width / 2 + (col - (cols - 1) / 2) * unit,
    room.height / 2 + (row - (rows - 1) / 2) * unit,
  ]);
  return { ...plain, dots };
}

/**
 * @param {Positions} from
 * @param {Layout} to
 * @param {number} progress
 * @returns {Layout}
 */
export function between(from, to, progress) {
  /** @type {(a: number, b: number) => number} */
  const mix = (a, b) => a + (b - a) * progress;
  /** @type {(a: number[][], b: number[][]) => number[][]} */
  const mixAll = (a, b) =>
    b.map((point, at) => point.map((value, axis) => mix(a[at][axis], value)));
  return {
    ...to,
    nodes: mixAll(from.nodes, to.nodes),
    dots: mixAll(from.dots, to.dots),
    spread: mix(from.spread, to.spread),
    radius: mix(from.radius, to.radius),
  };
}

/**
 * A row for each left line and a column for each right line. A node stands at the head of its row
 * or column, or before its own segment if walls have cut it. It shows only while it is lit.
 * @param {Scene} scene
 * @param {Room} room
 * @returns {Layout}
 */
function turn({ graph: { squares, nodes, edges }, piece }, { width, height }) {
  const [rows, cols, isRook] = [squares.length, squares[0].length, piece === "rook"];
  const [down, across] = isRook ? [rows, cols] : [rows + cols - 1, rows + cols - 1];
  const [left, top] = [40, 24];
  const unit = Math.min(56, (width - left - 16) / across, (height - top - 4) / down);
  const [x0, y0] = [(width + left - 16 - across * unit) / 2, (height + top - down * unit) / 2];
  /** @type {(x: number, y: number) => number[]} */
  const spot = (x, y) => [x0 + (x + 0.5) * unit, y0 + (y + 0.5) * unit];
  // A turn to the right puts the highest `row - col` on the left.
  /** @param {Cell} cell */
  const place = ([row, col]) => (isRook ? spot(col, row) : spot(rows - 1 - row + col, row + col));
  /** @type {(side: number, point: number[]) => number[]} */
  const head = (side, [x, y]) => (side ? [x, y0 - 12] : [x0 - 20, y]);

  const [leftLetter, rightLetter] = isRook ? "RC" : "AM";
  const font = clamp(unit * 0.5, MIN_FONT, 13);
  /** @type {(length: number, room: number) => number[]} */
  const readable = (length, room) =>
    range(length).filter((at) => at % Math.ceil(room / unit) === 0);
  const headings = [
    ...readable(down, font + 2).map((y) => ({
      at: head(0, spot(0, y)),
      text: leftLetter + y,
      font,
    })),
    ...readable(across, widthOf(`M-${across > 19 ? 10 : 1}`, font) + 3).map((x) => {
      const text = rightLetter + (isRook ? x : rows - 1 - x);
      return { at: head(1, spot(x, 0)), text, font };
    }),
  ];
  const hasWalls = squares.some((row) => row.includes("#"));
  /** @param {Vertex} node */
  const before = ({ side, start, end, name }) => {
    const [x, y] = place(!side && !isRook ? end : start);
    if (!hasWalls) return head(side, [x, y]);
    return side ? [x, y - unit / 2 - 9] : [x - unit / 2 - widthOf(name, 11) / 2 - 5, y];
  };
  return {
    view: "turned",
    nodes: nodes.map(before),
    dots: edges.map(({ cell }) => place(cell)),
    spread: 0,
    radius: clamp(unit * 0.3, 2, 11),
    shown: new Set(),
    font: 11,
    height: 18,
    headings,
    guides: nodes.map(({ start, end }) => [...place(start), ...place(end)]),
    walls: squares.flatMap((text, row) =>
      [...text].flatMap((symbol, col) => (symbol === "#" ? [[...place([row, col]), unit]] : [])),
    ),
  };
}

/**
 * Two columns, or two for each color. Where they are too long, only some nodes are shown.
 * @param {Scene} scene
 * @param {Room} room
 * @param {number[]} wanted
 */
function inColumns(scene, { width, height }, wanted) {
  const { nodes } = scene.graph;
  const isSplit = scene.piece === "bishop" && !scene.two_columns;
  const parts = isSplit ? [0, 1].filter((part) => nodes.some((node) => node.part === part)) : [0];
  const [top, partWidth] = [isSplit ? HEADING : 0, width / Math.max(1, parts.length)];
  const capacity = Math.max(2, Math.floor((height - top) / MIN_PITCH));
  const ranked = byImportance(scene, wanted);
  const columns = parts.flatMap((part) =>
    [0, 1].map((side) => {
      const all = ranked.filter(
        (id) => nodes[id].side === side && (!isSplit || nodes[id].part === part),
      );
      const ids = all.length <= capacity ? all : all.slice(0, capacity - 1);
      ids.sort(
        (a, b) => nodes[a].number - nodes[b].number || compareCells(nodes[a].start, nodes[b].start),
      );
      return { all, ids, rows: Math.min(all.length, capacity) };
    }),
  );
  const pitch = Math.min(
    MAX_PITCH,
    (height - top) / Math.max(1, ...columns.map(({ rows }) => rows)),
  );
  const nodeHeight = clamp(pitch * 0.8, MIN_PITCH - 2, partWidth < 220 ? 24 : 32);
  const font = clamp(nodeHeight * 0.48, MIN_FONT, 15);
  const widest = Math.max(0, ...nodes.map(({ name }) => pillWidth(name, font, nodeHeight)));
  // Beside each column there is room for the number of a layer.
  const reach = Math.min(
    isSplit ? Math.max(70, partWidth * 0.28) : 170,
    partWidth / 2 - widest / 2 - (nodeHeight > 24 ? 28 : 19),
  );

  /** @type {number[][]} */
  const points = [];
  /** @type {Heading[]} */
  const headings = [];
  columns.forEach(({ all, ids, rows }, index) => {
    const center = partWidth * (Math.floor(index / 2) + 0.5);
    const x = center + (index % 2 ? reach : -reach);
    /** @param {number} row */
    const at = (row) => [x, (height + top) / 2 + (row - (rows - 1) / 2) * pitch];
    for (const id of all) points[id] = at(ids.includes(id) ? ids.indexOf(id) : rows - 1);
    const text = say("figure.left_out", { count: all.length - ids.length });
    if (all.length > ids.length) headings.push({ at: at(rows - 1), text, font: MIN_FONT });
    const key = parts[Math.floor(index / 2)] ? "figure.odd" : "figure.even";
    if (isSplit && index % 2)
      headings.push({ at: [center, HEADING / 2], text: say(key), font: 12 });
  });
  const shown = new Set(columns.flatMap(({ ids }) => ids));
  return { nodes: points, shown, font, height: nodeHeight, headings };
}

/**
 * Every node: first those that the text names, then those that the step is about.
 * @param {Scene} scene
 * @param {number[]} wanted
 */
function byImportance({ graph, named, question, path, layers, placement, cover }, wanted) {
  const asked =
    question?.kind === "cover" ? question.nodes : nodesOf(graph, question?.edge ?? null);
  const about = [
    ...named.nodes,
    ...endsOf(graph, edgesAt(graph, named.cells)),
    ...wanted,
    ...asked,
  ];
  const taken = endsOf(graph, placement);
  const rest = [...endsOf(graph, path), ...layers.flat().reverse(), ...taken, ...cover];
  const joined = endsOf(graph, [...graph.edges.keys()]);
  return [...new Set([...about, ...rest, ...joined, ...graph.nodes.keys()])];
}
