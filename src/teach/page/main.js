// Joins the parts: the controls change the store, and each change draws the page anew from it.

import { Player, listenToKeys } from "./controls.js";
import { byId, clamp, find, set, write } from "./dom.js";
import { Editor } from "./editor.js";
import { Stage } from "./figures/stage.js";
import {
  MODES,
  writeCaption,
  writeLabels,
  writeNotice,
  writePosition,
  writeSummary,
} from "./frame.js";
import { positionOf, stepsOf } from "./model.js";
import { chooseCell, findHint, followHint } from "./practice.js";
import { answer } from "./questions.js";
import { editScene, lessonScene, practiceScene, waitingScene } from "./scene.js";
import { flawOf } from "./state/link.js";
import { Answers, Refusal } from "./state/server.js";
import { Store } from "./state/store.js";
import { speaker } from "./words.js";

/** @import { Lesson, Outline, Settings } from "./model.js" */
/** @import { Choice } from "./questions.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Notice } from "./state/store.js" */
/** @import { Say } from "./words.js" */

/** The server gets this long before the page shows that it is waiting, so that edits don't flicker. */
const PATIENCE_MS = 50;

/** @type {Settings} */
const settings = JSON.parse(byId("data").textContent ?? "");
const store = new Store(settings, render);
const answers = new Answers(settings.lesson, render);
const stage = new Stage(choose);
const editor = settings.live ? new Editor(settings, store) : null;
const player = new Player();

/**
 * What `render` last drew. `words` is the last answer of the server, whose words serve while the
 * next is awaited.
 * @type {{lesson: Lesson | null, scene: Scene | null, words: Outline, isBlocked: boolean}}
 */
const drawn = { lesson: null, scene: null, words: settings.lesson, isBlocked: false };
let patience = 0;

function render(isPatient = true) {
  const { state } = store;
  const known = answers.get(state.mode === "edit" ? "outline" : "lesson", state.board);
  const outline = known instanceof Refusal ? null : known;
  const lesson = state.mode === "edit" ? null : /** @type {Lesson | null} */ (outline);
  Object.assign(drawn, { lesson, words: outline ?? drawn.words });
  editor?.show();
  if (known === null && isPatient && drawn.scene) {
    patience ||= setTimeout(() => render(false), PATIENCE_MS);
    return;
  }
  clearTimeout(patience);
  patience = 0;

  const say = speaker(drawn.words, state.language);
  const broken = state.broken ?? (lesson && flawOf(state, lesson));
  /** @type {Notice | null} */
  let obstacle = known instanceof Refusal ? known.notice : null;
  if (broken) {
    obstacle = {
      key: "link.broken",
      details: { [state.language]: say(broken.key, broken.fields) },
    };
  }
  drawn.isBlocked = obstacle !== null;
  document.body.className = obstacle ? "blocked" : lesson && !lesson.graph ? "summary" : state.mode;
  writeLabels(state, say);
  writeNotice("obstacle", obstacle, state.language, say);
  writeNotice("error", state.notice, state.language, say);
  [byId("leave").hidden, byId("retry").hidden] = [!broken, Boolean(broken)];
  if (obstacle) drawn.scene = null;
  else if (lesson && !lesson.graph) writeSummary(lesson, state.language);
  else drawScene(outline, say);
}

/** @type {(outline: Outline | null, say: Say) => void} */
function drawScene(outline, say) {
  const [{ state }, { lesson }] = [store, drawn];
  let scene = waitingScene(state, say("ui.loading"));
  if (lesson?.graph) {
    scene = (state.mode === "lesson" ? lessonScene : practiceScene)(
      state,
      lesson,
      lesson.graph,
      say,
    );
    writePosition(lesson, position(), state.language);
  } else if (outline?.graph) scene = editScene(outline, outline.graph, say);
  drawn.scene = scene;
  writeCaption(scene, say);
  write(byId("play"), say(player.isPlaying ? "ui.pause" : "ui.play"));
  const isOn = {
    back: position() > 0,
    next: lesson !== null && position() < stepsOf(lesson).length - 1,
    undo: store.can("undo"),
    redo: store.can("redo"),
    clear: scene.placement.length > 0,
    hint: lesson !== null && scene.placement.length < lesson.count && scene.path.length === 0,
    apply: scene.path.length > 0,
  };
  // Not `disabled`, which would drop the keyboard's focus.
  for (const [id, value] of Object.entries(isOn)) set(byId(id), { "aria-disabled": !value });
  stage.draw(scene, state.pane, say, state.language);
}

const position = () => (drawn.lesson ? positionOf(drawn.lesson, store.state.step) : 0);

/**
 * @param {number} target
 * @param {boolean} plays
 */
function goTo(target, plays = false) {
  player.stop();
  if (!drawn.lesson?.graph || drawn.isBlocked) return;
  const [steps, { language }] = [stepsOf(drawn.lesson), store.state];
  const at = clamp(target, 0, steps.length - 1);
  if (plays && at < steps.length - 1) {
    player.wait(steps[at].text[language], language, () => goTo(at + 1, true));
  }
  if (at === position()) render();
  else store.goTo(steps[at].id);
}

/** Playing begins with the step that is shown, or with the first after the last. */
function togglePlay() {
  const isAtEnd = drawn.lesson !== null && position() === stepsOf(drawn.lesson).length - 1;
  goTo(isAtEnd ? 0 : position(), !player.isPlaying);
}

/** @param {Choice} choice */
function choose(choice) {
  const [{ state }, { scene, lesson }] = [store, drawn];
  if (state.mode === "edit") {
    if ("cell" in choice) editor?.choose(choice.cell);
  } else if (!scene || !lesson?.graph) {
    return;
  } else if (state.mode === "practice") {
    if ("node" in choice) return;
    const cell = "cell" in choice ? choice.cell : lesson.graph.edges[choice.edge].cell;
    const outcome = chooseCell(lesson.graph, state, cell);
    if ("key" in outcome) store.show({ reply: outcome });
    else store.move(outcome, "cell");
  } else if (scene.question) {
    player.stop();
    const step = stepsOf(lesson)[position()];
    const { reply = state.reply, picks = state.picks } = answer(
      lesson.graph,
      step,
      state.picks,
      choice,
    );
    store.show({ reply, picks });
  } else if (scene.figure === "wall" && "cell" in choice) {
    const wall = lesson.walls.find(({ cell }) => String(cell) === String(choice.cell));
    if (wall) store.adjust({ wall: wall.cell });
  }
}

/** @type {(mode: string, step?: string) => void} */
function enter(mode, step) {
  player.stop();
  store.enter(mode, step);
}

function giveHint() {
  const { graph, placement } = drawn.lesson ?? {};
  if (graph && placement)
    store.move({ hint: findHint(graph, store.state.pieces, placement) }, "cell");
}

function switchLanguage() {
  const language = store.state.language === "en" ? "ko" : "en";
  // The address of a link that can't be opened is kept, so that it can be mended.
  store[drawn.isBlocked ? "show" : "adjust"]({ language });
}

/** @type {Record<string, () => unknown>} */
const BUTTONS = {
  ...Object.fromEntries(MODES.map((mode) => [`mode-${mode}`, () => enter(mode)])),
  language: switchLanguage,
  back: () => goTo(position() - 1),
  next: () => goTo(position() + 1),
  play: togglePlay,
  start: () => enter("lesson", ""),
  undo: () => store.travel("undo"),
  redo: () => store.travel("redo"),
  clear: () => store.move({ pieces: [], hint: [] }),
  hint: giveHint,
  apply: () => drawn.lesson?.graph && store.move(followHint(drawn.lesson.graph, store.state)),
  save: () => stage.save(),
  "pane-board": () => store.show({ pane: "board" }),
  "pane-side": () => store.show({ pane: "side" }),
  leave: () => store.startOver(),
  retry: () => {
    answers.retry();
    render();
  },
};

for (const [id, action] of Object.entries(BUTTONS)) {
  byId(id).addEventListener(
    "click",
    () => byId(id).getAttribute("aria-disabled") === "true" || action(),
  );
}
byId("chapters").addEventListener("click", ({ target }) => {
  const tab = target instanceof Element && target.closest("button");
  if (tab && drawn.lesson) goTo(positionOf(drawn.lesson, tab.value));
});
const scrubber = find("scrubber", HTMLInputElement);
scrubber.addEventListener("input", () => goTo(scrubber.valueAsNumber));
addEventListener("popstate", () => player.stop());
listenToKeys({
  mode: () => document.body.className,
  step: (by) => goTo(position() + by),
  play: togglePlay,
  travel: (direction) => drawn.isBlocked || store.travel(direction),
  moveFocus: (from, step) => stage.board.moveFocus(from, step),
});
byId("mode-edit").hidden = !editor;
store.open(location.hash);
