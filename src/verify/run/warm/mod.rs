//! An interpreter that is started once, and then runs the program on many inputs.
//!
//! `serve.py`, `Serve.java` and [`launch`] are the other side. Each runs in a `run_dir`, and speaks in lines:
//!
//! | Line | Holds |
//! |---|---|
//! | When it is ready | Nothing |
//! | A request | The number of an edit, and the words of the program's command, parted by tabs |
//! | Its reply | The exit code or minus the signal. From a child process, also its microseconds and bytes, or 0 |
//!
//! An interpreter that ends instead of replying has ended the run in that way.

pub(crate) mod launch;

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, PipeWriter, Write};
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Duration;

use super::capture::Capture;
use super::process::{Meter, Usage};
use super::system::{Process, crash_by_signal};
use crate::verify::judge::output::{Crash, End, Limits, Output};

pub(super) const SERVE_PYTHON: [(&str, &str); 2] =
    [("serve.py", include_str!("serve.py")), ("execute.py", include_str!("execute.py"))];
pub(super) const SERVE_JAVA: &str = include_str!("Serve.java");

const START_LIMITS: Limits = Limits { time: Duration::from_secs(10), memory: u64::MAX };
/// The first run loads the libraries that the program uses, and gets this much more time.
const LOADING_TIME: Duration = Duration::from_secs(1);

pub(super) struct Interpreter {
    /// Until it has ended.
    process: Option<Process>,
    requests: PipeWriter,
    replies: Receiver<String>,
    /// The processor time of the children that it has run.
    children_time: Duration,
    has_run: bool,
}

impl Interpreter {
    pub(super) fn start(mut command: Command) -> io::Result<Self> {
        let ((stdin, requests), (reader, stdout)) = (io::pipe()?, io::pipe()?);
        let process = Process::spawn(command.stdin(stdin).stdout(stdout).stderr(Stdio::null()))?;
        drop(command);
        let (sender, replies) = mpsc::channel();
        let (children_time, has_run) = (Duration::ZERO, false);
        let started = Self { process: Some(process), requests, replies, children_time, has_run };
        // Only a thread can wait on a pipe for a limited time on every system.
        thread::Builder::new().spawn(move || {
            // No reply is long, but a program can get at the pipe.
            let lines = BufReader::new(io::Read::take(reader, 1 << 24)).lines();
            lines.map_while(Result::ok).try_for_each(|line| sender.send(line))
        })?;
        match started.reply(&mut Meter::new(START_LIMITS, &|| None)) {
            Some(line) if line.is_empty() => Ok(started),
            _ => Err(io::ErrorKind::InvalidData.into()),
        }
    }

    pub(super) fn has_ended(&self) -> bool {
        self.process.is_none()
    }

    /// Runs the program that `words` name, on the streams in the interpreter's folder.
    pub(super) fn run(
        &mut self,
        words: &[OsString],
        edit: usize,
        capture: &Capture,
        mut limits: Limits,
        check: &dyn Fn() -> Option<End>,
    ) -> io::Result<Output> {
        if !std::mem::replace(&mut self.has_run, true) {
            limits.time += LOADING_TIME;
        }
        let mut meter = Meter::new(limits, check).after(self.time().unwrap_or_default());
        let request = format!("{edit}\t{}\n", words.join("\t".as_ref()).display());
        let is_sent = self.requests.write_all(request.as_bytes()).is_ok();
        let reply = is_sent.then(|| self.reply(&mut meter)).flatten();
        let numbers = reply.and_then(|it| it.split(' ').map(|it| it.parse().ok()).collect());
        let numbers: Vec<i64> = numbers.unwrap_or_default();
        let (crash, usage) = match numbers[..] {
            [status] => (crash(status), Usage { processor_time: self.time(), ..Usage::default() }),
            [status, microseconds, bytes] => {
                self.children_time += Duration::from_micros(microseconds.unsigned_abs());
                let (processor_time, peak_memory) = (self.time(), Some(bytes.unsigned_abs()));
                (crash(status), Usage { processor_time, peak_memory, ..Usage::default() })
            }
            _ => self.process.take().ok_or(io::ErrorKind::BrokenPipe)?.finish()?,
        };
        // Any other figure is the interpreter's, for all its runs.
        let memory = numbers.get(2).map(|bytes| bytes.unsigned_abs()).filter(|&bytes| bytes > 0);
        Ok(Output { was_warm: true, memory, ..meter.output(capture, crash, usage)? })
    }

    fn time(&self) -> Option<Duration> {
        Some(self.process.as_ref()?.own_time()? + self.children_time)
    }

    /// The next line, unless the interpreter ends or is stopped first.
    fn reply(&self, meter: &mut Meter<'_>) -> Option<String> {
        let process = self.process.as_ref()?;
        let wait = |time| match self.replies.recv_timeout(time) {
            Ok(line) => Some(Some(line)),
            Err(RecvTimeoutError::Timeout) => process.ends_within(Duration::ZERO).then_some(None),
            Err(RecvTimeoutError::Disconnected) => process.ends_within(time).then_some(None),
        };
        meter.watch(process, wait).flatten()
    }
}

impl Drop for Interpreter {
    fn drop(&mut self) {
        let _ = self.process.take().map(Process::finish);
    }
}

fn crash(status: i64) -> Option<Crash> {
    match status {
        0 => None,
        1.. => Some(Crash::ExitCode(status)),
        _ => Some(crash_by_signal(status.unsigned_abs() as i32)),
    }
}
