// "Try it yourself": what a choice does to the learner's placement, and hints that start from it.

import { UNNAMED, cellName, edgeAt, edgesAt, endsOf, isMatching, sharedNode } from "./model.js";

/** @import { Cell, Graph } from "./model.js" */
/** @import { Reply } from "./state/store.js" */

/**
 * The learner's pieces, and the hint: a cell to put, one to take, and so on.
 * @typedef {{pieces: Cell[], hint: Cell[]}} Attempt
 */

/** @type {(graph: Graph, edges: number[]) => Cell[]} */
const cellsOf = (graph, edges) => edges.map((edge) => graph.edges[edge].cell);

/**
 * Why no piece can be put on a cell that has none, or null if one can.
 * @param {Graph} graph
 * @param {number[]} placement
 * @param {Cell} cell
 * @returns {Reply | null}
 */
export function objection(graph, placement, cell) {
  const [id, fields] = [edgeAt(graph, cell), { cell: cellName(cell) }];
  if (id === null) {
    const key = graph.squares[cell[0]][cell[1]] === "#" ? "refusal.wall" : "refusal.forbidden";
    return { key, fields, named: { ...UNNAMED, cells: [cell] }, tone: "wrong" };
  }
  for (const rival of placement) {
    const [node, other] = [sharedNode(graph, id, rival), graph.edges[rival].cell];
    if (node === null) continue;
    return {
      key: "refusal.attacked",
      fields: { ...fields, other: cellName(other), name: graph.nodes[node].name },
      named: { ...UNNAMED, cells: [cell, other], nodes: [node] },
      tone: "wrong",
    };
  }
  return null;
}

/**
 * The edges of a path that are still to be put and to be taken, in whatever order it is followed.
 * @param {number[]} path
 * @param {number[]} placement
 */
export const stillToFlip = (path, placement) => ({
  put: path.filter((edge, at) => at % 2 === 0 && !placement.includes(edge)),
  take: path.filter((edge, at) => at % 2 === 1 && placement.includes(edge)),
});

/** @type {(path: number[], placement: number[]) => number[]} */
function flipped(path, placement) {
  const { put, take } = stillToFlip(path, placement);
  return [...placement.filter((edge) => !take.includes(edge)), ...put];
}

/**
 * The hint, as long as there is something left of it that can be followed.
 * @param {Graph} graph
 * @param {number[]} path
 * @param {number[]} placement
 */
export function liveHint(graph, path, placement) {
  const after = flipped(path, placement);
  return after.length > placement.length && isMatching(graph, after) ? path : [];
}

/**
 * @param {Graph} graph
 * @param {Attempt} attempt
 * @param {Cell} cell
 * @returns {Attempt | Reply}
 */
export function chooseCell(graph, { pieces, hint }, cell) {
  const [id, path] = [edgeAt(graph, cell), edgesAt(graph, hint)];
  let placement = edgesAt(graph, pieces);
  if (id !== null && placement.includes(id)) {
    placement = placement.filter((edge) => edge !== id);
  } else {
    const { put, take } = stillToFlip(path, placement);
    // A + may be chosen before the − in its way, which then goes too.
    if (id !== null && put.includes(id)) {
      const inTheWay = take.filter((edge) => sharedNode(graph, edge, id) !== null);
      placement = placement.filter((edge) => !inTheWay.includes(edge));
    }
    const reply = objection(graph, placement, cell);
    if (reply) return reply;
    placement = [...placement, ...edgesAt(graph, [cell])];
  }
  const left = liveHint(graph, path, placement);
  return { pieces: cellsOf(graph, placement), hint: cellsOf(graph, left) };
}

/**
 * @param {Graph} graph
 * @param {Attempt} attempt
 * @returns {Attempt}
 */
export function followHint(graph, { pieces, hint }) {
  const placement = flipped(edgesAt(graph, hint), edgesAt(graph, pieces));
  return { pieces: cellsOf(graph, placement), hint: [] };
}

/**
 * A safe cell, and one of the best placement if there is one.
 * @param {Graph} graph
 * @param {number[]} placement
 * @param {number[]} best
 */
export function safeEdge(graph, placement, best) {
  const [used, { edges }] = [endsOf(graph, placement), graph];
  return [...best, ...edges.keys()].find(
    (id) => !used.has(edges[id].left) && !used.has(edges[id].right),
  );
}

/**
 * Nothing is solved here. Laid over a larger matching, the learner's own leaves an augmenting
 * path (Berge), and it is found by following the two by turns.
 * @param {Graph} graph
 * @param {Cell[]} pieces
 * @param {number[]} best
 */
export function findHint(graph, pieces, best) {
  const [placement, { edges }] = [edgesAt(graph, pieces), graph];
  const safe = safeEdge(graph, placement, best);
  if (safe !== undefined) return cellsOf(graph, [safe]);
  const used = endsOf(graph, placement);
  const starts = best.filter((edge) => !used.has(edges[edge].left));
  const paths = starts.map((start) => {
    const path = [start];
    for (;;) {
      const last = edges[path[path.length - 1]];
      const next =
        path.length % 2
          ? placement.find((edge) => edges[edge].right === last.right)
          : best.find((edge) => edges[edge].left === last.left);
      if (next === undefined) return path;
      path.push(next);
    }
  });
  const augmenting = paths.filter((path) => path.length % 2 === 1);
  return cellsOf(graph, augmenting.sort((a, b) => a.length - b.length)[0] ?? []);
}
