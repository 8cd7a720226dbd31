// "Your code": the editor, its controls, and the report beside it.

import { byId, enable, find, html, onClick, set, write } from "../dom.js";
import { writeLabels } from "../frame.js";
import { WORKER } from "../model.js";
import { inquire } from "../state/server.js";
import { state, visit } from "../state/store.js";
import { say, speak, tell } from "../words.js";
import { momentsOf } from "./calls.js";
import { languageOf, loadDraft, saveDraft } from "./draft.js";
import { startJudging, startRepair, stopJudging } from "./judging.js";
import { bench, updateBench } from "./model.js";
import { fileOfPack, loadPack } from "./packs.js";
import { failingBoard, reportView } from "./report.js";

/** @import { Editor, MakeEditor } from "./model.js" */
/** @import { Pack } from "./packs.js" */

const MAX_SOURCE_KB = 512;

const languageField = find("code-language", HTMLSelectElement);
/** With the pack that holds the examples. @type {{editor: Editor, pack: Pack} | null} */
let tools = null;
let hasAskedForEditor = false;
/** What the report on screen was drawn from. @type {unknown[]} */
let drawnFrom = [];

const isReportCurrent = () => bench.task?.source === tools?.editor.text();

/** @param {"undo" | "redo"} direction */
export const travelInCode = (direction) => tools?.editor.travel(direction);

async function loadEditor() {
  const fields = { name: fileOfPack("editor") };
  hasAskedForEditor = true;
  if (!WORKER) return updateBench({ status: { key: "judge.served" } });
  updateBench({ status: { key: "judge.loading", fields } });
  const pack = await loadPack("editor", (share) => updateBench({ share })).catch(() => null);
  if (!pack) return updateBench({ status: { key: "judge.missing", fields }, share: null });
  document.head.append(html("script", {}, new TextDecoder().decode(pack.script)));
  const [{ text, language }, makeEditor] = [loadDraft(), Reflect.get(globalThis, "makeEditor")];
  languageField.value = language;
  tools = {
    editor: /** @type {MakeEditor} */ (makeEditor)(byId("source"), text, noteChange),
    pack,
  };
  updateBench({ status: null, share: null });
}

function noteChange(isPaste = false) {
  const text = tools?.editor.text() ?? "";
  const language = languageOf(text);
  // A pasted line of C is no reason to leave C.
  if (isPaste && !(language === "cpp" && languageField.value === "c"))
    languageField.value = language;
  const isSaved = saveDraft(text, languageField.value);
  // The editor takes no change while it reports one.
  queueMicrotask(() =>
    updateBench(bench.isBusy ? {} : { status: isSaved ? null : { key: "judge.unsaved" } }),
  );
}

/** @type {(file: Blob, name: string) => Promise<void>} */
async function openFile(file, name) {
  const fields = { limit: MAX_SOURCE_KB };
  if (file.size > MAX_SOURCE_KB << 10)
    return updateBench({ status: { key: "judge.too_long", fields } });
  // Unlike `Blob.text`, this follows a byte order mark.
  const reader = new FileReader();
  reader.readAsText(file);
  await new Promise((resolve) => (reader.onloadend = resolve));
  const text = String(reader.result ?? "");
  languageField.value = languageOf(text, name);
  tools?.editor.replace(text);
}

/** @param {string} mode */
function openFailingBoard(mode) {
  const failure = bench.report?.failure;
  const fresh = { step: "", pieces: [], hint: [], wall: null, trails: {} };
  if (failure) visit({ ...fresh, board: failingBoard(failure), mode }, true);
}

/** By the name on a button of the report. @type {Record<string, () => void>} */
const REPORT_ACTIONS = {
  board: () => updateBench({ showsBoard: true }),
  lesson: () => openFailingBoard("lesson"),
  practice: () => openFailingBoard("practice"),
  calls: () => updateBench({ call: 0 }),
  earlier: () => updateBench({ call: Number(bench.call) - 1 }),
  later: () => updateBench({ call: Number(bench.call) + 1 }),
  repair: startRepair,
  apply: () => tools?.editor.replace(bench.report?.repair?.patched ?? tools.editor.text()),
};

export function startBench() {
  const [examples, picker] = [
    find("code-example", HTMLSelectElement),
    find("file", HTMLInputElement),
  ];
  languageField.onchange = () => noteChange();
  examples.onchange = () => {
    if (tools && examples.value) openFile(new Blob([tools.pack[examples.value]]), examples.value);
    examples.value = "";
  };
  picker.onchange = () => {
    for (const file of picker.files ?? []) openFile(file, file.name);
    picker.value = "";
  };
  onClick({
    open: () => picker.click(),
    stop: stopJudging,
    judge() {
      startJudging(tools?.editor.text() ?? "", languageField.value);
      byId("report-panel").scrollIntoView({ block: "nearest" });
    },
    report({ target }) {
      const button =
        target instanceof Element && target.closest("[data-action][aria-disabled=false]");
      if (button) REPORT_ACTIONS[button.getAttribute("data-action") ?? ""]();
    },
  });
}

/** The line that the latest step of help is about. */
function markedLine() {
  const { report, showsBoard, call } = bench;
  if (!report || !showsBoard || !isReportCurrent()) return null;
  const called = call === null ? null : momentsOf(report)[call].stack.at(-1)?.line;
  return report.repair?.line ?? called ?? report.evidence[0]?.line ?? null;
}

function statusText() {
  const { status, report } = bench;
  if (status) return "key" in status ? say(status.key, status.fields) : tell(status);
  if (languageField.value === "other") return say("judge.elsewhere");
  if (!report) return say("judge.empty");
  return isReportCurrent() ? "" : say("judge.changed");
}

export function drawBench() {
  speak(state.language);
  writeLabels(state);
  document.body.className = "code";
  if (!hasAskedForEditor) return void loadEditor();
  const { report, isBusy, share } = bench;
  const canJudge = tools?.editor.text().trim() && languageField.value !== "other";
  enable({
    ...(tools?.editor.trail() ?? { undo: false, redo: false }),
    judge: canJudge,
    stop: isBusy,
  });
  tools?.editor.show(languageField.value, markedLine(), say("judge.source"));
  byId("source-panel").hidden = !tools;
  write(byId("status-text"), statusText());
  // A bar without a value is animated, which takes processor time from the judge.
  set(byId("progress"), { value: share ?? 0 }).toggleAttribute("hidden", share === null);
  drawReport(report);
}

/** Progress changes many times a second, and must not take a button from under a finger. @param {typeof bench.report} report */
function drawReport(report) {
  const outline =
    report?.failure && bench.showsBoard && inquire("outline", failingBoard(report.failure)).outline;
  const from = [
    report,
    bench.showsBoard,
    bench.call,
    bench.isBusy,
    isReportCurrent(),
    state.language,
    outline,
  ];
  if (from.every((part, at) => part === drawnFrom[at])) return;
  const [root, isNewReport] = [byId("report"), report !== drawnFrom[0]];
  if (!report !== !drawnFrom[0] || drawnFrom.length === 0)
    find("statement", HTMLDetailsElement).open = !report;
  drawnFrom = from;
  const focused =
    root.contains(document.activeElement) && document.activeElement?.getAttribute("data-action");
  root.replaceChildren(...(report ? reportView(report, bench, isReportCurrent()) : []));
  const next =
    root.querySelector(`[data-action=${focused}]`) ??
    [...root.querySelectorAll("[data-action]")].at(-1);
  if (focused && next instanceof HTMLElement) next.focus();
  if (isNewReport && report?.repair) root.lastElementChild?.scrollIntoView({ block: "nearest" });
}
