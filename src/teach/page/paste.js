// The box for pasting. Its text becomes the board at once, and goes with the user's next move.

import { byId, find, write } from "./dom.js";
import { boardOf } from "./model.js";
import { keepAsking, post } from "./state/server.js";
import { move, show, state } from "./state/store.js";
import { say, tell } from "./words.js";

/** @import { Outline } from "./model.js" */

const pasteField = find("paste", HTMLTextAreaElement);
/** Ends with the first answer about the latest text. */
let reading = Promise.resolve();

export function startPaste() {
  // The box holds one board, so a paste replaces what is there.
  pasteField.onpaste = () => pasteField.select();
  pasteField.oninput = () => {
    const text = pasteField.value;
    show({ pasted: text, refusal: null });
    if (text.trim()) reading = read(text);
  };
}

export function showPaste() {
  const { pasted, refusal } = state;
  if (pasteField.value !== pasted) pasteField.value = pasted;
  byId("error").hidden = !refusal;
  write(byId("error-text"), !refusal ? "" : "key" in refusal ? say(refusal.key) : tell(refusal));
}

/** Does something with the board, unless the text that should replace it is refused. @param {() => void} action */
export async function afterPaste(action) {
  if (state.pasted) await reading;
  if (state.refusal) byId("error").scrollIntoView({ block: "nearest" });
  else action();
}

/** @param {string} text */
function read(text) {
  const hasWalls = find("walls", HTMLInputElement).checked;
  return keepAsking(
    () => post("outline", text, { lang: state.language, ...(hasWalls && { walls: "" }) }),
    () => state.pasted === text,
    ({ body, refusal, failure }) =>
      body ? load(JSON.parse(body)) : show({ refusal: refusal ?? failure, reply: null }),
  );
}

/** @param {Outline} outline */
function load(outline) {
  const { piece } = outline.names_piece ? outline : state.board;
  const notes = outline.notes.join("; ");
  const reply = notes ? { key: "edit.skipped", fields: { notes } } : null;
  // A board that is typed is one move, however many boards it passes on the way.
  const { pasted, kind } = state;
  move({ board: { ...boardOf(outline), piece }, pasted, reply }, "paste", kind === "paste");
}
