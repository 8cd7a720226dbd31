// Has a worker judge a program, and ends any worker that a run holds for too long.

import { CLEAN_BENCH, bench, updateBench } from "./model.js";
import { fileOfPack, loadPack } from "./packs.js";

/** @import { Report, Task } from "./model.js" */
/** @import { Pack } from "./packs.js" */

/** A run gets this long past its limit to stop by itself. */
const GRACE_MS = 1000;
/** A runtime that has said nothing for this long will not start in this browser. */
const START_MS = 90_000;

/** An idle worker is kept, since its runtime is slow to start. @type {{pack: Pack, worker: Worker} | null} */
let running = null;
/** What the workers have answered the judge for the present task. @type {unknown[]} */
let answers = [];
let watchdog = 0;
/** Counts what the user has started or stopped, so that a slow load starts nothing stale. */
let latestTurn = 0;

function endWorker() {
  clearTimeout(watchdog);
  running?.worker.terminate();
  running = null;
}

export function stopJudging() {
  latestTurn++;
  endWorker();
  updateBench({ isBusy: false, share: null, status: { key: "judge.stopped" } });
}

/** @type {(source: string, language: string) => void} */
export function startJudging(source, language) {
  if (bench.isBusy) endWorker();
  answers = [];
  updateBench(CLEAN_BENCH);
  ask({ source, language, wants_repair: false, has_whole_limit: false });
}

/** The search goes on from the answers of the report that is shown. */
export function startRepair() {
  if (bench.task) ask({ ...bench.task, wants_repair: true });
}

/** @param {Task} task */
async function ask(task) {
  const [own, name] = [++latestTurn, task.language === "python" ? "python" : "clang"];
  const fields = { name: fileOfPack(name) };
  updateBench({ isBusy: true, status: { key: "judge.loading", fields } });
  const onProgress = (/** @type {number} */ share) => own === latestTurn && updateBench({ share });
  const pack = await loadPack(name, onProgress).catch(() => null);
  if (own !== latestTurn) return;
  const key = pack ? "judge.starting" : "judge.missing";
  updateBench({ isBusy: pack !== null, share: null, status: { key, fields } });
  if (pack) handOver(task, pack);
}

/** @type {(task: Task, pack: Pack) => void} */
function handOver(task, pack) {
  // A worker keeps its files, so only a new one is sent a copy.
  const files = running?.pack === pack ? null : pack;
  if (!running || files) {
    endWorker();
    const address = URL.createObjectURL(new Blob([pack.script], { type: "text/javascript" }));
    running = { pack, worker: new Worker(address) };
  }
  /** @param {unknown} answer To the run that the worker could not survive. */
  const goOnWithout = (answer) => {
    answers.push(answer);
    endWorker();
    handOver(task, pack);
  };
  /** @param {string} error */
  const fail = (error) => {
    endWorker();
    updateBench({ isBusy: false, status: { key: "judge.failed", fields: { error } } });
  };
  const { worker } = running;
  worker.onerror = (event) => (event.preventDefault(), fail(event.message ?? ""));
  worker.onmessage = ({ data: { running: seconds, answer, show, report, error } }) => {
    if (running?.worker !== worker) return;
    clearTimeout(watchdog);
    if (seconds)
      watchdog = setTimeout(goOnWithout, 1000 * seconds + GRACE_MS, {
        end: "time",
        seconds,
        is_fatal: true,
      });
    else if (answer?.is_fatal) goOnWithout(answer);
    else if (answer) answers.push(answer);
    else if (show) updateBench({ status: show });
    else if (report) receive(task, report);
    else fail(error);
  };
  watchdog = setTimeout(fail, START_MS, "TimeoutError");
  worker.postMessage({ task, answers, files });
}

/** @type {(task: Task, report: Report) => void} */
function receive(task, report) {
  // A repair is shown below the steps before it, which stay as they are.
  if (task.wants_repair && bench.report)
    report = { ...bench.report, repair: report.repair, mayBeRepaired: false };
  updateBench({ task, report, isBusy: false, status: null });
  if (!report.needsWholeLimit) return;
  answers = [];
  ask({ ...task, has_whole_limit: true });
}
