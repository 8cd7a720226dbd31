// The board and the figure beside it, each drawn to the size of its room, and linked by pointing.

import { byId, set, svg, write } from "../dom.js";
import { isTabbing } from "../keys.js";
import { cellName, edgeAt, edgesAt, nodesOf } from "../model.js";
import { BLANK } from "../scene.js";
import { say } from "../words.js";
import { BoardView, MAX_NAMED_LINES } from "./board.js";
import { costsChart, crossingChart, growthChart, leavesChart } from "./charts.js";
import { GraphView } from "./graph.js";
import { viewOf } from "./layout.js";
import { legendOf } from "./legend.js";
import { saveFigures } from "./save.js";
import { lightSearch, searchShapes } from "./search.js";

/** @import { Choice } from "../model.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Chart } from "./charts.js" */

/** By the step's id. @type {Record<string, [string, Chart]>} */
const CHARTS = {
  "search-leaves": ["figure.tree", leavesChart],
  cost: ["figure.costs", costsChart],
  "cost-growth": ["figure.growth", growthChart],
  "cost-pruning": ["figure.growth", crossingChart],
};
/** The figures whose point is made on the board. */
const ON_THE_BOARD =
  "board attacks colors left-numbers right-numbers placement repair cover wall practice".split(" ");

const [boardView, graphView] = [new BoardView(byId("board")), new GraphView()];
const searchRoot = svg("svg", { id: "search", class: "figure", role: "group" });
const chartRoot = svg("svg", { id: "chart", class: "figure", role: "img" });
let staged = BLANK;
/** What is under the pointer or the keyboard's focus. @type {Choice} */
let pointed = {};
/** Measuring makes the browser lay the page out, so the figures' rooms are kept. */
let rooms = measureRooms();

/** @param {(choice: Choice, scene: Scene) => void} onChoose */
export function watchStage(onChoose) {
  const observer = new ResizeObserver(() => requestAnimationFrame(() => hasMoved() && drawAll()));
  for (const panel of ["board", "side"].map(byId)) {
    observer.observe(panel);
    for (const type of ["pointerdown", "pointermove", "focusin"]) {
      panel.addEventListener(type, (event) => pointTo(targetOf(event)));
    }
    panel.addEventListener("click", (event) => onChoose(targetOf(event), staged));
    panel.addEventListener("pointerleave", (event) => event.pointerType === "touch" || pointTo({}));
    // A call that was tapped stays chosen, so that a narrow screen can turn to the board to see it.
    panel.addEventListener("focusout", () => ("branch" in pointed && !isTabbing) || pointTo({}));
  }
}

/**
 * @param {Scene} scene
 * @param {string | null} pane The figure that the user chose on a narrow screen.
 */
export function drawStage(scene, pane) {
  const isSame = staged.graph === scene.graph && staged.id === scene.id;
  if (!isSame || !("branch" in pointed)) pointed = {};
  staged = scene;
  const side = sideOf(scene);
  const front = side ? (pane ?? (prefersBoard(scene) ? "board" : "side")) : "board";
  set(byId("stage"), { "data-front": front, "data-alone": !side });
  const board = scene.isAside ? "figure.other_board" : "figure.board";
  for (const [name, title] of Object.entries({ board, side: side?.title })) {
    for (const id of [`${name}-name`, `pane-${name}`]) write(byId(id), title ? say(title) : "");
    set(byId(`pane-${name}`), { "aria-pressed": name === front });
  }
  if (byId("side").firstChild !== side?.root) byId("side").replaceChildren(side?.root ?? "");
  drawAll();
}

export function saveStage() {
  // A figure that is still moving is put where it is going.
  graphView.forget();
  drawAll();
  saveFigures(visibleFigures(), byId("legend"), staged.id || "board", staged.caption);
}

/** @type {(event: Event) => Choice} */
function targetOf(event) {
  if (!(event.target instanceof Element)) return {};
  const marked = event.target.closest("[data-choice]")?.getAttribute("data-choice");
  if (marked) return JSON.parse(marked);
  const isOnGraph = event instanceof MouseEvent && graphView.root.contains(event.target);
  return isOnGraph ? graphView.edgeNear(event) : {};
}

/** @param {Scene} scene */
function sideOf({ id, figure, piece, graph }) {
  if (Object.hasOwn(CHARTS, id)) return { root: chartRoot, title: CHARTS[id][0] };
  if (["board", "attacks"].includes(figure) || (id && graph.edges.length === 0)) return null;
  if (figure === "colors") return { root: searchRoot, title: "figure.tables" };
  if (figure === "tree" || figure === "search") return { root: searchRoot, title: "figure.tree" };
  const view = viewOf(figure);
  const title = view === "turned" && piece === "bishop" ? "figure.turned" : "figure.cells";
  return { root: graphView.root, title: view === "graph" ? "figure.graph" : title };
}

/** The figure beside the board, unless a narrow screen hides it. */
const visibleSide = () => (rooms.side.width > 0 ? sideOf(staged)?.root : null);

const visibleFigures = () =>
  [...byId("stage").querySelectorAll("svg")].filter((figure) => figure.getClientRects().length > 0);

function measureRooms() {
  const [board, side] = ["board", "side"]
    .map(byId)
    .map(({ clientWidth, clientHeight }) => ({ width: clientWidth, height: clientHeight }));
  return { board, side };
}

const hasMoved = () => staged !== BLANK && JSON.stringify(measureRooms()) !== JSON.stringify(rooms);

function drawAll() {
  // The legend follows from the figures, and may leave them more room or less.
  for (let pass = 0; pass === 0 || (pass === 1 && hasMoved()); pass++) {
    rooms = measureRooms();
    drawBoard();
    drawSide([]);
    byId("legend").replaceChildren(...legendOf(visibleFigures(), staged.piece));
  }
  light();
}

/** The scene, with the placement of the call that is pointed at. */
const pointedScene = () => ({
  ...staged,
  placement: (staged.tree[pointed.branch ?? -1] ?? staged).placement,
});

function drawBoard() {
  const scene = pointedScene();
  boardView.draw(scene, rooms.board);
  const counts = scene.placement.length > 0 || scene.figure === "practice" || scene.tree.length > 0;
  const placed = counts ? say("figure.placed", { count: scene.placement.length }) : "";
  for (const id of ["placed", "pane-placed"]) write(byId(id), placed);
}

/** @param {number[]} wanted Nodes that must be shown. */
function drawSide(wanted) {
  const [root, room] = [visibleSide(), rooms.side];
  const focused = root?.querySelector(":focus-visible")?.getAttribute("data-choice");
  if (root) set(root, room);
  if (root === graphView.root) graphView.draw(staged, room, wanted);
  else graphView.forget();
  if (root === searchRoot) root.replaceChildren(...searchShapes(staged, room));
  if (root === chartRoot && staged.lesson) {
    root.replaceChildren(...CHARTS[staged.id][1](staged.lesson, room));
    const texts = [...root.querySelectorAll(".strong, .from-left")].map((text) => text.textContent);
    set(root, { "aria-label": texts.join(" ") });
  }
  const successor = focused && root?.querySelector(`[tabindex][data-choice='${focused}']`);
  if (successor instanceof SVGElement) successor.focus();
}

/** @param {Choice} choice */
function pointTo(choice) {
  const before = pointed;
  if (JSON.stringify(before) === JSON.stringify(choice)) return;
  pointed = choice;
  if (before.branch !== choice.branch) drawBoard();
  if (choice.cell && !graphView.shows(litUp().nodes)) drawSide(litUp().nodes);
  light();
}

/** The edge and the nodes that stand for what is pointed at. */
function litUp() {
  const [{ graph, figure, question }, { cell, node }] = [staged, pointed];
  // Lighting the cell's edge would answer the question.
  const edge = cell && question?.kind !== "edge" ? edgeAt(graph, cell) : (pointed.edge ?? null);
  const nodes = node === undefined ? nodesOf(graph, edge) : [node];
  // While one kind of line is being numbered, the other would only distract.
  const side = ["left-numbers", "right-numbers"].indexOf(figure);
  return { edge, nodes: nodes.filter((id) => side < 0 || graph.nodes[id].side === side) };
}

function light() {
  const [{ graph, id }, lit, root] = [staged, litUp(), visibleSide()];
  boardView.light(graph, lit);
  if (root === graphView.root) graphView.light(lit);
  if (root === searchRoot) lightSearch(root, pointedScene(), lit.nodes, pointed.branch);

  // The lines have no names before the tables give them some.
  const names = id === "search" ? [] : lit.nodes.map((node) => graph.nodes[node].name);
  const cell = lit.edge === null ? "" : cellName(graph.edges[lit.edge].cell);
  const readout = [cell, names.join(" — ")].filter(Boolean).join(names.length > 1 ? " = " : ": ");
  write(byId("readout"), root ? readout : "");
}

/**
 * Whether a screen that shows one figure starts with the board.
 * @param {Scene} scene
 */
function prefersBoard({ graph, figure, named, tree, question }) {
  if (tree.length === 0)
    return ON_THE_BOARD.includes(figure) && named.nodes.length <= MAX_NAMED_LINES;
  const isInTree = (/** @type {number} */ id) => tree.some(({ edge }) => edge === id);
  return question !== null || !edgesAt(graph, named.cells).every(isInTree);
}
