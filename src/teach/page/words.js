// The page's words. They come with each lesson, from the project's catalog.

/** @import { Language, Outline } from "./model.js" */

/**
 * @typedef {Record<string, string | number>} Fields
 * @typedef {(key: string, fields?: Fields) => string} Say
 */

/**
 * `{count}` becomes a field, and `{count:cell|cells}` the word that fits it.
 * @param {Outline} outline
 * @param {Language} language
 * @returns {Say}
 */
export function speaker({ words }, language) {
  return (key, fields = {}) =>
    words[key][language].replace(/\{(\w+)(?::([^|}]*)\|([^}]*))?\}/g, (_, name, one, many) => {
      const value = String(fields[name]);
      return one === undefined ? value : value === "1" ? one : many;
    });
}
