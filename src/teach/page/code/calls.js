// A program's own recursive calls, one at a time.

import { html } from "../dom.js";
import { say } from "../words.js";

/** @import { Call, Change, Report } from "./model.js" */

/**
 * A call with the calls that it is in, and the changes since the call before. The last has no call.
 * @typedef {{stack: Call[], changes: Change[]}} Moment
 */

/** @type {(report: Report) => Moment[]} */
export function momentsOf({ steps }) {
  /** @type {Moment[]} */
  const moments = [];
  /** @type {Moment} */
  let next = { stack: [], changes: [] };
  for (const step of steps) {
    if ("changes" in step) {
      next.changes.push(...step.changes);
      continue;
    }
    const stack = [...next.stack.slice(0, step.depth), step];
    moments.push({ stack, changes: next.changes });
    next = { stack, changes: [] };
  }
  return moments.length > 0 ? [...moments, { stack: [], changes: next.changes }] : [];
}

/** @type {(moments: Moment[], at: number, source: string) => HTMLElement[]} */
export function momentView(moments, at, source) {
  const { stack, changes } = moments[at];
  const calls = stack.map((call, depth) => {
    const result = call.returns === null ? "" : ` → ${call.returns}`;
    const text = `${"  ".repeat(depth)}${call.function}(${call.arguments.join(", ")})${result}`;
    return html("li", { "aria-current": depth === stack.length - 1 }, text);
  });
  const values = new Map(
    moments
      .slice(0, at + 1)
      .flatMap((it) => it.changes)
      .map((it) => [it.entry, it.new]),
  );
  const entries = [...values].map(([entry, value]) => {
    const latest = changes.filter((change) => change.entry === entry);
    const text = [...latest.map((change) => change.old), value].join(" → ");
    return html("li", { "aria-current": latest.length > 0 }, `${entry}: ${text}`);
  });
  // On a phone, the editor is out of sight.
  const code = stack
    .slice(-1)
    .map(({ line }) => html("pre", {}, `${line} | ${source.split("\n")[line - 1]?.trim() ?? ""}`));
  const legend = entries.length > 0 ? say("judge.entries") : "";
  return [
    ...code,
    html("ol", { id: "stack" }, ...calls),
    html("p", { class: "small" }, legend),
    html("ul", { id: "entries" }, ...entries),
  ];
}
