//! The judge's report for the page, in both languages. `page/code/model.js` describes it.

use std::time::Duration;

use serde_json::{Value, json};

use super::Report;
use super::exhibit::{COMPILER_LINES, bars, diff, last_words};
use crate::base::messages::Text;
use crate::board::Cell;
use crate::verify::judge::evidence::{Evidence, Exhibit};
use crate::verify::judge::run::code_line;

impl Report {
    pub(crate) fn view(&self, limit: Duration) -> Value {
        let evidence = |evidence: &Evidence| {
            let Evidence { id, text, line, exhibit, .. } = evidence;
            let mut view = json!({"id": id, "text": text, "line": line});
            match exhibit {
                Some(Exhibit::Growth(points)) => view["bars"] = json!(bars(points, limit)),
                Some(Exhibit::Edit { old, new }) => {
                    (view["diff"], view["patched"]) = (json!(diff(old, new, 1)), json!(new));
                }
                _ => {}
            }
            view
        };
        let failure = self.failure().zip(self.observation()).map(|(run, observation)| {
            let board = run.board();
            let symbol = |row, col| board.square(Cell { row, col }).map(crate::Square::symbol);
            let row = |row| (0..board.cols()).filter_map(|col| symbol(row, col)).collect::<String>();
            let words = last_words(run).into_iter().map(|(title, lines)| {
                json!({"title": Text::of(&title), "lines": lines.into_iter().map(code_line).collect::<Value>()})
            });
            json!({
                "squares": (0..board.rows()).map(row).collect::<Value>(),
                "input": run.input.text(),
                "id": observation.id,
                "text": observation.text,
                "words": words.collect::<Value>(),
            })
        });
        let compiler = self.compiler_output.iter().flat_map(|output| output.lines());
        json!({
            "verdict": self.verdict.code(),
            "title": Text::of(&self.verdict),
            "extent": self.extent().as_ref().map(Text::of),
            "notes": self.build_notes,
            "compiler": compiler.take(COMPILER_LINES).map(code_line).collect::<Value>(),
            "failure": failure,
            "evidence": self.shown().into_iter().map(evidence).collect::<Value>(),
            "advice": self.advice(),
            "steps": self.trace.as_ref().map_or(&[][..], |trace| &trace.steps),
            "mayBeRepaired": self.may_be_repaired,
            "repair": self.evidence.iter().find(|it| it.id.ends_with("repair")).map(evidence),
        })
    }
}
