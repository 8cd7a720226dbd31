//! The judge's report for a terminal.

use std::time::Duration;

use anstyle::{AnsiColor, Style};

use super::Report;
use super::exhibit::{Bar, COMPILER_LINES, DiffRow, QUOTED_LINES, bars, diff, last_words};
use crate::base::messages::{Language, Say, Text, messages};
use crate::formats::write::picture::Picture;
use crate::formats::write::text::Column::{Left, Right};
use crate::formats::write::text::{aligned, wrapped};
use crate::verify::judge::evidence::{Evidence, Exhibit};
use crate::verify::judge::limits::{Amount, megabytes, seconds};
use crate::verify::judge::run::{Run, code_line};
use crate::verify::judge::runner::Settings;
use crate::verify::judge::trace::Trace;
use crate::verify::judge::verdict::Verdict;

const SCREEN_LINES: usize = 30;
/// A longer input is not printed.
const INPUT_LINES: usize = 13;
const INPUT_BYTES: usize = 1024;
const BOLD: Style = Style::new().bold();

impl Report {
    /// A report that a teacher hands back names no flag, since its reader `is_not_the_user`.
    pub(crate) fn text(
        &self,
        settings: &Settings<'_>,
        is_not_the_user: bool,
        language: Language,
    ) -> String {
        let write = |has_placement| {
            let mut page = Page { text: String::new(), language, settings, is_not_the_user };
            page.report(self, has_placement);
            page
        };
        let whole = Some(write(true)).filter(|page| page.text.lines().count() <= SCREEN_LINES);
        let mut page = whole.unwrap_or_else(|| write(false));
        match self.trace.as_ref().map(Trace::tree) {
            Some(rows) if rows.is_empty() => page.title(&Section::NoCalls),
            Some(rows) => {
                page.title(&Section::Calls);
                page.line(&Text::joined(&rows, "\n"));
            }
            None => {}
        }
        page.text
    }
}

struct Page<'a> {
    text: String,
    language: Language,
    settings: &'a Settings<'a>,
    is_not_the_user: bool,
}

impl Page<'_> {
    fn line(&mut self, message: &(impl Say + ?Sized)) {
        self.text.extend([&message.say(self.language), "\n"]);
    }

    fn title(&mut self, title: &Section) {
        self.line(&format!("\n{BOLD}{}{BOLD:#}", title.say(self.language)));
    }

    fn paragraph(&mut self, message: &impl Say) {
        self.line(&wrapped(&message.say(self.language), ""));
    }

    fn quote(&mut self, line: &str) {
        self.line(&format!("  | {}", code_line(line)));
    }

    fn report(&mut self, report: &Report, has_placement: bool) {
        let (style, code) = (report.verdict.style(), report.verdict.code());
        let verdict = format!("{style}{code}: {}{style:#}", report.verdict.say(self.language));
        match (
            report.extent(),
            report.failed_case.clone().filter(|_| self.settings.user_cases.is_some()),
        ) {
            (Some(extent), _) => {
                self.line(&Section::Accepted { verdict, extent: extent.say(self.language) });
            }
            (_, Some(name)) => self.line(&Section::OnFile { verdict, name }),
            _ => self.line(&verdict),
        }
        report.build_notes.iter().for_each(|note| self.paragraph(note));
        let compiler_lines = report.compiler_output.iter().flat_map(|output| output.lines());
        compiler_lines.take(COMPILER_LINES).for_each(|line| self.quote(line));
        self.counterexample(report, has_placement);
        report.shown().into_iter().for_each(|evidence| self.evidence(evidence));

        let unrepaired = report.evidence.iter().find(|evidence| evidence.id == "no-repair");
        let may_be_repaired = report.may_be_repaired && !self.is_not_the_user;
        let is_accepted = report.verdict == Verdict::Accepted;
        if report.advice().is_some() || unrepaired.is_some() || may_be_repaired {
            self.line("");
        }
        report.advice().iter().for_each(|advice| self.paragraph(advice));
        if let Some(evidence) = unrepaired {
            self.paragraph(&evidence.text);
        }
        if may_be_repaired {
            self.paragraph(&Section::TryRepair);
        } else if is_accepted {
            self.costs(report);
        }
    }

    fn counterexample(&mut self, report: &Report, has_placement: bool) {
        let (Some(example), Some(observation)) = (&report.counterexample, report.observation())
        else {
            return;
        };
        let run @ Run { input, .. } = &example.run;
        self.title(if example.is_smallest { &Section::Smallest } else { &Section::Failing });
        match input.text() {
            text if text.len() <= INPUT_BYTES && text.lines().count() <= INPUT_LINES => {
                self.line(&text);
            }
            _ => {
                let (side, cells) = (input.side(), input.board.allowed_count());
                self.line(&Section::TooLongToPrint { side, cells });
                if !self.is_not_the_user {
                    self.line(&Section::TrySave);
                }
            }
        }
        self.paragraph(&observation.text);
        if has_placement && run.answer().is_some() && input.expected > 0 {
            self.line(&Section::BestPlacement);
            self.line(&Picture::new(&input.board).pieces(&example.placement).captioned(""));
        }
        for (title, lines) in last_words(run) {
            self.line(&title);
            for line in lines {
                self.quote(line);
            }
        }
    }

    fn evidence(&mut self, evidence: &Evidence) {
        match evidence.line {
            Some(line) => self.title(&Section::Line { line }),
            None => self.line(""),
        }
        self.paragraph(&evidence.text);
        let limit = self.settings.limits.get().time;
        let exhibit = evidence.exhibit_text(limit, self.language).unwrap_or_default();
        let lines: Vec<_> = exhibit.lines().collect();
        lines.iter().take(QUOTED_LINES).for_each(|line| self.line(line));
        if lines.len() > QUOTED_LINES {
            self.line(&Section::MoreLines { count: lines.len() - QUOTED_LINES });
        }
    }

    /// What an accepted program took, beside what it may take.
    fn costs(&mut self, report: &Report) {
        let [time_limit, memory_limit] = self.settings.limits.describe();
        if let Some((case, time)) = &report.slowest {
            self.line(&Section::Slowest {
                side: case.side,
                time: seconds(*time),
                limit: time_limit,
            });
        }
        if let Some(memory) = report.most_memory.map(megabytes) {
            self.line(&Section::Memory { memory, limit: memory_limit });
        }
        let plan = self.settings.plan;
        if !self.is_not_the_user
            && self.settings.user_cases.is_none()
            && plan.max_side == plan.problem.max_side()
        {
            self.paragraph(&Section::TryLarger { side: 3 * plan.max_side });
        }
    }
}

impl Evidence {
    pub(super) fn exhibit_text(&self, limit: Duration, language: Language) -> Option<String> {
        Some(match self.exhibit.as_ref()? {
            Exhibit::Code(code) => format!("{:>5} | {}", self.line?, code_line(code)),
            Exhibit::Edit { old, new } => {
                let rows = Some(diff(old, new, 1)).filter(|rows| rows.len() <= QUOTED_LINES);
                let rows = rows.unwrap_or_else(|| diff(old, new, 0));
                rows.iter().map(diff_line).collect::<Vec<_>>().join("\n")
            }
            Exhibit::Growth(points) => {
                let rows = bars(points, limit).into_iter().map(|Bar { name, time, length }| {
                    let entries = [name.say(language), time.say(language), "#".repeat(length)];
                    format!("  {}", aligned(&entries, &[Left(6), Right(8), Left(0)]))
                });
                rows.collect::<Vec<_>>().join("\n") + &Section::Scale.say(language)
            }
        })
    }
}

fn diff_line(DiffRow { line, sign, code }: &DiffRow) -> String {
    let number = line.map(|line| line.to_string()).unwrap_or_default();
    let style = match sign {
        '-' => AnsiColor::Red.on_default(),
        '+' => AnsiColor::Green.on_default(),
        _ => Style::new(),
    };
    format!("{number:>5} {style}{}{style:#}", format!("{sign} {code}").trim_end())
}

messages!(
    Section {
        Accepted { verdict: String, extent: String } => "{verdict}, {extent}", "{verdict} ({extent})";
        OnFile { verdict: String, name: String } => "{verdict} on {name}", "{verdict} ({name})";
        Smallest => "The smallest failing input found:", "찾아낸 가장 작은 반례:";
        Failing => "The failing input:", "실패한 입력:";
        TooLongToPrint { side: u32, cells: u64 } =>
            "(It has N={side} and {cells} allowed {cells:cell|cells}, and is too long to print.)",
            "(놓을 수 있는 칸이 {cells}개인 N={side} 판이며, 너무 길어 생략합니다.)";
        TrySave => "(--save DIR writes it to a file.)", "(--save DIR로 파일에 저장할 수 있습니다.)";
        BestPlacement => "A best placement:", "이렇게 놓으면 가장 많이 놓을 수 있습니다:";
        Line { line: usize } => "Look at line {line}:", "{line}번째 줄을 보세요:";
        MoreLines { count: usize } => "      … and {count} more {count:line|lines}", "      … 외 {count}줄";
        Scale => "  (#### is ten times as long)", "  (#### 하나에 열 배)";
        Calls => "Its recursive calls on that board, and what they change:",
            "그 판에서 일어난 재귀 호출과 그때 바뀐 값:";
        NoCalls => "No calls were traced: that takes a recursive function in Python.",
            "추적한 호출이 없습니다. 호출 추적은 Python의 재귀 함수에만 쓸 수 있습니다.";
        TryRepair => "To search for the faulty line, add --repair. It gives the fix away.",
            "틀린 줄을 찾아보려면 --repair를 붙이세요. 고치는 방법까지 그대로 알려 줍니다.";
        Slowest { side: u32, time: Amount, limit: Amount } => "Slowest: {time} at N={side}. Limit: {limit}",
            "가장 느린 판: N={side}, {time}. 제한: {limit}";
        Memory { memory: Amount, limit: Amount } => "Most memory: {memory}. Limit: {limit}",
            "최대 메모리: {memory}. 제한: {limit}";
        TryLarger { side: u32 } => "To see where it stops scaling, size its tables by N and add --max-size {side}.",
            "어디까지 버티는지 보려면 배열 크기를 N에 맞추고 --max-size {side} 옵션을 붙이세요.";
    }
);
