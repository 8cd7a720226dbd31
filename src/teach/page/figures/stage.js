// The board and the figure beside it, each drawn to the size of its room, and linked by pointing.

import { byId, set, svg, write } from "../dom.js";
import { NOTHING, cellName, edgeAt, edgesAt, pointAt } from "../model.js";
import { BoardView, MAX_NAMED_LINES } from "./board.js";
import { costsChart, crossingChart, growthChart, leavesChart } from "./charts.js";
import { GraphView } from "./graph.js";
import { viewOf } from "./layout.js";
import { legendOf } from "./legend.js";
import { saveFigures } from "./save.js";
import { SearchView } from "./search.js";

/** @import { Language, Pointed } from "../model.js" */
/** @import { Choice } from "../questions.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Say } from "../words.js" */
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

export class Stage {
  board;
  #graph;
  #search;
  #chart = svg("svg", { id: "chart", class: "figure", role: "img" });
  /** @type {{scene: Scene, say: Say, language: Language} | null} */
  #shown = null;
  #pointed = NOTHING;
  #drawnSizes = "";
  /** Of the figure beside the board. Measuring makes the browser lay the page out, so it is kept. */
  #room = { width: 0, height: 0 };

  /** @param {(choice: Choice) => void} onChoose */
  constructor(onChoose) {
    this.board = new BoardView(
      byId("board"),
      (cell) => {
        const scene = this.#shown?.scene;
        // Lighting the cell's edge would answer the question.
        if (!cell || !scene || scene.question?.kind === "edge") this.#point(NOTHING);
        else this.#point(pointAt(scene.graph, edgeAt(scene.graph, cell)), true);
      },
      (cell) => onChoose({ cell }),
    );
    this.#graph = new GraphView(
      (pointed) => this.#point(pointed),
      ({ edge, nodes }) =>
        nodes.length > 0 && onChoose(edge === null ? { node: nodes[0] } : { edge }),
    );
    this.#search = new SearchView((pointed) => this.#point(pointed));
    const observer = new ResizeObserver(() =>
      requestAnimationFrame(() => this.#sizes() !== this.#drawnSizes && this.#drawAll()),
    );
    for (const id of ["board", "side"]) observer.observe(byId(id));
  }

  /**
   * @param {Scene} scene
   * @param {string | null} pane The figure that the user chose on a narrow screen.
   * @param {Say} say
   * @param {Language} language
   */
  draw(scene, pane, say, language) {
    const before = this.#shown?.scene;
    const isSame = before?.graph === scene.graph && before.id === scene.id;
    // Only a call stays chosen, so that a narrow screen can turn to the board to see it.
    if (!isSame || this.#pointed.branch === undefined) this.#pointed = NOTHING;
    this.#shown = { scene, say, language };
    const side = this.#sideOf(scene);
    const front = side ? (pane ?? (prefersBoard(scene) ? "board" : "side")) : "board";
    set(byId("stage"), { "data-front": front, "data-alone": !side });
    for (const name of ["board", "side"]) {
      const title =
        name === "board" ? (scene.isAside ? "figure.other_board" : "figure.board") : side?.title;
      for (const id of [`${name}-name`, `pane-${name}`]) write(byId(id), title ? say(title) : "");
      set(byId(`pane-${name}`), { "aria-pressed": name === front });
    }
    if (side?.root !== this.#graph.root) this.#graph.forget();
    if (byId("side").firstChild !== side?.root) byId("side").replaceChildren(side?.root ?? "");
    this.#drawAll();
  }

  save() {
    const { id, caption } = this.#shown?.scene ?? { id: "", caption: "" };
    saveFigures(this.#visibleFigures(), byId("legend"), id || "board", caption);
  }

  /** @param {Scene} scene */
  #sideOf({ id, figure, piece, graph }) {
    if (Object.hasOwn(CHARTS, id)) return { root: this.#chart, title: CHARTS[id][0] };
    if (["board", "attacks"].includes(figure) || (id && graph.edges.length === 0)) return null;
    if (figure === "colors") return { root: this.#search.root, title: "figure.tables" };
    if (figure === "tree" || figure === "search") {
      return { root: this.#search.root, title: "figure.tree" };
    }
    const view = viewOf(figure);
    const title = view === "turned" && piece === "bishop" ? "figure.turned" : "figure.cells";
    return { root: this.#graph.root, title: view === "graph" ? "figure.graph" : title };
  }

  #sizes = () => String(["board", "side"].flatMap((id) => Object.values(roomOf(id))));

  #visibleFigures = () =>
    [...byId("stage").querySelectorAll("svg")].filter(
      (figure) => figure.getClientRects().length > 0,
    );

  #drawAll() {
    if (!this.#shown) return;
    const { scene, say } = this.#shown;
    // The legend follows from the figures, and may leave them more room or less.
    for (let pass = 0; pass < 2 && (pass === 0 || this.#sizes() !== this.#drawnSizes); pass++) {
      this.#drawnSizes = this.#sizes();
      this.#room = roomOf("side");
      this.#drawBoard();
      this.#drawSide([]);
      byId("legend").replaceChildren(...legendOf(this.#visibleFigures(), scene.piece, say));
    }
    this.#light();
  }

  /** The scene, with the placement of the call that is pointed at. */
  #pointedScene() {
    const [scene, { branch }] = [this.#shown?.scene, this.#pointed];
    if (!scene || branch === undefined) return scene;
    return { ...scene, placement: scene.tree[branch].placement };
  }

  #drawBoard() {
    const scene = this.#pointedScene();
    if (!scene || !this.#shown) return;
    const { say } = this.#shown;
    this.board.draw(scene, say);
    const counts =
      scene.placement.length > 0 || scene.figure === "practice" || scene.tree.length > 0;
    const placed = counts ? say("figure.placed", { count: scene.placement.length }) : "";
    for (const id of ["placed", "pane-placed"]) write(byId(id), placed);
  }

  /** @param {number[]} wanted */
  #drawSide(wanted) {
    if (!this.#shown) return;
    const [{ scene, say, language }, room] = [this.#shown, this.#room];
    const root = room.width > 0 ? this.#sideOf(scene)?.root : null;
    if (root === this.#graph.root) this.#graph.draw(scene, room, say, wanted);
    else this.#graph.forget();
    if (root === this.#search.root) this.#search.draw(scene, room, say);
    if (root === this.#chart && scene.lesson) {
      set(root, { ...room }).replaceChildren(
        ...CHARTS[scene.id][1](scene.lesson, room, say, language),
      );
      const texts = [...root.querySelectorAll(".strong, .from-left")].map(
        (text) => text.textContent,
      );
      set(root, { "aria-label": texts.join(" ") });
    }
  }

  /**
   * @param {Pointed} pointed
   * @param {boolean} isOnBoard
   */
  #point(pointed, isOnBoard = false) {
    const before = this.#pointed;
    if (JSON.stringify(before) === JSON.stringify(pointed)) return;
    this.#pointed = pointed;
    if (before.branch !== pointed.branch) this.#drawBoard();
    if (isOnBoard && !this.#graph.shows(pointed.nodes)) this.#drawSide(pointed.nodes);
    this.#light();
  }

  #light() {
    const scene = this.#pointedScene();
    if (!scene) return;
    const [{ graph, figure }, lit] = [scene, this.#pointed];
    // While one kind of line is being numbered, the other would only distract.
    const side = ["left-numbers", "right-numbers"].indexOf(figure);
    const nodes = lit.nodes.filter((node) => side < 0 || graph.nodes[node].side === side);
    this.board.light(graph, { ...lit, nodes });
    const root = this.#room.width > 0 ? this.#sideOf(scene)?.root : null;
    if (root === this.#graph.root) this.#graph.light(graph, { ...lit, nodes });
    if (root === this.#search.root) this.#search.light(scene, lit);

    // The lines have no names before the tables give them some.
    const names = scene.id === "search" ? [] : nodes.map((node) => graph.nodes[node].name);
    const cell = lit.edge === null ? "" : cellName(graph.edges[lit.edge].cell);
    const readout = [cell, names.join(" — ")].filter(Boolean).join(side < 0 ? " = " : ": ");
    write(byId("readout"), root ? readout : "");
  }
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

/** @param {string} id */
function roomOf(id) {
  const { clientWidth, clientHeight } = byId(id);
  return { width: clientWidth, height: clientHeight };
}
