//! The limits of a run, and what came of it.

use std::time::Duration;

use crate::base::messages::wording;

/// A stream that brings more bytes than this is a flood.
pub(crate) const MAX_OUTPUT: u64 = 16 << 20;

#[derive(Clone, Copy, Debug)]
pub(crate) struct Limits {
    /// On the processor.
    pub(crate) time: Duration,
    /// Resident bytes.
    pub(crate) memory: u64,
}

impl Limits {
    /// How long a program may sleep or wait, by the clock.
    pub(crate) fn idle_time(self) -> Duration {
        self.time.saturating_add(Duration::from_secs(1))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(not(unix), allow(dead_code, reason = "Windows has no signals"))]
pub(crate) enum Crash {
    ExitCode(i64),
    /// A bad address, or a full stack.
    Segmentation,
    Abort,
    Arithmetic,
    Signal(i32),
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum End {
    #[default]
    Success,
    Crash(Crash),
    OverTime,
    /// It slept or waited for longer than [`Limits::idle_time`].
    Idle,
    OverMemory,
    OverOutput,
    /// Its result was no longer wanted.
    Cancelled,
}

impl End {
    /// Whether the program ended by itself.
    pub(crate) fn is_own(self) -> bool {
        matches!(self, Self::Success | Self::Crash(_))
    }
}

#[derive(Clone, Debug, Default)]
pub(crate) struct Output {
    pub(crate) end: End,
    pub(crate) stdout: String,
    pub(crate) stderr: String,
    /// On the processor, or by the clock where that is unknown.
    pub(crate) time: Duration,
    /// Asleep or waiting.
    pub(crate) idle_time: Duration,
    /// Unknown for a process that was brief, and smaller than we are.
    pub(crate) memory: Option<u64>,
    /// A file that it left in its folder, if it had a folder of its own.
    pub(crate) written_file: Option<String>,
    /// What the sanitizers report first, in a build that has them.
    pub(crate) violation: Option<Violation>,
    /// Whether it ran in an interpreter that was started before. Its time then lacks that start.
    pub(crate) was_warm: bool,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Violation {
    /// In the sanitizer's own words.
    pub(crate) what: String,
    pub(crate) line: usize,
}

impl Violation {
    pub(crate) fn is_past_a_table(&self) -> bool {
        ["out of bounds", "buffer-overflow"].iter().any(|words| self.what.contains(words))
    }
}

wording!(Crash {
    Self::ExitCode(code) => (code) "exit code {code}", "종료 코드 {code}";
    Self::Segmentation => "a segmentation fault", "세그멘테이션 오류";
    Self::Abort => "an abort", "abort 호출";
    Self::Arithmetic => "an arithmetic fault", "산술 오류";
    Self::Signal(number) => (number) "signal {number}", "시그널 {number}";
});
