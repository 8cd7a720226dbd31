// The board: a drawing that fits its room, under a clear button for each cell.

import { clamp, html, range, set, svg } from "../dom.js";
import { cellName, endsOf, nodesOf } from "../model.js";
import { stillToFlip } from "../practice.js";
import { say } from "../words.js";
import { choosable, moveTo } from "./labels.js";
import {
  RULER,
  SQUARE_NAMES,
  lineNumbers,
  nameTags,
  ring,
  rulers,
  shapeOf,
  sign,
  squaresOf,
  stroke,
} from "./shapes.js";

/** @import { Graph, Lit } from "../model.js" */
/** @import { Scene } from "../scene.js" */
/** @import { Room } from "./layout.js" */

/** In pixels. */
const MAX_CELL = 110;
/** More named lines than this would hide the board, as any would a path, so only the graph marks them. */
export const MAX_NAMED_LINES = 4;

export class BoardView {
  /** A piece is known by its left node, so that a flip slides it. @type {Map<number, SVGElement>} */
  #pieces = new Map();
  /** These are measured in cells. */
  #layers = { squares: svg("g"), lit: svg("g"), lines: svg("g"), pieces: svg("g"), top: svg("g") };
  #scaled = svg("g", {}, ...Object.values(this.#layers));
  #labels = svg("g");
  #drawing = svg("svg", { class: "figure", "aria-hidden": "true" }, this.#scaled, this.#labels);
  #cells = html("div", { class: "cells" });
  /** @type {Graph | null} */
  #graph = null;

  /** @param {HTMLElement} root */
  constructor(root) {
    root.append(html("div", { class: "sheet" }, this.#drawing, this.#cells));
  }

  /**
   * @param {Scene} scene
   * @param {Room} room
   */
  draw(scene, { width, height }) {
    const { graph, figure, placement, named } = scene;
    const [rows, cols] = [graph.squares.length, graph.squares[0].length];
    const room = Math.min((width - RULER - 1) / cols, (height - RULER - 1) / rows);
    const cell = clamp(Math.floor(room), 8, MAX_CELL);
    set(this.#drawing, { width: RULER + cols * cell + 1, height: RULER + rows * cell + 1 });
    set(this.#scaled, { transform: `${moveTo([RULER, RULER])} scale(${cell})` });
    this.#cells.style.grid = `repeat(${rows}, ${cell}px) / repeat(${cols}, ${cell}px)`;
    this.#cells.style.inset = `${RULER}px`;

    const showsAttacks = ["attacks", "colors", "practice"].includes(figure);
    const used = endsOf(graph, showsAttacks ? placement : []);
    const attacked = [...graph.edges.keys()].filter(
      (id) => !placement.includes(id) && nodesOf(graph, id).some((node) => used.has(node)),
    );
    const signs = { ...stillToFlip(scene.path, placement), forced: scene.forced };
    const lines = named.nodes.length <= MAX_NAMED_LINES && figure !== "path" ? named.nodes : [];
    /** @param {number} edge */
    const center = (edge) => graph.edges[edge].cell.map((at) => at + 0.5).reverse();

    const tellsColors = ["colors", "leaves"].includes(figure) && scene.piece === "bishop";
    this.#layers.squares.replaceChildren(
      ...squaresOf(graph.squares, tellsColors),
      ...lines.map((node) => stroke(graph.nodes[node], "named")),
    );
    const points = scene.path.map(center).join(" ");
    this.#layers.lines.replaceChildren(
      ...scene.cover.map((node) => stroke(graph.nodes[node], "cover")),
      ...(scene.path.length > 1 ? [svg("polyline", { class: "path", points })] : []),
      ...attacked
        .map(center)
        .map(([cx, cy]) => svg("circle", { class: "attack", cx, cy, r: 0.11 })),
    );
    this.#drawPieces(scene);
    this.#layers.top.replaceChildren(
      ...named.cells.map((at) => ring(at, "named")),
      ...Object.entries(signs).flatMap(([kind, edges]) =>
        edges.map((edge) => sign(kind, center(edge))),
      ),
    );
    this.#labels.replaceChildren(
      ...rulers(rows, cols, cell),
      ...lineNumbers(scene, cell),
      ...nameTags(scene, lines, cell),
    );
    this.#describe(graph, { piece: placement, attacked, ...signs });
  }

  /**
   * @param {Graph} graph
   * @param {Lit} lit
   */
  light(graph, { edge, nodes }) {
    this.#layers.lit.replaceChildren(...nodes.map((node) => stroke(graph.nodes[node], "lit")));
    if (edge !== null) this.#layers.lit.append(ring(graph.edges[edge].cell, "lit"));
  }

  /**
   * Gives each button all that the drawing shows of its cell, for a screen reader.
   * @param {Graph} graph
   * @param {Record<string, number[]>} marks
   */
  #describe({ squares, edges }, marks) {
    /** @param {string} kind */
    const word = (kind) => (({ put: "+ ", take: "− " })[kind] ?? "") + say(`key.${kind}`);
    /** @type {string[][][]} */
    const states = squares.map((row) => [...row].map(() => []));
    for (const [kind, ids] of Object.entries(marks)) {
      for (const [row, col] of ids.map((id) => edges[id].cell)) states[row][col].push(word(kind));
    }
    const cols = squares[0].length;
    const cells = squares.flatMap((_, row) => range(cols).map((col) => [row, col]));
    // The buttons are kept, and with them the keyboard's focus.
    if (this.#cells.children.length !== cells.length) {
      this.#cells.replaceChildren(...cells.map(() => html("button", { tabindex: -1 })));
    }
    set(this.#cells, { "data-columns": cols });
    cells.forEach(([row, col], at) => {
      const square = SQUARE_NAMES[squares[row][col]];
      const name = `${cellName([row, col])} ${states[row][col].join(", ") || say(`key.${square}`)}`;
      const look = {
        class: `cell ${square}`,
        "aria-label": name,
        ...choosable({ cell: [row, col] }),
      };
      set(this.#cells.children[at], look);
    });
  }

  /** @param {Scene} scene */
  #drawPieces({ graph, placement, piece }) {
    const cells = new Map(placement.map((id) => [graph.edges[id].left, graph.edges[id].cell]));
    for (const [node, shape] of this.#pieces) {
      if (cells.has(node) && graph === this.#graph) continue;
      shape.remove();
      this.#pieces.delete(node);
    }
    this.#graph = graph;
    for (const [node, [row, col]] of cells) {
      const shape = this.#pieces.get(node) ?? svg("path", { class: "piece", d: shapeOf(piece) });
      // The style slides, and the attribute is for a saved figure.
      shape.style.transform = `translate(${col}px, ${row}px) scale(0.01)`;
      set(shape, { transform: `translate(${col} ${row}) scale(0.01)` });
      if (!this.#pieces.has(node)) this.#pieces.set(node, this.#layers.pieces.appendChild(shape));
    }
  }
}
