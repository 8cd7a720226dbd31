//! One run of the program on one input, and the verdict.

use std::time::Duration;

use super::limits::{Amount, megabytes, seconds};
use super::output::{Crash, End, Limits, MAX_OUTPUT, Output};
use super::verdict::Verdict;
use crate::base::messages::{messages, printable, shortened};
use crate::board::Board;
use crate::verify::cases::Input;

const MAX_CODE_CHARS: usize = 160;

#[derive(Clone, Debug)]
pub(crate) struct Run {
    pub(crate) input: Input,
    pub(crate) output: Output,
    pub(super) limits: Limits,
    pub(crate) verdict: Verdict,
}

impl Run {
    pub(super) fn new(input: Input, output: Output, limits: Limits) -> Self {
        let printed = output.stdout.trim();
        let digits = printed.strip_prefix('-').unwrap_or(printed);
        let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let verdict = match output.end {
            End::Success if printed == input.expected.to_string() => Verdict::Accepted,
            End::Success if is_integer && printed.parse() != Ok(input.expected) => {
                Verdict::WrongAnswer
            }
            End::Success => Verdict::PresentationError,
            End::Crash(_) => Verdict::RuntimeError,
            End::OverTime | End::Idle | End::Cancelled => Verdict::TimeLimit,
            End::OverMemory => Verdict::MemoryLimit,
            End::OverOutput => Verdict::OutputLimit,
        };
        Self { input, output, limits, verdict }
    }

    pub(super) fn board(&self) -> &Board {
        &self.input.board
    }

    pub(super) fn has_passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether it ended by itself, but not with the right count. A smaller board may show that too.
    pub(super) fn is_wrong(&self) -> bool {
        !self.has_passed() && self.output.end.is_own()
    }

    pub(super) fn is_like(&self, other: &Self) -> bool {
        self.verdict == other.verdict && self.output.stdout.trim() == other.output.stdout.trim()
    }

    /// How long it kept the user waiting, on an idle machine.
    pub(super) fn cost(&self) -> Duration {
        self.output.time + self.output.idle_time
    }

    /// Time enough for another run like this one.
    pub(super) fn patient_time(&self) -> Duration {
        Duration::from_secs(1) + 3 * self.output.time
    }

    /// The one number that the program printed before it ended well.
    pub(super) fn answer(&self) -> Option<i128> {
        let is_count = matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        self.output.stdout.trim().parse().ok().filter(|_| is_count)
    }

    /// The output, if it is short enough for a sentence.
    fn brief_output(&self) -> Option<String> {
        let output = self.output.stdout.trim();
        (!output.contains('\n') && shortened(output) == printable(output))
            .then(|| printable(output))
    }

    pub(super) fn behavior(&self) -> Behavior {
        match self.output.end {
            End::Success => match self.brief_output() {
                Some(output) if output.is_empty() => Behavior::PrintedNothing,
                Some(output) => Behavior::Printed { output },
                None => Behavior::PrintedMore { start: shortened(self.output.stdout.trim()) },
            },
            End::Crash(crash) => Behavior::Crashed { crash },
            End::OverTime | End::Cancelled => {
                Behavior::OverTime { time: seconds(self.limits.time) }
            }
            End::Idle => Behavior::Idle { time: seconds(self.limits.idle_time()) },
            End::OverMemory => Behavior::OverMemory { memory: megabytes(self.limits.memory) },
            End::OverOutput => Behavior::OverOutput { output: megabytes(MAX_OUTPUT) },
        }
    }
}

/// A line of a program, or of its output, cut to a sane width and safe for the terminal.
pub(super) fn code_line(line: &str) -> String {
    let line = line.trim_end().replace('\t', "    ");
    let start: String = line.chars().take(MAX_CODE_CHARS).collect();
    printable(&start) + if start.len() < line.len() { "…" } else { "" }
}

messages!(
    /// What a program did in one run. In English it follows "the program".
    Behavior {
        Printed { output: String } => "printed {output}", "{output}{output:을|를} 출력했습니다";
        PrintedNothing => "printed nothing", "아무것도 출력하지 않았습니다";
        PrintedMore { start: String } => "printed `{start}`", "`{start}`{start:을|를} 출력했습니다";
        Crashed { crash: Crash } => "ended with {crash}", "비정상 종료했습니다({crash})";
        OverTime { time: Amount } => "used more than {time} of processor time",
            "CPU 시간 {time} 안에 끝나지 않았습니다";
        Idle { time: Amount } => "slept or waited for more than {time}", "{time} 넘게 아무 계산도 하지 않고 멈춰 있었습니다";
        OverMemory { memory: Amount } => "needed more than {memory}", "메모리를 {memory} 넘게 썼습니다";
        OverOutput { output: Amount } => "wrote more than {output}", "{output} 넘게 출력했습니다";
    }
);
