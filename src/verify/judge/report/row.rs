//! A report in a sentence or two, for the table of a class.

use super::{Extent, Report};
use crate::base::messages::{Language, Say, Text, messages};
use crate::verify::judge::run::{Behavior, Run, code_line};

/// A longer input is described, and not quoted.
const MAX_QUOTED_BYTES: usize = 64;

impl Report {
    /// The id of the most exact thing that is known, and what a teacher can act on: the failing
    /// board, and the line or the mistake.
    pub(crate) fn cause(&self, language: Language) -> (&'static str, String) {
        let best = self.shown().into_iter().rfind(|evidence| evidence.id != "growth");
        let id = best.map(|evidence| evidence.id).or(self.observation().map(|it| it.id));
        let mut parts = Vec::from_iter(self.failure().map(|run| Text::of(&failure(run))));
        parts.extend(best.map(|evidence| evidence.text.clone()).or(self.advice()));
        if parts.is_empty() {
            let weakness = self.extent().filter(|it| !matches!(it, Extent::Whole { .. }));
            parts.extend(weakness.as_ref().map(Text::of));
            parts.extend(self.build_notes.iter().cloned());
            let error = self.compiler_output.as_deref().and_then(first_error);
            parts.extend(error.map(|error| Text::of(&code_line(error))));
        }
        (id.unwrap_or_default(), Text::joined(&parts, " ").say(language))
    }
}

fn failure(run: &Run) -> Cause {
    let (text, expected, behavior) = (run.input.text(), run.input.expected, run.behavior());
    if text.len() > MAX_QUOTED_BYTES {
        let (side, cells) = (run.input.side(), run.board().allowed_count());
        return Cause::OnLarge { side, cells, expected, behavior };
    }
    let input = code_line(&text.lines().collect::<Vec<_>>().join(" / "));
    Cause::OnInput { input, expected, behavior }
}

fn first_error(output: &str) -> Option<&str> {
    let error = output.lines().find(|line| line.to_lowercase().contains("error"));
    error.or(output.lines().find(|line| !line.starts_with('#'))).map(str::trim)
}

messages!(
    Cause {
        OnInput { input: String, expected: usize, behavior: Behavior } =>
            "On `{input}` (answer {expected}) it {behavior}.",
            "입력 `{input}`(정답 {expected})에서 {behavior}.";
        OnLarge { side: u32, cells: u64, expected: usize, behavior: Behavior } =>
            "On N={side} with {cells} allowed {cells:cell|cells} (answer {expected}) it {behavior}.",
            "놓을 수 있는 칸이 {cells}개인 N={side} 판(정답 {expected})에서 {behavior}.";
    }
);
