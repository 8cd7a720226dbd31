// The page's words, in the reader's language. They come with each lesson.

import { settings } from "./model.js";

/** @import { Language, Wording } from "./model.js" */

/** @typedef {Record<string, string | number>} Fields */

let { words, language: spoken } = settings.lesson;

/**
 * @param {Language} language
 * @param {Record<string, Wording>} newWords Without them, those of the board before go on serving.
 */
export function speak(language, newWords = words) {
  [spoken, words] = [language, newWords];
}

/** @param {Wording} wording */
export const tell = (wording) => wording[spoken];

/**
 * `{count}` becomes a field, and `{count:cell|cells}` the word that fits it.
 * @param {string} key
 * @param {Fields} fields
 */
export const say = (key, fields = {}) =>
  tell(words[key]).replace(/\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g, (_, name, one, many) => {
    const value = String(fields[name]);
    return one === undefined ? value : value === "1" ? one : many;
  });
