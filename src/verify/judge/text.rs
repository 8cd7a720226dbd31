//! The judge's report for a person.

use anstyle::Style;

use super::finding::{Finding, code_line};
use super::limits::{Amount, megabytes, seconds};
use super::report::{CaseLabel, Counterexample, Insight, Report, Role};
use super::subject::Settings;
use super::trial::{Behavior, Trial};
use super::verdict::Verdict;
use crate::base::messages::{Language, Say, Text, messages};
use crate::formats::write::picture::Picture;
use crate::formats::write::text::wrapped;
use crate::solve::solve;

/// An `AC` on fewer cases says so.
const FEW_CASES: usize = 50;
/// A longer input is not printed.
const MAX_INPUT_BYTES: usize = 4096;
const QUOTED_LINES: usize = 8;
const COMPILER_LINES: usize = 40;
const BOLD: Style = Style::new().bold();

impl Report {
    /// `command` is the one that repeats the run.
    pub(crate) fn text(
        &self,
        settings: &Settings<'_>,
        command: Option<&str>,
        language: Language,
    ) -> String {
        let mut page = Page { text: String::new(), language };
        let style = self.verdict.style();
        let verdict =
            format!("{style}{}: {}{style:#}", self.verdict.code(), self.verdict.say(language));
        page.line(&self.headline(verdict, settings));
        if self.verdict == Verdict::Accepted && self.cases_run < self.cases_planned {
            page.paragraph(&Summary::RestLeftOut, "");
        }
        for note in &self.build_notes {
            page.paragraph(note, "");
        }
        if let Some(output) = &self.compiler_output {
            output.lines().take(COMPILER_LINES).for_each(|line| page.quote(line));
            return page.text;
        }
        self.counterexamples.iter().for_each(|example| page.counterexample(example));
        self.explanation(&mut page);
        if let Some(finding) = &self.unrepaired {
            page.line("");
            page.paragraph(&finding.text(), "");
        }
        self.summary(&mut page, settings, command);
        if self.may_be_repaired {
            page.paragraph(&Summary::TryRepair, "");
        }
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
        let line = self.evidence.iter().find_map(|finding| finding.line);
        match settings.plan.max_side {
            _ if self.verdict != Verdict::Accepted => None,
            _ if line.is_some() => line.map(|line| Headline::Unsafe { line }),
            _ if cases < planned => Some(Headline::OnlySome { cases, planned }),
            _ if cases < FEW_CASES => Some(Headline::OnlyFew { cases }),
            side @ ..=2 => Some(Headline::OnlyTiny { side }),
            _ => None,
        }
    }

    fn explanation(&self, page: &mut Page) {
        let mut last_title = None;
        for finding in self.shown() {
            let is_diagnosis = self.diagnosis.as_ref().is_some_and(|it| it.id == finding.id);
            let title = match finding.line {
                Some(line) if last_title.is_none() => Section::Line { line },
                _ if is_diagnosis => Section::Diagnosis,
                _ => Section::Measured,
            };
            if last_title.replace(title.clone()).as_ref() != Some(&title) {
                page.title(&title);
            }
            page.finding(finding);
        }
        let (title, rows) = match &self.insight {
            Some(Insight::Calls(trace)) => (Section::Calls, &trace.tree()),
            Some(Insight::FromOutside(rows)) => (Section::NoCalls, rows),
            None => return,
        };
        page.title(&title);
        for row in rows {
            page.line(row);
        }
    }

    fn summary(&self, page: &mut Page, settings: &Settings<'_>, command: Option<&str>) {
        if !self.shown().is_empty() {
            page.line("");
        }
        if let Some(command) = command.filter(|_| self.verdict != Verdict::Accepted) {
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

    fn paragraph(&mut self, message: &impl Say, indent: &str) {
        self.line(&wrapped_around_cells(&message.say(self.language), indent));
    }

    fn finding(&mut self, finding: &Finding) {
        self.paragraph(&finding.text(), "  ");
        finding.exhibit.iter().for_each(|exhibit| self.line(exhibit));
        finding.advice.iter().for_each(|advice| self.paragraph(advice, "  "));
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
        self.line(&if trial.answer().is_some() {
            Section::Expected { expected, behavior }
        } else {
            Section::NoCount { expected, behavior }
        });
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

    fn quote(&mut self, line: &str) {
        self.line(&format!("  | {}", code_line(line)));
    }
}

/// No line ends inside a cell such as (1, 1): its space is one that does not break.
fn wrapped_around_cells(text: &str, indent: &str) -> String {
    let joined = text.split_inclusive(' ').map(|word| {
        let row = word.rsplit_once('(').and_then(|(_, rest)| rest.strip_suffix(", "));
        let opens_cell = row.is_some_and(|row| row.parse::<u32>().is_ok());
        if opens_cell { word.replace(' ', "\u{a0}") } else { word.into() }
    });
    wrapped(&joined.collect::<String>(), indent).replace('\u{a0}', " ")
}

fn is_cause(line: &str) -> bool {
    ["Error", "Exception", "panic"].iter().any(|word| line.contains(word))
}

fn best_placement(trial: &Trial) -> Option<Text> {
    let best = solve(trial.board()).ok().filter(|best| best.count() > 0)?;
    Some(Picture::new(trial.board()).pieces(best.placement()).captioned(""))
}

messages!(
    /// The first line.
    Headline {
        Bare { verdict: String } => "{verdict}", "{verdict}";
        Cases { verdict: String, cases: usize } => "{verdict}, {cases} cases",
            "{verdict} (테스트 케이스 {cases}개)";
        OnCase { verdict: String, number: usize, planned: usize, name: String } =>
            "{verdict} on case {number} of {planned} ({name})",
            "{verdict} (테스트 케이스 {planned}개 중 {number}번, {name})";
        But { verdict: String, weakness: Box<Headline> } => "{verdict}, but {weakness}",
            "{verdict}. 다만 {weakness}";
        OnlySome { cases: usize, planned: usize } => "on only {cases} of {planned} cases",
            "테스트 케이스 {planned}개 중 {cases}개만 실행했습니다";
        OnlyFew { cases: usize } => "on only {cases} {cases:case|cases}",
            "테스트 케이스가 {cases}개뿐입니다";
        Unsafe { line: usize } => "a sanitizer reports line {line}",
            "새니타이저가 {line}번째 줄에서 문제를 찾았습니다";
        OnlyTiny { side: u32 } => "on only boards up to N={side}", "N={side} 이하의 판만 실행했습니다";
    }
);

messages!(
    /// Titles, and the lines around a failing input.
    Section {
        Smallest => "The smallest failing input found:", "찾아낸 가장 작은 반례:";
        SmallestLarger => "The smallest with N >= 2:", "N이 2 이상인 가장 작은 반례:";
        StoppedCase { code: &'static str, number: usize, name: String } =>
            "The input of case {number} ({name}), which gets {code}:",
            "{code} 판정을 받은 {number}번 케이스({name})의 입력:";
        StoppedEarly => "(Shrinking stopped early, so a smaller one may exist.)",
            "(반례 줄이기를 도중에 멈췄으므로 더 작은 반례가 있을 수 있습니다.)";
        TooLongToPrint { side: u32 } => "(N={side} is too long to print; --save DIR writes it to a file.)",
            "(N={side}{side:이라서|라서} 너무 길어 생략합니다. --save DIR로 파일에 저장할 수 있습니다.)";
        Expected { expected: usize, behavior: Behavior } =>
            "Expected {expected}, but the program {behavior}", "정답은 {expected}인데 {behavior}.";
        NoCount { expected: usize, behavior: Behavior } =>
            "The program {behavior}. The answer is {expected}.",
            "프로그램이 {behavior}. 이 판의 정답은 {expected}입니다.";
        BestPlacement => "A best placement:", "이렇게 놓으면 가장 많이 놓을 수 있습니다:";
        EndOfOutput => "The end of its output:", "출력의 끝부분:";
        EndOfErrors => "The end of its standard error:", "표준 에러의 끝부분:";
        Line { line: usize } => "Look at line {line}:", "{line}번째 줄을 보세요:";
        Calls => "Its recursive calls on the first board above, and what they change:",
            "위의 첫 반례에서 일어난 재귀 호출과 그때 바뀐 값:";
        NoCalls => "No calls were traced (that takes recursion in Python). Seen from outside:",
            "호출 추적은 Python의 재귀 함수에만 쓸 수 있어, 대신 반례에서 칸을 하나씩 빼 보았습니다:";
        Diagnosis => "A mistake that fits every output:", "모든 출력과 들어맞는 실수:";
        Measured => "What more runs showed:", "더 실행해 보고 알아낸 것:";
    }
);

messages!(
    /// The last lines.
    Summary {
        RestLeftOut => "The program is so slow that the rest were left out; a higher --time-limit runs more.",
            "프로그램이 느려서 나머지는 건너뛰었습니다. --time-limit을 늘리면 더 많이 실행합니다.";
        TryRepair => "To search for the faulty line, add --repair. It gives the fix away.",
            "틀린 줄을 찾아보려면 --repair를 붙이세요. 고치는 방법까지 그대로 알려 줍니다.";
        Repeat { command: String } => "To repeat: {command}", "다시 실행하려면: {command}";
        Slowest { name: String, side: u32, time: Amount } => "Slowest case: {name}, N={side}, {time}",
            "가장 느린 케이스: {name}, N={side}, {time}";
        AndMemory { slowest: Box<Summary>, memory: Amount } => "{slowest}; most memory: {memory}",
            "{slowest}. 최대 메모리: {memory}";
    }
);

#[cfg(test)]
mod tests {
    #[test]
    fn no_line_ends_inside_a_cell() {
        for width in 60..80 {
            let text = format!("{} (10, 1), (2, 1)", "a".repeat(width));
            let wrapped = super::wrapped_around_cells(&text, "");
            assert!(wrapped.contains("(10, 1)") && wrapped.contains("(2, 1)"), "{wrapped}");
        }
    }
}
