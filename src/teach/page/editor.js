// The controls that change the board. What is typed counts only once it is complete.

import { byId, download, find, onClick, range } from "./dom.js";
import { boardKey, settings, withSquare } from "./model.js";
import { afterPaste } from "./paste.js";
import { keepAsking, postBoard } from "./state/server.js";
import { move, show, state, trail } from "./state/store.js";

/** @import { Board, Cell } from "./model.js" */

const EDGE_ROW = "x........x";
/** The share of allowed cells on a random board. */
const DENSITY = 0.45;

/** @type {(piece: string, rows: string) => Board} */
const example = (piece, rows) => ({ piece, squares: rows.split("/"), title: null });

/** @type {Record<string, Board>} */
const EXAMPLES = {
  tour: example("bishop", settings.tour),
  sample: example("bishop", "..x../x.xxx/.x.x./.xxxx/.x..."),
  trap: example("bishop", "x.x/.x./xxx"),
  corners: example("bishop", `${EDGE_ROW}/${"........../".repeat(8)}${EDGE_ROW}`),
  walls: example("bishop", "...../...../..#../...../....."),
  rooks: example("rook", "#.../###x/.x.#"),
};

const sideFields = ["rows", "cols"].map((id) => find(id, HTMLInputElement));
const pieceField = find("piece", HTMLSelectElement);
const exampleField = find("example", HTMLSelectElement);
const wallsField = find("walls", HTMLInputElement);

/** @param {Board} board */
const sidesOf = ({ squares }) => [squares.length, squares[0]?.length];

/** @type {(sides: number[], symbol: (row: number, col: number) => string) => string[]} */
const filled = ([rows, cols], symbol) =>
  range(rows).map((row) => Array.from(range(cols), (col) => symbol(row, col)).join(""));

export function startEditor() {
  sideFields.forEach((field, axis) => {
    field.max = String(settings.maxSide);
    field.addEventListener("input", () => {
      const [fits, fields] = [field.validity.valid || field.value === "", { limit: field.max }];
      show({ reply: fits ? null : { key: "edit.limit", fields, tone: "wrong" } });
    });
    field.addEventListener("change", () => field.validity.valid && resize(field, axis));
    field.addEventListener("blur", () => (field.value = field.defaultValue));
  });
  // Leaving a field resizes the board, which must not move from under the click that leaves it.
  const typing = () => sideFields.find((field) => field === document.activeElement);
  byId("board").addEventListener("mousedown", (event) => typing() && event.preventDefault());
  byId("stage").addEventListener("click", () => typing()?.blur());
  pieceField.onchange = () => move({ board: { ...state.board, piece: pieceField.value } });
  exampleField.onchange = () => move({ board: EXAMPLES[exampleField.value] }, "example");
  wallsField.onchange = () => {
    const [old, symbol] = wallsField.checked ? "x#" : "#x";
    const squares = state.board.squares.map((row) => row.replaceAll(old, symbol));
    move({ board: { ...state.board, squares } });
  };
  onClick({ random: randomize, download: () => afterPaste(downloadPage) });
}

/** Sets the controls to the board. A side that is being typed stays, unless the board's changes. */
export function showEditor() {
  const { board } = state;
  sidesOf(board).forEach((length, axis) => {
    const field = sideFields[axis];
    if (field.defaultValue !== String(length)) field.value = field.defaultValue = String(length);
  });
  pieceField.value = board.piece;
  const isShown = (/** @type {string} */ name) => boardKey(EXAMPLES[name]) === boardKey(board);
  exampleField.value = Object.keys(EXAMPLES).find(isShown) ?? "";
  const closed = board.squares.join("").replaceAll(".", "");
  if (closed) wallsField.checked = !closed.includes("x");
}

/** @param {Cell} cell */
export function paintCell(cell) {
  const [{ board }, brush] = [state, find("brush", HTMLSelectElement).value];
  const symbol = board.squares[cell[0]]?.[cell[1]];
  if (!symbol) return;
  const squares = withSquare(board.squares, cell, symbol === brush ? "." : brush);
  move({ board: { ...board, squares } }, "cell");
}

/**
 * Changes of one side in a row are one move, so what ↓ cuts off, ↑ brings back.
 * @type {(field: HTMLInputElement, axis: number) => void}
 */
function resize(field, axis) {
  const goesOn = state.kind === field.id;
  const { board } = (goesOn && trail().undo.at(-1)) || state;
  const sides = sidesOf(board).map((length, at) => (at === axis ? field.valueAsNumber : length));
  const squares = filled(sides, (row, col) => board.squares[row]?.[col] ?? ".");
  move({ board: { ...board, squares } }, field.id, goesOn);
}

function randomize() {
  const squares = filled(sidesOf(state.board), () => (Math.random() < DENSITY ? "." : "x"));
  move({ board: { ...state.board, squares, title: null } });
}

function downloadPage() {
  const { board, language: lang } = state;
  const options = { lang, ...(board.title && { title: board.title }) };
  keepAsking(
    () => postBoard("page", board, options),
    () => state.board === board && state.mode === "edit",
    ({ body, failure = null }) => {
      show({ reply: failure });
      if (body) download("bishops-lesson.html", "text/html", body);
    },
  );
}
