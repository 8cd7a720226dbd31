//! Holds a process to limits that do not depend on how busy the machine is.

use std::io;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::system::Process;
use crate::verify::judge::output::{Crash, End, Limits, Output};

/// How often a running process is looked at.
const TICK: Duration = Duration::from_millis(15);
/// A longer gap between two looks is our own delay, and says nothing about the process.
const LONGEST_TICK: Duration = Duration::from_millis(100);
/// Memory past the limit at which a process is killed. Endless recursion fills its stack first,
/// and so always ends in the same way.
const MEMORY_MARGIN: u64 = 16 << 20;

static INTERRUPTED: AtomicBool = AtomicBool::new(false);

/// Ends every run, now and later.
pub(crate) fn interrupt() {
    INTERRUPTED.store(true, Ordering::Relaxed);
}

pub(crate) fn is_interrupted() -> bool {
    INTERRUPTED.load(Ordering::Relaxed)
}

/// What a process and its descendants have used. A system leaves out what it can't tell.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Usage {
    pub(super) processor_time: Option<Duration>,
    /// In bytes, of the largest process.
    pub(super) peak_memory: Option<u64>,
    /// Whether any thread is running, or is held up only by a busy processor or disk.
    pub(super) is_runnable: Option<bool>,
}

/// Runs `command`, whose standard input is set, until it ends or `meter` stops it.
pub(super) fn run(
    command: &mut Command,
    capture: &Capture,
    meter: Meter<'_>,
) -> io::Result<Output> {
    command.stdout(capture.stdout.try_clone()?).stderr(capture.stderr.try_clone()?);
    let (mut meter, process) = (meter, Process::spawn(command)?);
    meter.watch(&process, |time| process.ends_within(time).then_some(()));
    let (crash, usage) = process.finish()?;
    meter.output(capture, crash, usage)
}

/// Adds up the looks at one run.
pub(super) struct Meter<'a> {
    limits: Limits,
    /// Any other reason to stop the run.
    check: &'a dyn Fn() -> Option<End>,
    /// The processor time that the process had used before this run.
    earlier: Duration,
    started: Instant,
    last_look: Instant,
    time: Duration,
    idle_time: Duration,
    memory: Option<u64>,
    stopped: Option<End>,
}

impl<'a> Meter<'a> {
    pub(super) fn new(limits: Limits, check: &'a dyn Fn() -> Option<End>) -> Self {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Self {
            limits,
            check,
            earlier: zero,
            started: now,
            last_look: now,
            time: zero,
            idle_time: zero,
            memory: None,
            stopped: None,
        }
    }

    pub(super) fn after(self, earlier: Duration) -> Self {
        Self { earlier, ..self }
    }

    /// Calls `wait`, which may take the time that it is given, until it has a result. A process
    /// that passes a limit first is killed.
    pub(super) fn watch<T>(
        &mut self,
        process: &Process,
        mut wait: impl FnMut(Duration) -> Option<T>,
    ) -> Option<T> {
        while self.stopped.is_none() {
            if let Some(result) = wait(TICK) {
                return Some(result);
            }
            self.record(process.usage());
            let interrupted = is_interrupted().then_some(End::Cancelled);
            self.stopped = interrupted.or_else(self.check).or_else(|| self.passed_limit());
        }
        process.kill();
        None
    }

    /// What came of the run, given how it ended and what it used in all.
    pub(super) fn output(
        mut self,
        capture: &Capture,
        crash: Option<Crash>,
        usage: Usage,
    ) -> io::Result<Output> {
        self.record(Usage { is_runnable: Some(true), ..usage });
        let end = match (self.stopped, crash) {
            (Some(End::Cancelled), _) => End::Cancelled,
            _ if capture.is_flooded() => End::OverOutput,
            (None, Some(crash @ (Crash::Segmentation | Crash::Abort))) => End::Crash(crash),
            _ if self.memory > Some(self.limits.memory) => End::OverMemory,
            (Some(end), _) => end,
            _ if self.time > self.limits.time => End::OverTime,
            (None, crash) => crash.map_or(End::Success, End::Crash),
        };
        let (Self { time, idle_time, memory, .. }, (stdout, stderr)) = (self, capture.texts()?);
        Ok(Output { end, stdout, stderr, time, idle_time, memory, ..Output::default() })
    }

    fn record(&mut self, usage: Usage) {
        let time = usage.processor_time.map(|time| time.saturating_sub(self.earlier));
        let time = time.unwrap_or_else(|| self.started.elapsed());
        if !usage.is_runnable.unwrap_or(time > self.time) {
            self.idle_time += self.last_look.elapsed().min(LONGEST_TICK);
        }
        self.last_look = Instant::now();
        self.time = self.time.max(time);
        self.memory = self.memory.max(usage.peak_memory);
    }

    fn passed_limit(&self) -> Option<End> {
        if self.memory > Some(self.limits.memory.saturating_add(MEMORY_MARGIN)) {
            Some(End::OverMemory)
        } else if self.time > self.limits.time {
            Some(End::OverTime)
        } else {
            (self.idle_time > self.limits.idle_time()).then_some(End::Idle)
        }
    }
}
