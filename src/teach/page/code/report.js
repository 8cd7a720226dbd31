// The report, in the steps that the student has asked for. The judge has written every sentence.

import { html, set } from "../dom.js";
import { BoardView } from "../figures/board.js";
import { BLANK } from "../scene.js";
import { inquire } from "../state/server.js";
import { say, tell } from "../words.js";
import { momentView, momentsOf } from "./calls.js";

/** @import { Board, Wording } from "../model.js" */
/** @import { Bench, Evidence, Failure, Report } from "./model.js" */

/** In pixels. */
const FIGURE_SIDE = 300;
const FIGURE_CELL = 56;
const BAR_MARKS = 4;

const failingRoot = html("div", { id: "failing-board", role: "img" });
const failingView = new BoardView(failingRoot);

/** @type {(failure: Failure) => Board} */
export const failingBoard = ({ squares }) => ({ squares, piece: "bishop", title: null });

/** @type {(action: string, key: string, isOn?: boolean) => HTMLElement} */
const actionButton = (action, key, isOn = true) =>
  html("button", { "data-action": action, "aria-disabled": !isOn }, say(key));

/** What stands between backticks is code. @param {Wording} text */
const paragraph = (text) =>
  html(
    "p",
    {},
    ...tell(text)
      .split("`")
      .map((part, at) => (at % 2 ? html("code", {}, part) : part)),
  );
const listing = (/** @type {string[]} */ lines) => html("pre", {}, lines.join("\n"));
const buttonRow = (/** @type {(Node | string)[]} */ ...parts) =>
  html("div", { class: "actions" }, ...parts);

/** @type {(report: Report, bench: Bench, isCurrent: boolean) => HTMLElement[]} */
export function reportView(report, bench, isCurrent) {
  const { verdict, title, extent, doubt, failure } = report;
  const headline = doubt ? say("judge.no_verdict") : `${verdict}: ${tell(title)}`;
  const tone = doubt ? "" : verdict === "AC" ? "right" : "wrong";
  const parts = [
    html("h2", { id: "verdict", class: tone }, headline),
    ...[doubt, extent, ...report.notes].flatMap((text) => (text ? paragraph(text) : [])),
    ...(report.compiler.length > 0 ? [listing(report.compiler)] : []),
  ];
  if (!failure) return parts;
  // The board of a timeout tells little, and its measurements give nothing away.
  const findings = [
    ...report.evidence.flatMap(evidenceView),
    ...(report.advice ? [paragraph(report.advice)] : []),
  ];
  const isSlow = verdict === "TLE";
  if (isSlow) parts.push(...findings);
  if (!bench.showsBoard) return [...parts, buttonRow(actionButton("board", "judge.show_board"))];
  parts.push(...failureView(failure), ...(isSlow ? [] : findings));
  parts.push(
    buttonRow(actionButton("lesson", "judge.lesson"), actionButton("practice", "ui.practice")),
  );

  const [moments, more] = [momentsOf(report), buttonRow()];
  if (bench.call !== null) parts.push(...callsView(moments, bench.call, bench.task?.source ?? ""));
  else if (moments.length > 0) more.append(actionButton("calls", "judge.show_calls"));
  if (report.mayBeRepaired) more.append(actionButton("repair", "judge.show_repair", !bench.isBusy));
  parts.push(more);
  if (!report.repair) return parts;
  parts.push(html("h3", {}, say("judge.repair")), ...evidenceView(report.repair));
  return report.repair.patched
    ? [...parts, buttonRow(actionButton("apply", "judge.apply", isCurrent))]
    : parts;
}

/** @param {Failure} failure */
function failureView(failure) {
  const { outline } = inquire("outline", failingBoard(failure));
  const graph = outline?.graph ?? { ...BLANK.graph, squares: failure.squares };
  const side = Math.min(FIGURE_SIDE, FIGURE_CELL * (failure.squares.length + 0.5));
  failingView.draw(
    { ...BLANK, graph, piece: "bishop", placement: outline?.placement ?? [] },
    { width: side, height: side },
  );
  Object.assign(failingRoot.style, { width: `${side}px`, height: `${side}px` });
  set(failingRoot, { "aria-label": say("judge.board") });
  const input = html("pre", { "aria-label": say("judge.input") }, failure.input);
  return [
    html("h3", {}, say("judge.board")),
    html("div", { id: "failing" }, failingRoot, input),
    set(paragraph(failure.text), { class: "strong" }),
    ...failure.words.flatMap(({ title, lines }) => [paragraph(title), listing(lines)]),
  ];
}

/** @param {Evidence} evidence */
function evidenceView({ text, bars, diff }) {
  const parts = [paragraph(text)];
  if (bars) {
    const longest = Math.max(...bars.map(({ length }) => length));
    const rows = bars.flatMap(({ name, time, length }) => {
      const bar = html("i");
      bar.style.width = `${(100 * length) / longest}%`;
      bar.style.backgroundSize = `${(100 * BAR_MARKS) / length}% 100%`;
      return [html("span", {}, tell(name)), html("span", {}, bar), html("span", {}, tell(time))];
    });
    parts.push(
      html("div", { id: "growth" }, ...rows),
      html("p", { class: "small" }, say("judge.scale")),
    );
  }
  const rows = diff?.map(({ line, sign, code }) =>
    html(
      { "-": "del", "+": "ins" }[sign] ?? "span",
      {},
      `${String(line ?? "").padStart(3)} ${sign} ${code}`,
    ),
  );
  return rows ? [...parts, html("pre", { id: "diff" }, ...rows)] : parts;
}

/** @type {(moments: ReturnType<typeof momentsOf>, at: number, source: string) => HTMLElement[]} */
function callsView(moments, at, source) {
  const count = moments.length - 1;
  const position = at < count ? say("judge.call", { at: at + 1, count }) : say("judge.end");
  return [
    html("h3", {}, say("judge.calls")),
    buttonRow(
      actionButton("earlier", "ui.back", at > 0),
      actionButton("later", "ui.next", at < count),
      position,
    ),
    ...momentView(moments, at, source),
  ];
}
