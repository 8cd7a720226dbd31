//! A report in a sentence or two, for the table of a class.

use super::evidence::SEARCH;
use super::finding::code_line;
use super::report::Report;
use super::subject::Settings;
use super::trial::{Behavior, Trial};
use super::verdict::Verdict;
use crate::base::messages::{Language, Say, Text, messages};

/// A longer input is described, and not quoted.
const MAX_QUOTED_BYTES: usize = 64;

impl Report {
    /// The id of the most exact thing that is known, and what a teacher can act on: the failing
    /// board, and the line or the mistake.
    pub(crate) fn cause(
        &self,
        settings: &Settings<'_>,
        language: Language,
    ) -> (&'static str, String) {
        let exact = self.evidence.iter().find(|finding| finding.is_exact());
        let named = exact.or(self.diagnosis.as_ref());
        let probed = self.evidence.iter().find(|finding| finding.id != SEARCH);
        let counted = probed.filter(|_| self.verdict == Verdict::WrongAnswer);
        let id = named.or(counted).or(self.observation.as_ref()).map_or("", |finding| finding.id);

        let mut parts =
            Vec::from_iter(self.failing_trials().next().map(|it| Text::of(&failure(it))));
        parts.extend(
            named.map(|finding| finding.sentences[0].clone()).or(self.advice().map(Text::of)),
        );
        if parts.is_empty() {
            parts.extend(self.weakness(settings).as_ref().map(Text::of));
            parts.extend(self.build_notes.iter().cloned());
            let error = self.compiler_output.as_deref().and_then(first_error);
            parts.extend(error.map(|error| Text::of(&code_line(error))));
        }
        (id, Text::joined(&parts, " ").say(language))
    }
}

fn failure(trial: &Trial) -> Cause {
    let (text, expected, behavior) = (trial.input.text(), trial.input.expected, trial.behavior());
    if text.len() > MAX_QUOTED_BYTES {
        let (side, cells) = (trial.input.side(), trial.board().allowed_count());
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
