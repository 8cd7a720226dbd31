// The parts of the page that are only words: labels, chapters, captions, pseudocode and tables.

import { byId, find, html, range, set, write } from "./dom.js";
import { stepsOf } from "./model.js";

/** @import { Language, Lesson } from "./model.js" */
/** @import { Scene } from "./scene.js" */
/** @import { Notice, State } from "./state/store.js" */
/** @import { Say } from "./words.js" */

export const MODES = ["lesson", "practice", "edit"];
const CODE_LINES = 8;
const OTHER_LANGUAGE = { en: "한국어", ko: "English" };

/**
 * @param {State} state
 * @param {Say} say
 */
export function writeLabels({ board, language, mode }, say) {
  set(document.documentElement, { lang: language });
  const title = [board.title, say("ui.title")].filter(Boolean).join(" · ");
  if (document.title !== title) document.title = title;
  write(set(byId("board-title"), { title: board.title ?? "" }), board.title ?? "");
  write(set(byId("language"), { lang: language === "en" ? "ko" : "en" }), OTHER_LANGUAGE[language]);
  for (const element of document.querySelectorAll("[data-say]")) {
    write(element, say(element.getAttribute("data-say") ?? ""));
  }
  for (const element of document.querySelectorAll("[data-label]")) {
    set(element, { "aria-label": say(element.getAttribute("data-label") ?? "") });
  }
  for (const name of MODES) set(byId(`mode-${name}`), { "aria-pressed": name === mode });
}

/**
 * @param {Scene} scene
 * @param {Say} say
 */
export function writeCaption({ caption, remark, tone, code }, say) {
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
 * @param {Language} language
 */
export function writePosition(lesson, position, language) {
  const [steps, tabs] = [stepsOf(lesson), byId("chapters")];
  // The buttons are kept, and with them the keyboard's focus.
  if (tabs.children.length !== lesson.chapters.length) {
    const tab = (/** @type {number} */ at) =>
      html("button", {}, html("b", {}, `${at + 1}`), html("span"));
    tabs.replaceChildren(...range(lesson.chapters.length).map(tab));
  }
  lesson.chapters.forEach((chapter, index) => {
    const title = chapter.title[language];
    write(tabs.children[index].children[1], title);
    set(tabs.children[index], {
      value: chapter.steps[0].id,
      "aria-label": `${index + 1}. ${title}`,
      "aria-current": chapter.steps.includes(steps[position]),
    });
  });
  const [text, scrubber] = [
    `${position + 1} / ${steps.length}`,
    find("scrubber", HTMLInputElement),
  ];
  set(scrubber, { max: steps.length - 1, "aria-valuetext": text }).valueAsNumber = position;
  write(byId("position"), text);
}

/**
 * The whole lesson on a board that is too large to draw.
 * @param {Lesson} lesson
 * @param {Language} language
 */
export function writeSummary({ chapters, table }, language) {
  const [puzzle, method, proof] = chapters.map(({ steps }) =>
    html("p", {}, steps[0].text[language]),
  );
  const rows = table.map((row, index) =>
    html("tr", {}, ...row.map((text) => html(index ? "td" : "th", {}, text[language]))),
  );
  byId("summary").replaceChildren(puzzle, method, html("table", {}, ...rows), proof);
}

/**
 * Fills one of the boxes for messages, or hides it.
 * @param {string} id
 * @param {Notice | null} notice
 * @param {Language} language
 * @param {Say} say
 */
export function writeNotice(id, notice, language, say) {
  const isNew = byId(id).hidden && notice !== null;
  byId(id).hidden = notice === null;
  write(byId(`${id}-title`), notice ? say(notice.key) : "");
  write(byId(`${id}-text`), notice?.details[language] ?? "");
  if (isNew) byId(id).scrollIntoView({ block: "nearest" });
}
