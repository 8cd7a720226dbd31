//! Runs one process under limits that do not depend on how busy the machine is.

use std::io;
use std::process::Command;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::thread;
use std::time::{Duration, Instant};

use super::capture::Capture;
use super::system::Process;
use crate::verify::judge::outcome::{Crash, End, Limits, MAX_OUTPUT, Run};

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

/// Runs `command`, whose standard input is set, until it ends, passes a limit or `is_cancelled`.
/// `kept_bytes` of each end of its output are kept.
pub(super) fn run(
    command: &mut Command,
    limits: Limits,
    kept_bytes: usize,
    is_cancelled: &(dyn Fn() -> bool + Sync),
) -> io::Result<Run> {
    let (stdout, stderr) = (Capture::new()?, Capture::new()?);
    let is_flooded = || stdout.len().max(stderr.len()) > MAX_OUTPUT;
    command.stdout(stdout.handle()?).stderr(stderr.handle()?);
    let mut meter = Meter::new();
    let process = Process::spawn(command)?;

    let (waited, stopped) = thread::scope(|scope| {
        let (running, has_ended) = mpsc::channel::<()>();
        let (meter, process) = (&mut meter, &process);
        let watcher = scope.spawn(move || {
            while has_ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout) {
                meter.record(process.usage());
                let end = if is_interrupted() || is_cancelled() {
                    Some(End::Cancelled)
                } else {
                    is_flooded().then_some(End::OverOutput).or(meter.passed_limit(limits))
                };
                if end.is_some() {
                    process.kill();
                    return end;
                }
            }
            None
        });
        let waited = process.wait();
        drop(running);
        (waited, watcher.join().expect("the watcher does not panic"))
    });
    let (crash, usage) = process.finish()?;
    waited?;
    meter.record(Usage { is_runnable: Some(true), ..usage });

    let end = match (stopped, crash) {
        (Some(End::Cancelled), _) => End::Cancelled,
        _ if is_flooded() => End::OverOutput,
        (None, Some(crash @ (Crash::Segmentation | Crash::Abort))) => End::Crash(crash),
        _ if meter.memory > Some(limits.memory) => End::OverMemory,
        (Some(end), _) => end,
        _ if meter.time > limits.time => End::OverTime,
        (None, crash) => crash.map_or(End::Success, End::Crash),
    };
    let Meter { time, idle_time, memory, .. } = meter;
    let (stdout, stderr) = (stdout.text(kept_bytes)?, stderr.text(kept_bytes)?);
    Ok(Run { end, stdout, stderr, time, idle_time, memory, written_file: None })
}

/// Adds up the looks at one process.
struct Meter {
    started: Instant,
    last_look: Instant,
    time: Duration,
    idle_time: Duration,
    memory: Option<u64>,
}

impl Meter {
    fn new() -> Self {
        let (now, zero) = (Instant::now(), Duration::ZERO);
        Self { started: now, last_look: now, time: zero, idle_time: zero, memory: None }
    }

    fn record(&mut self, usage: Usage) {
        let time = usage.processor_time.unwrap_or_else(|| self.started.elapsed());
        if !usage.is_runnable.unwrap_or(time > self.time) {
            self.idle_time += self.last_look.elapsed().min(LONGEST_TICK);
        }
        self.last_look = Instant::now();
        self.time = self.time.max(time);
        self.memory = self.memory.max(usage.peak_memory);
    }

    fn passed_limit(&self, limits: Limits) -> Option<End> {
        if self.memory > Some(limits.memory.saturating_add(MEMORY_MARGIN)) {
            Some(End::OverMemory)
        } else if self.time > limits.time {
            Some(End::OverTime)
        } else {
            (self.idle_time > limits.idle_time()).then_some(End::Idle)
        }
    }
}
