// The lesson's questions: what the page says to each answer.

import { UNNAMED, cellName, edgeAt, nodesOf, sharedNode } from "./model.js";
import { objection } from "./practice.js";

/** @import { Cell, Choice, Graph, Picture } from "./model.js" */
/** @import { Reply } from "./state/store.js" */

/** @typedef {{reply?: Reply, picks?: number[]}} Outcome */

/**
 * @param {Graph} graph
 * @param {Picture} step
 * @param {number[]} picks The nodes that were chosen before.
 * @param {Choice} choice
 * @param {Cell | undefined} cell The cell that was chosen, by itself or by its edge.
 * @returns {Outcome}
 */
export function answer(graph, step, picks, choice, cell) {
  const { question } = step;
  if (question?.kind === "edge") return judgeEdge(graph, question.edge, picks, choice);
  if (question?.kind === "cover") {
    const ends = nodesOf(graph, cell ? edgeAt(graph, cell) : null);
    return judgeCover(graph, step, picks, choice.node === undefined ? ends : [choice.node]);
  }
  if (!question || !cell) return { reply: { key: "ask.not_a_cell" } };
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
  const [{ cell }, nodes] = [graph.edges[edge], nodesOf(graph, edge)];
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
function judgeEdge(graph, right, picks, { node, edge }) {
  const target = cellName(graph.edges[right].cell);
  if (node !== undefined) {
    const isEnd = nodesOf(graph, right).includes(node);
    if (!isEnd || picks.every((pick) => pick === node)) {
      const reply = {
        key: isEnd ? "ask.node_right" : "ask.node_wrong",
        fields: { cell: target, name: graph.nodes[node].name },
        named: { ...UNNAMED, nodes: [node] },
      };
      return isEnd ? { reply, picks: [node] } : { reply: { ...reply, tone: "wrong" } };
    }
    edge = right;
  }
  if (edge === undefined) return { reply: { key: "ask.not_an_edge" } };
  const key = edge === right ? "ask.edge_right" : "ask.edge_wrong";
  const reply = replyAbout(key, edge === right, graph, edge, true);
  return { reply: { ...reply, fields: { ...reply.fields, target } }, picks: [] };
}

/** @type {(graph: Graph, step: Picture, picks: number[], tried: number[]) => Outcome} */
function judgeCover(graph, { cover: given, placement }, picks, tried) {
  if (tried.length === 0) return { reply: { key: "ask.not_a_node" } };
  const open = tried.filter((node) => !given.includes(node));
  if (open.length === 0) {
    const fields = { name: graph.nodes[tried[0]].name };
    return { reply: { key: "ask.cover_given", fields, named: { ...UNNAMED, nodes: [tried[0]] } } };
  }
  // Each choice goes on to the next of its nodes, and after the last to none.
  const at = open.findIndex((node) => picks.includes(node));
  const now = [...picks.filter((node) => node !== open[at]), ...open.slice(at + 1, at + 2)];
  const cover = [...given, ...now];
  const lacking = placement.length - cover.length;
  if (lacking !== 0) {
    const key = lacking > 0 ? "ask.cover_more" : "ask.cover_fewer";
    return { picks: now, reply: { key, fields: { count: Math.abs(lacking) } } };
  }
  const missed = graph.edges.findIndex(
    ({ left, right }) => !cover.includes(left) && !cover.includes(right),
  );
  if (missed < 0) return { picks: now, reply: { key: "ask.cover_right", tone: "right" } };
  return { picks: now, reply: replyAbout("ask.cover_wrong", false, graph, missed, true) };
}
