//! The judge's report for a person.

use anstyle::Style;

use super::limits::{megabytes, seconds};
use super::report::{CaseLabel, Counterexample, Finding, Report, Role};
use super::settings::Settings;
use super::trial::Trial;
use super::verdict::Verdict;
use crate::messages::catalog::judge::{Behavior, Headline, Section, Summary};
use crate::messages::{Language, Say, Text, printable};
use crate::output::picture::Picture;
use crate::output::wrapped;
use crate::solve::solve;

/// An `AC` on fewer cases says so.
const FEW_CASES: usize = 50;
/// A longer input is not printed.
const MAX_INPUT_BYTES: usize = 4096;
const QUOTED_LINES: usize = 8;
const COMPILER_LINES: usize = 40;
const QUOTED_WIDTH: usize = 160;
const BOLD: Style = Style::new().bold();

impl Report {
    /// `command` is the one that repeats the run.
    pub(crate) fn text(
        &self,
        settings: &Settings<'_>,
        command: &str,
        language: Language,
    ) -> String {
        let mut page = Page { text: String::new(), language };
        let style = self.verdict.style();
        let verdict =
            format!("{style}{}: {}{style:#}", self.verdict.code(), self.verdict.say(language));
        page.line(&self.headline(verdict, settings));
        if self.verdict == Verdict::Accepted && self.cases_run < self.cases_planned {
            page.line(&wrapped(&Summary::RestLeftOut.say(language), ""));
        }
        for note in &self.build_notes {
            page.line(&wrapped(&note.say(language), ""));
        }
        if let Some(output) = &self.compiler_output {
            output.lines().take(COMPILER_LINES).for_each(|line| page.quote(line));
            return page.text;
        }
        self.counterexamples.iter().for_each(|example| page.counterexample(example));
        self.explanation(&mut page);
        self.summary(&mut page, settings, command);
        page.text
    }

    fn headline(&self, verdict: String, settings: &Settings<'_>) -> Headline {
        match (&self.failed_case, self.weakness(settings)) {
            _ if self.compiler_output.is_some() => Headline::Bare { verdict },
            (Some(CaseLabel { number, name, .. }), _) => Headline::OnCase {
                verdict,
                number: *number,
                planned: self.cases_planned,
                name: name.clone(),
            },
            (None, Some(weakness)) => Headline::But { verdict, weakness: Box::new(weakness) },
            (None, None) => Headline::Cases { verdict, cases: self.cases_run },
        }
    }

    /// Why an `AC` means less than it seems to.
    pub(super) fn weakness(&self, settings: &Settings<'_>) -> Option<Headline> {
        let (cases, planned) = (self.cases_run, self.cases_planned);
        match settings.plan.max_side {
            _ if self.verdict != Verdict::Accepted => None,
            _ if cases < planned => Some(Headline::OnlySome { cases, planned }),
            _ if cases < FEW_CASES => Some(Headline::OnlyFew { cases }),
            side @ ..=2 => Some(Headline::OnlyTiny { side }),
            _ => None,
        }
    }

    fn explanation(&self, page: &mut Page) {
        for finding in &self.evidence {
            page.finding(&Section::Evidence { id: finding.id }, finding);
        }
        if let Some(finding) = &self.diagnosis {
            page.finding(&Section::Diagnosis { id: finding.id }, finding);
        }
        if let Some(finding) = &self.observation {
            page.finding(&Section::Seen, finding);
        }
        if !self.advice.is_empty() {
            page.title(&Section::Advice);
            self.advice.iter().for_each(|advice| page.paragraph(advice));
        }
    }

    fn summary(&self, page: &mut Page, settings: &Settings<'_>, command: &str) {
        if self.verdict != Verdict::Accepted {
            page.line("");
            page.line(&Summary::Repeat { command: command.into() });
        }
        settings.limits.describe().iter().for_each(|limit| page.line(limit));
        if let Some((CaseLabel { name, side, .. }, time)) = self.slowest.clone() {
            let slowest = Summary::Slowest { name, side, time: seconds(time) };
            page.line(&match self.most_memory.map(megabytes) {
                Some(memory) => Summary::AndMemory { slowest: Box::new(slowest), memory },
                None => slowest,
            });
        }
    }
}

struct Page {
    text: String,
    language: Language,
}

impl Page {
    fn line(&mut self, message: &(impl Say + ?Sized)) {
        self.text.extend([&message.say(self.language), "\n"]);
    }

    fn title(&mut self, title: &Section) {
        self.line(&format!("\n{BOLD}{}{BOLD:#}", title.say(self.language)));
    }

    fn paragraph(&mut self, message: &impl Say) {
        self.line(&wrapped(&message.say(self.language), "  "));
    }

    fn finding(&mut self, title: &Section, finding: &Finding) {
        self.title(title);
        self.paragraph(&finding.text());
        finding.exhibit.iter().for_each(|exhibit| self.line(exhibit));
    }

    fn counterexample(&mut self, Counterexample { trial, role }: &Counterexample) {
        self.title(&match role.clone() {
            Role::Shrunk { min_side: 1, .. } => Section::Smallest,
            Role::Shrunk { .. } => Section::SmallestLarger,
            Role::Stopped(CaseLabel { number, name, .. }) => {
                Section::StoppedCase { code: trial.verdict.code(), number, name }
            }
        });
        if matches!(role, Role::Shrunk { stopped_early: true, .. }) {
            self.line(&Section::StoppedEarly);
        }
        let Trial { input, run, .. } = trial;
        self.line("");
        match input.text() {
            text if text.len() <= MAX_INPUT_BYTES => text.lines().for_each(|line| self.line(line)),
            _ => self.line(&Section::TooLongToPrint { side: input.side() }),
        }
        self.line("");

        let (expected, behavior) = (input.expected, trial.behavior());
        let is_told = matches!(behavior, Behavior::Printed { .. });
        self.line(&Section::Expected { expected, behavior });
        if let Some(picture) = best_placement(trial) {
            self.line(&Section::BestPlacement);
            self.line(&picture);
        }
        if !is_told {
            self.last_lines(&Section::EndOfOutput, &run.stdout);
        }
        self.last_lines(&Section::EndOfErrors, &run.stderr);
    }

    fn last_lines(&mut self, title: &Section, text: &str) {
        let lines: Vec<_> = text.trim_end().lines().collect();
        // A stack trace may put its cause first.
        let cut = lines.len().saturating_sub(QUOTED_LINES);
        if !lines.is_empty() {
            self.line(title);
        }
        let (head, tail) = lines.split_at(cut);
        let cause = head.iter().rfind(|line| !line.starts_with([' ', '\t']) && is_cause(line));
        if let Some(cause) = cause.filter(|_| !tail.iter().any(|line| is_cause(line))) {
            self.quote(cause);
            self.quote("…");
        }
        for line in tail {
            self.quote(line);
        }
    }

    /// A program's words, cut to a sane width and safe for the terminal.
    fn quote(&mut self, line: &str) {
        let mut chars = line.chars().map(|c| if c == '\t' { ' ' } else { c });
        let start: String = chars.by_ref().take(QUOTED_WIDTH).collect();
        self.line(&format!(
            "  | {}{}",
            printable(&start),
            if chars.next().is_some() { "…" } else { "" }
        ));
    }
}

fn is_cause(line: &str) -> bool {
    ["Error", "Exception", "panic"].iter().any(|word| line.contains(word))
}

fn best_placement(trial: &Trial) -> Option<Text> {
    let best = solve(trial.board()).ok().filter(|best| best.count() > 0)?;
    Some(Picture::new(trial.board()).pieces(best.placement()).captioned(""))
}
