// The lesson's questions: what the page says to each answer.

import { UNNAMED, cellName, edgeAt, pointAt, sharedNode } from "./model.js";
import { objection } from "./practice.js";

/** @import { Cell, Graph, Picture } from "./model.js" */
/** @import { Reply } from "./state/store.js" */

/**
 * What was clicked: a cell of the board, or an edge or a node of the graph.
 * @typedef {{cell: Cell} | {edge: number} | {node: number}} Choice
 * @typedef {{reply?: Reply, picks?: number[]}} Outcome
 */

/**
 * @param {Graph} graph
 * @param {Picture} step
 * @param {number[]} picks The nodes that were chosen before.
 * @param {Choice} choice
 * @returns {Outcome}
 */
export function answer(graph, step, picks, choice) {
  const { question } = step;
  if (!question) return {};
  if (question.kind === "cover") return judgeCover(graph, step, picks, choice);
  if (question.kind === "edge") return judgeEdge(graph, question.edge, picks, choice);
  if ("node" in choice) return {};
  const cell = "cell" in choice ? choice.cell : graph.edges[choice.edge].cell;
  const judge = question.kind === "next" ? judgeNext : judgeMover;
  return { reply: judge(graph, step, question.edge, cell) };
}

/**
 * A reply that names an edge's cell, and its two ends too if `namesEnds`.
 * @param {string} key
 * @param {boolean} isRight
 * @param {Graph} graph
 * @param {number} edge
 * @param {boolean} namesEnds
 * @returns {Required<Reply>}
 */
function replyAbout(key, isRight, graph, edge, namesEnds) {
  const [{ cell }, { nodes }] = [graph.edges[edge], pointAt(graph, edge)];
  const [one, other] = nodes.map((node) => graph.nodes[node].name);
  return {
    key,
    fields: { cell: cellName(cell), one, other },
    named: { cells: [cell], nodes: namesEnds ? nodes : [], edges: [edge] },
    tone: isRight ? "right" : "wrong",
  };
}

/** @type {(graph: Graph, step: Picture, right: number, cell: Cell) => Reply | undefined} */
function judgeNext(graph, { placement, focus }, right, cell) {
  const id = edgeAt(graph, cell);
  if (id !== null && id <= (focus ?? 0)) {
    return replyAbout("ask.next_passed", false, graph, id, false);
  }
  const reply = objection(graph, placement, cell);
  if (reply || id === null) return reply ?? undefined;
  const key = id === right ? "ask.next_right" : "ask.next_later";
  return replyAbout(key, id === right, graph, id, false);
}

/** @type {(graph: Graph, step: Picture, right: number, cell: Cell) => Reply} */
function judgeMover(graph, { placement, focus }, right, cell) {
  const [id, target] = [edgeAt(graph, cell), focus ?? 0];
  if (id === null || !placement.includes(id)) {
    const named = { ...UNNAMED, cells: [cell] };
    return { key: "ask.mover_none", fields: { cell: cellName(cell) }, named, tone: "wrong" };
  }
  const key = id === right ? "ask.mover_right" : "ask.mover_wrong";
  const reply = replyAbout(key, id === right, graph, id, true);
  const shared = sharedNode(graph, id, target);
  if (shared !== null) {
    reply.named.nodes = [shared];
    reply.fields.name = graph.nodes[shared].name;
  }
  reply.fields.target = cellName(graph.edges[target].cell);
  return reply;
}

/** @type {(graph: Graph, right: number, picks: number[], choice: Choice) => Outcome} */
function judgeEdge(graph, right, picks, choice) {
  const target = cellName(graph.edges[right].cell);
  if ("cell" in choice) return {};
  if ("node" in choice) {
    const { node } = choice;
    const isEnd = pointAt(graph, right).nodes.includes(node);
    if (!isEnd || picks.every((pick) => pick === node)) {
      const reply = {
        key: isEnd ? "ask.node_right" : "ask.node_wrong",
        fields: { cell: target, name: graph.nodes[node].name },
        named: { ...UNNAMED, nodes: [node] },
      };
      return isEnd ? { reply, picks: [node] } : { reply: { ...reply, tone: "wrong" } };
    }
  }
  const edge = "edge" in choice ? choice.edge : right;
  const key = edge === right ? "ask.edge_right" : "ask.edge_wrong";
  const reply = replyAbout(key, edge === right, graph, edge, true);
  return { reply: { ...reply, fields: { ...reply.fields, target } }, picks: [] };
}

/** @type {(graph: Graph, step: Picture, picks: number[], choice: Choice) => Outcome} */
function judgeCover(graph, { cover: given, placement }, picks, choice) {
  let tried;
  if ("node" in choice) tried = [choice.node];
  else tried = pointAt(graph, "edge" in choice ? choice.edge : edgeAt(graph, choice.cell)).nodes;
  if (tried.length === 0) return {};
  const open = tried.filter((node) => !given.includes(node));
  if (open.length === 0) {
    const fields = { name: graph.nodes[tried[0]].name };
    return { reply: { key: "ask.cover_given", fields, named: { ...UNNAMED, nodes: [tried[0]] } } };
  }
  // Each choice goes on to the next of its nodes, and after the last to none.
  const at = open.findIndex((node) => picks.includes(node));
  const needed = placement.length - given.length;
  const kept = picks.filter((node) => node !== open[at]);
  const now = [...kept, ...open.slice(at + 1, at + 2)].slice(-needed);
  if (now.length < needed) {
    return { picks: now, reply: { key: "ask.cover_more", fields: { count: needed - now.length } } };
  }
  const cover = [...given, ...now];
  const missed = graph.edges.findIndex(
    ({ left, right }) => !cover.includes(left) && !cover.includes(right),
  );
  if (missed < 0) return { picks: now, reply: { key: "ask.cover_right", tone: "right" } };
  return { picks: now, reply: replyAbout("ask.cover_wrong", false, graph, missed, true) };
}
