//! The judge's report for a person.

use anstyle::Style;

use super::evidence::SEARCH;
use super::limits::{Amount, megabytes, seconds};
use super::report::{CaseLabel, Counterexample, Finding, Report, Role};
use super::reruns::{SANITIZER, UNSTABLE};
use super::subject::Settings;
use super::trial::{Behavior, Trial};
use super::verdict::Verdict;
use crate::base::messages::{Language, Say, Text, messages, printable};
use crate::formats::write::picture::Picture;
use crate::formats::write::text::wrapped;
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

    /// The id and the text of the most exact thing that is known.
    pub(crate) fn cause(
        &self,
        settings: &Settings<'_>,
        language: Language,
    ) -> (&'static str, String) {
        let evidence = |id| self.evidence.iter().find(|finding| finding.id == id);
        let probed = self.evidence.iter().find(|finding| finding.id != SEARCH);
        let finding = (evidence(SANITIZER).or(self.diagnosis.as_ref()).or(evidence(UNSTABLE)))
            .or(probed.filter(|_| self.verdict == Verdict::WrongAnswer))
            .or(self.observation.as_ref());
        if let Some(finding) = finding {
            return (finding.id, finding.text().say(language));
        }
        let output = self.compiler_output.as_deref().unwrap_or_default();
        let error = output.lines().find(|line| line.to_lowercase().contains("error"));
        let error = error.or(output.lines().find(|line| !line.starts_with('#')));
        let error = error
            .map(|line| printable(&line.trim().chars().take(QUOTED_WIDTH).collect::<String>()));
        let weakness = self.weakness(settings).map(|weakness| weakness.say(language));
        let notes = self.build_notes.iter().map(|note| note.say(language));
        ("", weakness.into_iter().chain(notes).chain(error).collect::<Vec<_>>().join(" "))
    }

    /// Why an `AC` means less than it seems to.
    fn weakness(&self, settings: &Settings<'_>) -> Option<Headline> {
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

messages!(
    /// The first line.
    Headline {
        Bare { verdict: String } => "{verdict}", "{verdict}";
        Cases { verdict: String, cases: usize } => "{verdict}, {cases} cases",
            "{verdict} (테스트 케이스 {cases}개)";
        OnCase { verdict: String, number: usize, planned: usize, name: String } =>
            "{verdict} on case {number} of {planned} ({name})",
            "{verdict} (테스트 케이스 {planned}개 중 {number}번, {name})";
        But { verdict: String, weakness: Box<Headline> } => "{verdict}, but on {weakness}",
            "{verdict}. 다만 {weakness}";
        OnlySome { cases: usize, planned: usize } => "only {cases} of {planned} cases",
            "테스트 케이스 {planned}개 중 {cases}개만 실행했습니다";
        OnlyFew { cases: usize } => "only {cases} {cases:case|cases}",
            "테스트 케이스가 {cases}개뿐입니다";
        OnlyTiny { side: u32 } => "only boards up to N={side}", "N={side} 이하의 판만 실행했습니다";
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
            "Expected {expected}, but the program {behavior}", "정답은 {expected}인데 프로그램은 {behavior}";
        BestPlacement => "A best placement:", "최대 배치의 예:";
        EndOfOutput => "The end of its output:", "출력의 끝부분:";
        EndOfErrors => "The end of its standard error:", "표준 에러의 끝부분:";
        Evidence { id: &'static str } => "Evidence: {id}", "근거: {id}";
        Diagnosis { id: &'static str } => "Diagnosis: {id} (this fits every output)",
            "진단: {id} (모든 출력과 들어맞습니다)";
        Seen => "Over all runs:", "전체 실행 결과:";
        Advice => "Where to look:", "살펴볼 곳:";
    }
);

messages!(
    /// The last lines.
    Summary {
        RestLeftOut => "The program is so slow that the rest were left out; a higher --time-limit runs more.",
            "프로그램이 느려서 나머지는 건너뛰었습니다. --time-limit을 늘리면 더 많이 실행합니다.";
        Repeat { command: String } => "To repeat: {command}", "다시 실행하려면: {command}";
        Slowest { name: String, side: u32, time: Amount } => "Slowest case: {name}, N={side}, {time}",
            "가장 느린 케이스: {name}, N={side}, {time}";
        AndMemory { slowest: Box<Summary>, memory: Amount } => "{slowest}; most memory: {memory}",
            "{slowest}. 최대 메모리: {memory}";
    }
);
