//! One run of the program on one input, and the verdict.

use super::limits::{Amount, megabytes, seconds};
use super::outcome::{Crash, End, Limits, MAX_OUTPUT, Run};
use super::verdict::Verdict;
use crate::base::messages::{messages, printable, shortened};
use crate::board::Board;
use crate::verify::cases::Input;

#[derive(Clone, Debug)]
pub(crate) struct Trial {
    pub(crate) input: Input,
    pub(super) run: Run,
    pub(super) limits: Limits,
    pub(super) verdict: Verdict,
}

impl Trial {
    pub(super) fn new(input: Input, run: Run, limits: Limits) -> Self {
        let output = run.stdout.trim();
        let digits = output.strip_prefix('-').unwrap_or(output);
        let is_integer = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
        let verdict = match run.end {
            End::Success if output == input.expected.to_string() => Verdict::Accepted,
            End::Success if is_integer && output.parse() != Ok(input.expected) => {
                Verdict::WrongAnswer
            }
            End::Success => Verdict::PresentationError,
            End::Crash(_) => Verdict::RuntimeError,
            End::OverTime | End::Idle | End::Cancelled => Verdict::TimeLimit,
            End::OverMemory => Verdict::MemoryLimit,
            End::OverOutput => Verdict::OutputLimit,
        };
        Self { input, run, limits, verdict }
    }

    pub(super) fn board(&self) -> &Board {
        &self.input.board
    }

    pub(super) fn has_passed(&self) -> bool {
        self.verdict == Verdict::Accepted
    }

    /// Whether it passed a limit, and so says nothing about the program's logic.
    pub(super) fn was_stopped(&self) -> bool {
        !self.run.end.is_own()
    }

    /// Whether it ended by itself, but not with the right count. A smaller board may show that too.
    pub(super) fn is_wrong(&self) -> bool {
        !self.has_passed() && !self.was_stopped()
    }

    /// The one number that the program printed before it ended well.
    pub(super) fn answer(&self) -> Option<i128> {
        let is_count = matches!(self.verdict, Verdict::Accepted | Verdict::WrongAnswer);
        self.run.stdout.trim().parse().ok().filter(|_| is_count)
    }

    /// The output, if it is short enough for a sentence.
    pub(super) fn brief_output(&self) -> Option<String> {
        let output = self.run.stdout.trim();
        (!output.contains('\n') && shortened(output) == printable(output))
            .then(|| printable(output))
    }

    pub(super) fn behavior(&self) -> Behavior {
        match self.run.end {
            End::Success => match self.brief_output() {
                Some(output) if output.is_empty() => Behavior::PrintedNothing,
                Some(output) => Behavior::Printed { output },
                None => Behavior::PrintedMore { start: shortened(self.run.stdout.trim()) },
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
