// The controls that change the board. What is typed counts only once it is complete.

import { byId, download, find, onClick, range, write } from "./dom.js";
import { boardKey, boardOf, settings, withSquare } from "./model.js";
import { post, postBoard } from "./state/server.js";
import { move, show, state, trail } from "./state/store.js";
import { tell } from "./words.js";

/** @import { Board, Cell, Outline } from "./model.js" */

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
const pasteField = find("paste", HTMLTextAreaElement);
/** The pasted text that the page has last answered, by loading it or by refusing it. */
let answeredPaste = "";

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
  onClick({ random: randomize, load: () => loadPaste(), download: () => withPaste(downloadPage) });
}

/** Sets the controls to the board. A side that is being typed stays, unless the board's changes. */
export function showEditor() {
  const { board, refusal } = state;
  sidesOf(board).forEach((length, axis) => {
    const field = sideFields[axis];
    if (field.defaultValue !== String(length)) field.value = field.defaultValue = String(length);
  });
  pieceField.value = board.piece;
  const isShown = (/** @type {string} */ name) => boardKey(EXAMPLES[name]) === boardKey(board);
  exampleField.value = Object.keys(EXAMPLES).find(isShown) ?? "";
  byId("error").hidden = !refusal;
  write(byId("error-text"), refusal ? tell(refusal) : "");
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

/**
 * Does something with the board that the user means, which may still be in the box for pasting.
 * @param {() => void} action
 */
export function withPaste(action) {
  const isWaiting = pasteField.value.trim() && pasteField.value !== answeredPaste;
  if (state.mode === "edit" && isWaiting) loadPaste(action);
  else action();
}

async function loadPaste(then = () => {}) {
  const [{ board, language: lang }, text] = [state, pasteField.value];
  const hasWalls = find("paste-walls", HTMLInputElement).checked;
  const options = { lang, ...(hasWalls && { walls: "" }) };
  const { body, refusal = null, failure = null } = await post("outline", text, options);
  // What the user did in the meantime came later, so it stands.
  if (state.board !== board || state.mode !== "edit") return;
  if (body || refusal) answeredPaste = text;
  show({ refusal, reply: refusal ? null : failure });
  if (!body) return byId(refusal ? "error" : "caption").scrollIntoView({ block: "nearest" });
  /** @type {Outline} */
  const outline = JSON.parse(body);
  // Text is read for bishops unless it shows rooks, so only then does it overrule the user.
  const piece = outline.piece === "rook" ? "rook" : board.piece;
  move({ board: { ...boardOf(outline), piece } });
  then();
  const notes = outline.notes.join("; ");
  if (notes) show({ reply: { key: "edit.skipped", fields: { notes } } });
}

async function downloadPage() {
  const { board, language: lang } = state;
  const options = { lang, ...(board.title && { title: board.title }) };
  const { body, failure = null } = await postBoard("page", board, options);
  show({ reply: failure });
  if (body) download("bishops-lesson.html", "text/html", body);
}
