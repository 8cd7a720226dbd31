// Asks the routes of `teach/routes.rs`: over HTTP, or in a worker if the page carries them itself.

import { WORKER, boardKey, boardOf, settings } from "../model.js";
import { show } from "./store.js";

/** @import { Board, Outline, Wording } from "../model.js" */
/** @import { Reply } from "./store.js" */

/**
 * @typedef {{status: number, body: string}} Answer
 * @typedef {{worker: Worker, waiting: ((answer: Answer | null) => void)[]}} Helper
 * @typedef {{body?: string, refusal?: Wording | null, failure?: Reply}} Result
 * @typedef {{key: string, outline?: Outline, failure?: Reply, isSlow?: boolean}} Inquiry
 */

/** A route gets this long before the page shows that it is waiting, so that edits don't flicker. */
const PATIENCE_MS = 50;
/** A server that has stopped is asked again this often. */
const RETRY_MS = 1000;
/** A server that takes longer than this counts as stopped. */
const GIVE_UP_MS = 8000;

/** One for each route, so that an edit never waits for a lesson. @type {Map<string, Helper>} */
const helpers = new Map();

/** @param {string} route */
function startHelper(route) {
  const worker = new Worker(URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })));
  /** @type {Helper} */
  const helper = { worker, waiting: [] };
  worker.onmessage = ({ data }) => helper.waiting.shift()?.(data);
  // After a failure its memory can't be trusted, so the next request gets a new worker.
  worker.onerror = (event) => {
    event.preventDefault();
    worker.terminate();
    helpers.delete(route);
    for (const resolve of helper.waiting) resolve(null);
  };
  helpers.set(route, helper);
  return helper;
}

/** @type {(route: string, target: string, body: string) => Promise<Answer | null>} */
async function send(route, target, body) {
  if (WORKER) {
    const { worker, waiting } = helpers.get(route) ?? startHelper(route);
    worker.postMessage(["POST", target, body]);
    return new Promise((resolve) => waiting.push(resolve));
  }
  const response = await fetch(target, {
    method: "POST",
    body,
    signal: AbortSignal.timeout(GIVE_UP_MS),
  });
  return { status: response.status, body: await response.text() };
}

/** @type {(route: string, body: string, options: Record<string, string>) => Promise<Result>} */
export async function post(route, body, options) {
  const target = `/${route}?${new URLSearchParams(options)}`;
  const answer = await send(route, target, body).catch(() => null);
  if (answer?.status === 200) return { body: answer.body };
  const refusal = answer && answer.status < 500 ? JSON.parse(answer.body).text : null;
  const key = answer || WORKER ? "ui.failed" : "ui.offline";
  return { refusal, failure: { key, tone: "wrong" } };
}

/** @type {(route: string, board: Board, options?: Record<string, string>) => Promise<Result>} */
export const postBoard = (route, { squares, piece }, options) =>
  post(route, squares.join("/"), { from: "squares", piece, ...options });

/**
 * Tells `hear` the result while it `isWanted`, and asks again for as long as no server answers.
 * @type {(ask: () => Promise<Result>, isWanted: () => boolean, hear: (result: Result) => void) => Promise<void>}
 */
export async function keepAsking(ask, isWanted, hear) {
  const result = await ask();
  if (!isWanted()) return;
  hear(result);
  if (result.failure?.key === "ui.offline") setTimeout(keepAsking, RETRY_MS, ask, isWanted, hear);
}

/** Only the latest counts, so a late answer can't overtake an edit. @type {Inquiry} */
let latest = { key: "" };

/**
 * What is known so far of a board. The page is drawn again when there is more.
 * @type {(route: "outline" | "lesson", board: Board) => Inquiry}
 */
export function inquire(route, board) {
  const key = `${route} ${boardKey(board)}`;
  if (key === latest.key) return latest;
  const isOwn = key === `lesson ${boardKey(boardOf(settings.lesson))}`;
  if (isOwn) return (latest = { key, outline: settings.lesson });
  const inquiry = (latest = { key });
  /** @param {Partial<Inquiry>} news */
  const learn = (news) => {
    Object.assign(inquiry, news);
    if (inquiry === latest) show();
  };
  const slow = setTimeout(learn, PATIENCE_MS, { isSlow: true });
  keepAsking(
    () => postBoard(route, board),
    () => inquiry === latest,
    ({ body, failure }) => {
      clearTimeout(slow);
      learn({ outline: body && JSON.parse(body), failure });
    },
  );
  return inquiry;
}

export function inquireAgain() {
  latest = { key: "" };
  show();
}
