// What is on the screen, worked out from the state. The figures draw a scene and know nothing else.

import { UNNAMED, edgesAt, positionOf, stepsOf, wallAt, withWall } from "./model.js";
import { liveHint, safeEdge } from "./practice.js";
import { say, tell } from "./words.js";

/** @import { Graph, Lesson, Outline, Picture, Wall } from "./model.js" */
/** @import { Reply, State } from "./state/store.js" */

/**
 * `named` holds all that `caption` and `remark` name, and the figures mark it.
 * @typedef {Picture & {graph: Graph, piece: string, caption: string, remark: string, tone: string,
 *   isAside: boolean, split: number[], forced: number[], lesson: Lesson | null}} Scene
 */

/** @type {Scene} */
export const BLANK = {
  graph: { squares: [], nodes: [], edges: [] },
  piece: "",
  caption: "",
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

/** The board alone, while nothing is known of it. @type {(state: State, waits: boolean) => Scene} */
export function waitingScene({ board: { squares, piece } }, waits) {
  const caption = waits ? say("ui.loading") : "";
  return { ...BLANK, graph: { ...BLANK.graph, squares }, piece, caption };
}

/** @type {(outline: Outline, graph: Graph) => Scene} */
export function editScene({ piece, placement, count }, graph) {
  return { ...BLANK, graph, piece, placement, caption: say("edit.prompt", { count }) };
}

/** @type {(state: State, lesson: Lesson, graph: Graph) => Scene} */
export function practiceScene({ pieces, hint }, lesson, graph) {
  const placement = edgesAt(graph, pieces);
  const [count, path] = [placement.length, liveHint(graph, edgesAt(graph, hint), placement)];
  const scene = { ...BLANK, figure: "practice", graph, piece: lesson.piece, placement, path };
  if (count === lesson.count) {
    const cover = stepsOf(lesson).find(({ figure }) => figure === "cover")?.cover ?? [];
    const caption = [say("practice.done", { count }), ...aboutTheBest(lesson)].join(" ");
    return { ...scene, figure: "cover", cover, forced: lesson.best?.always ?? [], caption };
  }
  let key = safeEdge(graph, placement, []) === undefined ? "practice.stuck" : "practice.more";
  if (count === 0) key = "practice.start";
  if (path.length > 0) key = path.length > 1 ? "practice.hint" : "practice.hint_safe";
  return { ...scene, caption: say(key, { count }) };
}

/** @param {Lesson} lesson */
function aboutTheBest({ best }) {
  if (!best) return [];
  const count = best.always.length;
  return [
    best.ways === null ? say("practice.too_many") : say("practice.ways", { count: best.ways }),
    count > 0 ? say("practice.forced", { count }) : say("practice.none_forced"),
  ];
}

/** @type {(state: State, lesson: Lesson, graph: Graph) => Scene} */
export function lessonScene(state, lesson, graph) {
  const step = stepsOf(lesson)[positionOf(lesson, state.step)];
  const scene = {
    ...BLANK,
    ...step,
    lesson,
    graph: step.aside ?? graph,
    isAside: step.aside !== null,
    piece: lesson.piece,
    placement: step.tree.find((branch) => branch.is_current)?.placement ?? step.placement,
    caption: tell(step.text),
  };
  if (step.figure === "wall") {
    return { ...scene, ...wallPicture(graph, wallAt(lesson, state.wall) ?? lesson.walls[0]) };
  }
  if (!step.question) return scene;
  const cover = step.question.kind === "cover" ? [...step.cover, ...state.picks] : [];
  return { ...scene, cover, remark: say(HOW_TO_ANSWER[step.question.kind]) };
}

/**
 * Whatever the page has to say stands beside the scene, and takes nothing from it.
 * @type {(scene: Scene, reply: Reply | null) => Scene}
 */
export function withReply(scene, reply) {
  if (!reply) return scene;
  const { key, fields, named = UNNAMED, tone = "" } = reply;
  const { cells, nodes, edges } = scene.named;
  const both = {
    cells: [...cells, ...named.cells],
    nodes: [...nodes, ...named.nodes],
    edges: [...edges, ...named.edges],
  };
  return { ...scene, named: both, remark: say(key, fields), tone };
}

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
  const words = { caption: tell(wall.text), remark: say("ui.wall_prompt") };
  return { graph, placement: wall.placement, split, named, ...words };
}
