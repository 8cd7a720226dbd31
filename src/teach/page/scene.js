// What is on the screen, worked out from the state. The figures draw a scene and know nothing else.

import { UNNAMED, compareCells, edgesAt, positionOf, stepsOf, withWall } from "./model.js";
import { liveHint, safeEdge } from "./practice.js";

/** @import { Graph, Lesson, Named, Outline, Picture, Wall } from "./model.js" */
/** @import { State } from "./state/store.js" */
/** @import { Say } from "./words.js" */

/**
 * `named` holds all that `caption` and `remark` name, and the figures mark it.
 * @typedef {Picture & {graph: Graph, piece: string, caption: string, remark: string, tone: string,
 *   isAside: boolean, split: number[], forced: number[], lesson: Lesson | null}} Scene
 */

/** @type {Omit<Scene, "graph" | "piece" | "caption">} */
const BLANK = {
  id: "",
  figure: "placement",
  named: UNNAMED,
  placement: [],
  focus: null,
  layers: [],
  searched: [],
  path: [],
  dead_ends: [],
  cover: [],
  two_columns: false,
  tree: [],
  code: null,
  question: null,
  remark: "",
  tone: "",
  isAside: false,
  split: [],
  forced: [],
  lesson: null,
};

const HOW_TO_ANSWER = { next: "ask.cell", mover: "ask.cell", edge: "ask.edge", cover: "ask.nodes" };

/**
 * The board alone, until the server has answered.
 * @param {State} state
 * @param {string} caption
 * @returns {Scene}
 */
export function waitingScene({ board: { squares, piece } }, caption) {
  return { ...BLANK, graph: { squares, nodes: [], edges: [] }, piece, caption };
}

/**
 * @param {Outline} outline
 * @param {Graph} graph
 * @param {Say} say
 * @returns {Scene}
 */
export function editScene({ piece, placement, count }, graph, say) {
  return { ...BLANK, graph, piece, placement, caption: say("edit.prompt", { count }) };
}

/**
 * @param {State} state
 * @param {Lesson} lesson
 * @param {Graph} graph
 * @param {Say} say
 * @returns {Scene}
 */
export function practiceScene({ pieces, hint, reply }, lesson, graph, say) {
  const placement = edgesAt(graph, pieces);
  const [count, path] = [placement.length, liveHint(graph, edgesAt(graph, hint), placement)];
  const scene = { ...BLANK, figure: "practice", graph, piece: lesson.piece, placement, path };
  if (reply) {
    const { key, fields, named = UNNAMED, tone = "" } = reply;
    return { ...scene, named, tone, caption: say(key, fields) };
  }
  if (count === lesson.count) {
    const cover = stepsOf(lesson).find(({ figure }) => figure === "cover")?.cover ?? [];
    const caption = say("practice.done", { count });
    const remark = aboutTheBest(lesson, say);
    return { ...scene, figure: "cover", cover, forced: lesson.best?.always ?? [], caption, remark };
  }
  let key = safeEdge(graph, placement, []) === undefined ? "practice.stuck" : "practice.more";
  if (count === 0) key = "practice.start";
  if (path.length > 0) key = path.length > 1 ? "practice.hint" : "practice.hint_safe";
  return { ...scene, caption: say(key, { count }) };
}

/** @type {(lesson: Lesson, say: Say) => string} */
function aboutTheBest({ best }, say) {
  if (!best) return "";
  const count = best.always.length;
  return [
    best.ways === null ? say("practice.too_many") : say("practice.ways", { count: best.ways }),
    count > 0 ? say("practice.forced", { count }) : say("practice.none_forced"),
  ].join(" ");
}

/**
 * @param {State} state
 * @param {Lesson} lesson
 * @param {Graph} graph
 * @param {Say} say
 * @returns {Scene}
 */
export function lessonScene(state, lesson, graph, say) {
  const step = stepsOf(lesson)[positionOf(lesson, state.step)];
  const scene = {
    ...BLANK,
    ...step,
    lesson,
    graph: step.aside ?? graph,
    isAside: step.aside !== null,
    piece: lesson.piece,
    placement: step.tree.find((branch) => branch.is_current)?.placement ?? step.placement,
    caption: step.text[state.language],
  };
  if (step.figure === "wall") {
    const chosen = lesson.walls.find(({ cell }) => state.wall && !compareCells(cell, state.wall));
    const wall = chosen ?? lesson.walls[0];
    const caption = wall.text[state.language];
    return { ...scene, ...wallPicture(graph, wall), caption, remark: say("ui.wall_prompt") };
  }
  if (!step.question) return scene;
  const { key, fields, named, tone } = state.reply ?? { key: HOW_TO_ANSWER[step.question.kind] };
  return {
    ...scene,
    named: together(step.named, named ?? UNNAMED),
    cover: step.question.kind === "cover" ? [...step.cover, ...state.picks] : [],
    remark: say(key, fields),
    tone: tone ?? "",
  };
}

/** @type {(one: Named, other: Named) => Named} */
const together = (one, other) => ({
  cells: [...one.cells, ...other.cells],
  nodes: [...one.nodes, ...other.nodes],
  edges: [...one.edges, ...other.edges],
});

/** A figure tells a new graph from the one it has drawn by identity. @type {WeakMap<Wall, Graph>} */
const walledGraphs = new WeakMap();

/**
 * @param {Graph} before
 * @param {Wall} wall
 */
function wallPicture(before, wall) {
  const graph = walledGraphs.get(wall) ?? withWall(before, wall);
  walledGraphs.set(wall, graph);
  const split = [...wall.splits, ...[...graph.nodes.keys()].slice(before.nodes.length)];
  const named = { ...UNNAMED, cells: [wall.cell], nodes: split };
  return { graph, placement: wall.placement, split, named };
}
