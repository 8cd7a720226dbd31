// The code editor, on CodeMirror. `page/code/model.js` describes what the page asks of it.

import {
  indentWithTab,
  isolateHistory,
  redo,
  redoDepth,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { cpp } from "@codemirror/lang-cpp";
import { python } from "@codemirror/lang-python";
import { indentUnit, syntaxHighlighting } from "@codemirror/language";
import { Compartment } from "@codemirror/state";
import { Decoration, keymap, lineNumbers } from "@codemirror/view";
import { classHighlighter } from "@lezer/highlight";
import { EditorView, minimalSetup } from "codemirror";

/** @import { MakeEditor } from "../../teach/page/code/model.js" */

/** @type {Record<string, import("@codemirror/state").Extension>} */
const GRAMMARS = { python: python(), c: cpp(), cpp: cpp() };

/** @type {MakeEditor} */
function makeEditor(parent, doc, onChange) {
  const [grammar, marks] = [new Compartment(), new Compartment()];
  const view = new EditorView({
    parent,
    doc,
    extensions: [
      minimalSetup,
      lineNumbers(),
      indentUnit.of("    "),
      keymap.of([indentWithTab]),
      // The page's styles give the colors, for light and dark.
      syntaxHighlighting(classHighlighter),
      grammar.of([]),
      marks.of([]),
      EditorView.updateListener.of(({ docChanged, transactions }) => {
        if (docChanged) onChange(transactions.some((it) => it.isUserEvent("input.paste")));
      }),
    ],
  });
  let shown = "";
  return {
    text: () => view.state.doc.toString(),
    replace(insert) {
      const changes = { from: 0, to: view.state.doc.length, insert };
      view.dispatch({ changes, annotations: isolateHistory.of("full") });
    },
    show(language, number, label) {
      const wanted = [language, number, label].join();
      if (wanted === shown) return;
      shown = wanted;
      const line = number && number <= view.state.doc.lines ? view.state.doc.line(number) : null;
      const lit = Decoration.set(line ? Decoration.line({ class: "marked" }).range(line.from) : []);
      const named = EditorView.contentAttributes.of({ "aria-label": label });
      view.dispatch({
        effects: [
          grammar.reconfigure(GRAMMARS[language] ?? []),
          marks.reconfigure([EditorView.decorations.of(lit), named]),
        ],
      });
      // Only the editor scrolls, so that the button under a finger stays where it is.
      const { scrollDOM } = view;
      if (line) scrollDOM.scrollTo(0, view.lineBlockAt(line.from).top - scrollDOM.clientHeight / 2);
    },
    travel: (direction) => (direction === "undo" ? undo : redo)(view),
    trail: () => ({ undo: undoDepth(view.state) > 0, redo: redoDepth(view.state) > 0 }),
  };
}

Object.assign(globalThis, { makeEditor });
