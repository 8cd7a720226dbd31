//! What stands for an interpreter where programs are machine code. Entering a sandbox takes as long
//! as a small run, so this command enters it once, and starts each run from inside.

use std::fs::File;
use std::io::{self, Write};
use std::process::Command;
use std::time::Duration;

use crate::verify::edit::switchboard::SWITCH;
use crate::verify::judge::output::Crash;
use crate::verify::run::run_dir::STREAMS;
use crate::verify::run::system::Process;

/// The only argument of the command when it is started for this.
pub(crate) const ARGUMENT: &str = "--launch-runs";

pub(crate) fn serve() -> io::Result<()> {
    let mut replies = io::stdout();
    writeln!(replies)?;
    for request in io::stdin().lines() {
        let request = request?;
        let (edit, program) = request.split_once('\t').ok_or(io::ErrorKind::InvalidData)?;
        let [stdin, stdout, stderr] =
            STREAMS.map(|it| File::options().read(true).write(true).open(it));
        let mut command = Command::new(program);
        command.env(SWITCH, edit).stdin(stdin?).stdout(stdout?).stderr(stderr?);
        let process = Process::spawn(&mut command)?;
        while !process.ends_within(Duration::from_secs(60)) {}
        let (crash, usage) = process.finish()?;
        let status = match crash {
            None => 0,
            Some(Crash::ExitCode(code)) => code,
            Some(Crash::Segmentation) => (-libc::SIGSEGV).into(),
            Some(Crash::Abort) => (-libc::SIGABRT).into(),
            Some(Crash::Arithmetic) => (-libc::SIGFPE).into(),
            Some(Crash::Signal(number)) => (-number).into(),
        };
        let (time, memory) = (usage.processor_time.unwrap_or_default(), usage.peak_memory);
        writeln!(replies, "{status} {} {}", time.as_micros(), memory.unwrap_or(0))?;
    }
    Ok(())
}
