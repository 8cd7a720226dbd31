// The student's code and its language, which this device keeps.

const STORAGE_KEY = "bishops-code";
/** @type {Record<string, string>} */
const ENDINGS = { py: "python", c: "c", cpp: "cpp", cc: "cpp", cxx: "cpp" };
const OTHER_MAIN = /static\s+(public\s+)?void\s+[mM]ain|\b(fn|fun|func)\s+main\b|console\.log\(/;

/** @returns {{text: string, language: string}} */
export function loadDraft() {
  try {
    const { text, language } = JSON.parse(localStorage.getItem(STORAGE_KEY) ?? "");
    return { text: String(text), language: String(language) };
  } catch {
    return { text: "", language: "python" };
  }
}

/** Says whether the browser took it. @type {(text: string, language: string) => boolean} */
export function saveDraft(text, language) {
  try {
    localStorage.setItem(STORAGE_KEY, JSON.stringify({ text, language }));
    return true;
  } catch {
    return false;
  }
}

/** C++ is tried as C too, so only a file's name picks C. @type {(text: string, name?: string) => string} */
export function languageOf(text, name = "") {
  const ending =
    name
      .replace(/\.txt$/, "")
      .split(".")
      .pop() ?? "";
  if (Object.hasOwn(ENDINGS, ending)) return ENDINGS[ending];
  if (/^\s*#\s*include\s*[<"]|\bint\s+main\s*\(/m.test(text)) return "cpp";
  return OTHER_MAIN.test(text) ? "other" : "python";
}
