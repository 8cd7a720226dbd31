// Joins the parts: the controls change the state, and each change draws the page anew from it.

import { drawBench, startBench, travelInCode } from "./code/bench.js";
import { byId, clamp, enable, find, onClick } from "./dom.js";
import { paintCell, showEditor, startEditor } from "./editor.js";
import { drawStage, saveStage, watchStage } from "./figures/stage.js";
import { MODES, writeCaption, writeLabels, writePosition, writeSummary } from "./frame.js";
import { listenToKeys } from "./keys.js";
import { positionOf, settings, stepsOf, wallAt } from "./model.js";
import { afterPaste, showPaste, startPaste } from "./paste.js";
import { chooseCell, findHint, followHint } from "./practice.js";
import { answer } from "./questions.js";
import { editScene, lessonScene, practiceScene, waitingScene, withReply } from "./scene.js";
import { mend, placeOf } from "./state/link.js";
import { inquire, inquireAgain } from "./state/server.js";
import { adjust, move, show, state, trail, travel, visit, watch } from "./state/store.js";
import { speak } from "./words.js";

/** @import { Choice, Graph, Lesson } from "./model.js" */
/** @import { Scene } from "./scene.js" */

/** Playing gives a step this long, and more for each character to read. */
const PLAY_MS = 1500;
const PLAY_MS_PER_CHARACTER = { en: 30, ko: 55 };
let playTimer = 0;

const inquiry = () => inquire(state.mode === "edit" ? "outline" : "lesson", state.board);

/** The lesson that is shown, once it has been worked out. */
const shownLesson = () =>
  state.mode === "edit" ? undefined : /** @type {Lesson | undefined} */ (inquiry().outline);

function render() {
  clearTimeout(playTimer);
  if (state.mode === "code" && !state.broken) return drawBench();
  const [{ outline, failure, isSlow }, lesson] = [inquiry(), shownLesson()];
  const mended = lesson && !state.broken && mend(state, lesson);
  if (mended) return show(mended);
  speak(state.language, outline?.words);
  writeLabels(state);
  showEditor();
  showPaste();
  enable({ undo: trail().undo.length > 0, redo: trail().redo.length > 0 });
  if (!outline && !failure && !isSlow) return;

  const isSummary = lesson && !lesson.graph;
  document.body.className = state.broken ? "blocked" : isSummary ? "summary" : state.mode;
  byId("retry").hidden = !failure;
  if (isSummary) writeSummary(lesson);
  if (isSummary || state.broken) return;
  let scene = outline?.graph ? editScene(outline, outline.graph) : waitingScene(state, !failure);
  if (lesson?.graph) {
    scene = (state.mode === "lesson" ? lessonScene : practiceScene)(state, lesson, lesson.graph);
    writePosition(lesson, positionOf(lesson, state.step));
  }
  scene = withReply(scene, failure ?? state.reply);
  writeCaption(scene);
  enableButtons(scene, lesson);
  drawStage(scene, state.pane);
  const time = PLAY_MS + PLAY_MS_PER_CHARACTER[state.language] * scene.caption.length;
  if (state.isPlaying) playTimer = setTimeout(() => goTo((at) => at + 1, true), time);
}

/** @type {(scene: Scene, lesson?: Lesson) => void} */
function enableButtons({ placement, path }, lesson) {
  const position = lesson ? positionOf(lesson, state.step) : 0;
  enable({
    back: position > 0,
    next: lesson && position < stepsOf(lesson).length - 1,
    clear: placement.length > 0,
    hint: lesson && placement.length < lesson.count && path.length === 0,
    apply: path.length > 0,
  });
}

/** @param {(position: number, last: number) => number} target */
function goTo(target, plays = false) {
  const lesson = shownLesson();
  if (!lesson) return;
  const [steps, position] = [stepsOf(lesson), positionOf(lesson, state.step)];
  const at = clamp(target(position, steps.length - 1), 0, steps.length - 1);
  const meetsQuestion = at !== position && steps[at].question !== null;
  const isPlaying = plays && at < steps.length - 1 && !meetsQuestion;
  if (at === position) show({ isPlaying });
  else visit({ step: steps[at].id, wall: null, isPlaying });
}

/** @type {(choice: Choice, scene: Scene) => void} */
function choose(choice, scene) {
  const lesson = shownLesson();
  if (state.mode === "edit" && choice.cell) paintCell(choice.cell);
  if (!lesson?.graph) return;
  const { graph } = lesson;
  const cell = choice.edge === undefined ? choice.cell : graph.edges[choice.edge].cell;
  if (state.mode === "practice" && cell) {
    const outcome = chooseCell(graph, state, cell);
    if ("key" in outcome) show({ reply: outcome });
    else move(outcome, "cell");
  } else if (scene.question) {
    const step = stepsOf(lesson)[positionOf(lesson, state.step)];
    show({ ...answer(graph, step, state.picks, choice, cell), isPlaying: false });
  } else if (scene.figure === "wall" && choice.cell && wallAt(lesson, choice.cell)) {
    visit({ wall: choice.cell });
  }
}

/** @param {(graph: Graph, best: number[]) => void} action */
const onLesson = (action) => () => {
  const lesson = shownLesson();
  if (lesson?.graph) action(lesson.graph, lesson.placement);
};

for (const mode of MODES) {
  onClick({ [`mode-${mode}`]: () => afterPaste(() => visit({ mode }, true)) });
}
onClick({
  language: () => adjust({ language: state.language === "en" ? "ko" : "en" }),
  back: () => goTo((at) => at - 1),
  next: () => goTo((at) => at + 1),
  // Playing begins with the step that is shown, or with the first after the last.
  play: () => goTo((at, last) => (at === last ? 0 : at), !state.isPlaying),
  chapters: ({ target }) => {
    const tab = target instanceof Element && target.closest("button");
    if (tab) goTo(() => Number(tab.value));
  },
  start: () => afterPaste(() => visit({ mode: "lesson", step: "" }, true)),
  undo: () => (state.mode === "code" ? travelInCode : travel)("undo"),
  redo: () => (state.mode === "code" ? travelInCode : travel)("redo"),
  clear: () => move({ pieces: [], hint: [] }),
  hint: onLesson((graph, best) => move({ hint: findHint(graph, state.pieces, best) }, "cell")),
  apply: onLesson((graph) => move(followHint(graph, state))),
  save: saveStage,
  "pane-board": () => show({ pane: "board" }),
  "pane-side": () => show({ pane: "side" }),
  leave: () => visit({ ...placeOf(""), language: state.language }, true),
  retry: inquireAgain,
});
const scrubber = find("scrubber", HTMLInputElement);
scrubber.addEventListener("input", () => goTo(() => scrubber.valueAsNumber));
listenToKeys((by) => goTo((at) => at + by));
byId("mode-edit").hidden = byId("mode-code").hidden = !settings.live;
startEditor();
startPaste();
startBench();
watchStage(choose);
watch(render);
