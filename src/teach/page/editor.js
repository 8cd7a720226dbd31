// The controls that change the board. Each change is made at once, to the board in the store.

import { byId, download, find, range } from "./dom.js";
import { boardKey, boardOf, withSquare } from "./model.js";
import { Refusal, post, postBoard } from "./state/server.js";

/** @import { Board, Cell, Outline, Settings } from "./model.js" */
/** @import { Store } from "./state/store.js" */

const EDGE_ROW = "x........x";
/** The share of allowed cells on a random board. */
const DENSITY = 0.45;

/** The piece and the rows of each example but the tour. @type {Record<string, [string, string]>} */
const EXAMPLES = {
  sample: ["bishop", "..x../x.xxx/.x.x./.xxxx/.x..."],
  trap: ["bishop", "x.x/.x./xxx"],
  corners: ["bishop", `${EDGE_ROW}/${"........../".repeat(8)}${EDGE_ROW}`],
  walls: ["bishop", "...../...../..#../...../....."],
  rooks: ["rook", "#.../###x/.x.#"],
};

/** @type {(rows: number, cols: number, symbol: (row: number, col: number) => string) => string[]} */
const filled = (rows, cols, symbol) =>
  range(rows).map((row) =>
    range(cols)
      .map((col) => symbol(row, col))
      .join(""),
  );

export class Editor {
  #sides = ["rows", "cols"].map((id) => find(id, HTMLInputElement));
  #piece = find("piece", HTMLSelectElement);
  #example = find("example", HTMLSelectElement);
  /** @type {Map<string, Board>} */
  #examples;
  /** While a size is typed: the board before, and the board since. @type {Board[] | null} */
  #resizing = null;
  #store;

  /**
   * @param {Settings} settings
   * @param {Store} store
   */
  constructor({ maxSide, tour }, store) {
    this.#store = store;
    const examples = Object.entries({ tour: ["bishop", tour], ...EXAMPLES });
    this.#examples = new Map(
      examples.map(([name, [piece, rows]]) => [
        name,
        { piece, squares: rows.split("/"), title: null },
      ]),
    );
    for (const input of this.#sides) {
      input.max = String(maxSide);
      // Not at `change`: that comes with the next click, and would move the board from under it.
      input.addEventListener("input", () => this.#resize());
      input.addEventListener("change", () => input.reportValidity());
      input.addEventListener("blur", () => {
        this.#resizing = null;
        this.show();
      });
    }
    this.#piece.addEventListener("change", () => {
      store.setBoard({ ...store.state.board, piece: this.#piece.value });
    });
    this.#example.addEventListener("change", () => {
      const board = this.#examples.get(this.#example.value);
      if (board) store.setBoard(board, "example");
    });
    byId("editor").addEventListener("submit", (event) => event.preventDefault());
    byId("random").addEventListener("click", () => this.#randomize());
    byId("load").addEventListener("click", () => this.#reporting(this.#paste()));
    byId("download").addEventListener("click", () => this.#reporting(this.#download()));
  }

  /** Sets the controls to the board. */
  show() {
    const { board } = this.#store.state;
    [board.squares.length, board.squares[0].length].forEach((length, axis) => {
      const isTyping =
        this.#sides[axis] === document.activeElement && this.#resizing?.[1] === board;
      if (!isTyping) this.#sides[axis].valueAsNumber = length;
    });
    this.#piece.value = board.piece;
    const same = [...this.#examples].find(([, example]) => boardKey(example) === boardKey(board));
    this.#example.value = same?.[0] ?? "";
  }

  /** @param {Cell} cell */
  choose(cell) {
    const [{ board }, brush] = [this.#store.state, find("brush", HTMLSelectElement).value];
    const symbol = board.squares[cell[0]]?.[cell[1]];
    if (!symbol) return;
    const squares = withSquare(board.squares, cell, symbol === brush ? "." : brush);
    this.#store.setBoard({ ...board, squares }, "cell");
  }

  /** On the way to 12 the user types 1, which must not cut the board to one row for good. */
  #resize() {
    if (!this.#sides.every((input) => input.checkValidity())) return;
    const now = this.#store.state.board;
    const goesOn = this.#resizing?.[1] === now;
    const before = (goesOn && this.#resizing?.[0]) || now;
    const [rows, cols] = this.#sides.map((input) => input.valueAsNumber);
    const squares = filled(rows, cols, (row, col) => before.squares[row]?.[col] ?? ".");
    this.#resizing = [before, { ...now, squares }];
    this.#store.setBoard(this.#resizing[1], "", goesOn);
  }

  #randomize() {
    const { squares, piece } = this.#store.state.board;
    const random = () => (Math.random() < DENSITY ? "." : "x");
    const board = {
      squares: filled(squares.length, squares[0].length, random),
      piece,
      title: null,
    };
    this.#store.setBoard(board);
  }

  async #paste() {
    const { board, language: lang } = this.#store.state;
    const hasWalls = find("paste-walls", HTMLInputElement).checked;
    const options = { piece: board.piece, lang, ...(hasWalls && { walls: "" }) };
    /** @type {Outline} */
    const outline = JSON.parse(
      await post("outline", find("paste", HTMLTextAreaElement).value, options),
    );
    // What the user did in the meantime came later, so it stands.
    if (this.#store.state.board !== board || this.#store.state.mode !== "edit") return;
    this.#store.setBoard(boardOf(outline));
    const notes = outline.notes.join("\n");
    if (notes)
      this.#store.show({ notice: { key: "edit.skipped", details: { en: notes, ko: notes } } });
  }

  async #download() {
    const { board, language: lang } = this.#store.state;
    const page = await postBoard("page", board, {
      lang,
      ...(board.title && { title: board.title }),
    });
    download("bishops-lesson.html", "text/html", page);
  }

  /** @param {Promise<void>} request */
  async #reporting(request) {
    try {
      await request;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      if (this.#store.state.mode === "edit") this.#store.show({ notice: error.notice });
    }
  }
}
