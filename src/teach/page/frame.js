// The parts of the page that are only words: labels, chapters, captions, pseudocode and tables.

import { byId, find, html, range, set, write } from "./dom.js";
import { settings, stepsOf } from "./model.js";
import { say, tell } from "./words.js";

/** @import { Lesson } from "./model.js" */
/** @import { Scene } from "./scene.js" */
/** @import { State } from "./state/store.js" */

export const MODES = ["lesson", "practice", "edit", "code"];
const CODE_LINES = 8;
const OTHER_LANGUAGE = { en: "한국어", ko: "English" };

/** @param {State} state */
export function writeLabels({ board, language, mode, broken, isPlaying }) {
  set(document.documentElement, { lang: language });
  const title = [board.title, say("ui.title")].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
  write(set(byId("board-title"), { title: board.title ?? "" }), board.title ?? "");
  write(set(byId("language"), { lang: language === "en" ? "ko" : "en" }), OTHER_LANGUAGE[language]);
  for (const element of document.querySelectorAll("[data-say]")) {
    write(element, say(element.getAttribute("data-say") ?? "", { limit: settings.maxSide }));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    set(element, { "aria-label": say(element.getAttribute("data-label") ?? "") });
  }
  for (const name of MODES) set(byId(`mode-${name}`), { "aria-pressed": name === mode });
  write(byId("play"), say(isPlaying ? "ui.pause" : "ui.play"));
  write(byId("obstacle-text"), broken ? say(broken.key, broken.fields) : "");
}

/** @param {Scene} scene */
export function writeCaption({ caption, remark, tone, code }) {
  write(byId("said"), caption);
  write(byId("remark"), remark);
  byId("caption").className = tone;
  byId("code-panel").hidden = code === null;
  if (code === null) return;
  const lines = range(CODE_LINES).map((at) =>
    html("li", { "aria-current": at + 1 === code }, say(`code.${at + 1}`)),
  );
  byId("code").replaceChildren(...lines);
}

/**
 * Writes the chapters and the scrubber.
 * @param {Lesson} lesson
 * @param {number} position
 */
export function writePosition(lesson, position) {
  const [steps, tabs] = [stepsOf(lesson), byId("chapters")];
  // The buttons are kept, and with them the keyboard's focus.
  if (tabs.children.length !== lesson.chapters.length) {
    const tab = (/** @type {number} */ at) =>
      html("button", { tabindex: -1 }, html("b", {}, `${at + 1}`), html("span"));
    tabs.replaceChildren(...range(lesson.chapters.length).map(tab));
  }
  lesson.chapters.forEach((chapter, index) => {
    const title = tell(chapter.title);
    write(tabs.children[index].children[1], title);
    set(tabs.children[index], {
      value: steps.indexOf(chapter.steps[0]),
      "aria-label": `${index + 1}. ${title}`,
      "aria-current": chapter.steps.includes(steps[position]),
    });
  });
  const text = `${position + 1} / ${steps.length}`;
  const scrubber = find("scrubber", HTMLInputElement);
  set(scrubber, { max: steps.length - 1, "aria-valuetext": text }).valueAsNumber = position;
  write(byId("position"), text);
}

/**
 * The whole lesson on a board that is too large to draw.
 * @param {Lesson} lesson
 */
export function writeSummary({ chapters, table }) {
  const [puzzle, method, proof] = chapters.map(({ steps }) => html("p", {}, tell(steps[0].text)));
  const rows = table.map((row, index) =>
    html("tr", {}, ...row.map((text) => html(index ? "td" : "th", {}, tell(text)))),
  );
  byId("summary").replaceChildren(puzzle, method, html("table", {}, ...rows), proof);
}
