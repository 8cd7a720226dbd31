//! Unix: a process group for each run. `procfs.rs` or `libproc.rs` measures it meanwhile.

#![expect(unsafe_code, reason = "only `wait4` tells a child's own time and memory")]

use std::io;
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, ExitStatus};
use std::sync::OnceLock;
use std::time::Duration;

use rustix::process::{self, Pid, Resource, Rlimit, Signal, WaitId, WaitIdOptions, WaitOptions};

#[cfg(target_vendor = "apple")]
use super::libproc::{children_of, inherited_peak, own_time, usage_of, wait_for_end};
#[cfg(not(target_vendor = "apple"))]
use super::procfs::{children_of, inherited_peak, own_time, usage_of, wait_for_end};
use crate::verify::judge::output::Crash;
use crate::verify::run::process::Usage;

/// The usual stack, which no program is denied.
const LEAST_STACK: u64 = 8 << 20;
/// Where the system can't wake us when a process ends, we look this often.
const SHORTEST_SLEEP: Duration = Duration::from_millis(1);

/// Children that a shell handed us across `exec`, such as the reader of our output.
static INHERITED: OnceLock<Vec<u32>> = OnceLock::new();

pub(in crate::verify::run) struct Process(Child);

impl Process {
    /// Gives the child a process group of its own, and makes its orphans our children.
    pub(in crate::verify::run) fn spawn(command: &mut Command) -> io::Result<Self> {
        INHERITED.get_or_init(|| {
            #[cfg(target_os = "linux")]
            let _ = process::set_child_subreaper(Some(process::getpid()));
            children_of(std::process::id())
        });
        command.process_group(0).spawn().map(Self)
    }

    /// Leaves the child unreaped, so that its number can't pass to a stranger before the kill.
    pub(in crate::verify::run) fn ends_within(&self, time: Duration) -> bool {
        let id = Pid::from_child(&self.0);
        if wait_for_end(id, time).is_none() {
            std::thread::sleep(time.min(SHORTEST_SLEEP));
        }
        let options = WaitIdOptions::EXITED | WaitIdOptions::NOWAIT | WaitIdOptions::NOHANG;
        !matches!(process::waitid(WaitId::Pid(id), options), Ok(None))
    }

    pub(in crate::verify::run) fn own_time(&self) -> Option<Duration> {
        own_time(self.0.id())
    }

    pub(in crate::verify::run) fn usage(&self) -> Usage {
        let members: Vec<_> = family_of(self.0.id()).into_iter().map(usage_of).collect();
        let times = members.iter().filter_map(|member| member.processor_time);
        Usage {
            processor_time: times.reduce(|sum, time| sum + time),
            peak_memory: members.iter().filter_map(|member| member.peak_memory).max(),
            is_runnable: members.iter().filter_map(|member| member.is_runnable).max(),
        }
    }

    /// Kills the child's group, and those below it that have left the group.
    pub(in crate::verify::run) fn kill(&self) {
        let family = family_of(self.0.id());
        self.kill_group();
        for member in family.into_iter().filter_map(pid) {
            let _ = process::kill_process(member, Signal::KILL);
        }
    }

    pub(in crate::verify::run) fn finish(self) -> io::Result<(Option<Crash>, Usage)> {
        self.kill_group();
        let mut status = 0;
        // SAFETY: `rusage` holds only integers, for which zero is a value.
        let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
        // SAFETY: both pointers are to live values of the right types.
        if unsafe { libc::wait4(self.0.id().cast_signed(), &raw mut status, 0, &raw mut usage) } < 0
        {
            return Err(io::Error::last_os_error());
        }
        let time = |time: libc::timeval| {
            Duration::from_secs(time.tv_sec.try_into().unwrap_or(0))
                + Duration::from_micros(time.tv_usec.try_into().unwrap_or(0))
        };
        let unit = if cfg!(target_vendor = "apple") { 1 } else { 1024 };
        let peak = u64::try_from(usage.ru_maxrss).unwrap_or(0) * unit;
        let usage = Usage {
            processor_time: Some(time(usage.ru_utime) + time(usage.ru_stime)),
            peak_memory: (peak > inherited_peak()).then_some(peak),
            is_runnable: None,
        };
        Ok((crash(ExitStatus::from_raw(status)), usage))
    }

    fn kill_group(&self) {
        let _ = process::kill_process_group(Pid::from_child(&self.0), Signal::KILL);
    }
}

/// Kills the orphans that came to us. No run may be under way.
pub(in crate::verify::run) fn kill_strays() {
    // Each one killed may hand us orphans of its own.
    let is_stray = |id: &u32| INHERITED.get().is_some_and(|inherited| !inherited.contains(id));
    while let Some(stray) = children_of(std::process::id()).into_iter().find(is_stray).and_then(pid)
    {
        if process::kill_process(stray, Signal::KILL).is_err() {
            return;
        }
        let _ = process::waitpid(Some(stray), WaitOptions::empty());
    }
}

/// Children inherit our own limit.
pub(in crate::verify::run) fn set_stack(bytes: u64) -> Option<u64> {
    let maximum = process::getrlimit(Resource::Stack).maximum;
    let current = Some(bytes.max(LEAST_STACK).min(maximum.unwrap_or(u64::MAX)));
    let _ = process::setrlimit(Resource::Stack, Rlimit { current, maximum });
    process::getrlimit(Resource::Stack).current
}

pub(in crate::verify::run) fn short_path(path: &Path) -> PathBuf {
    path.into()
}

/// macOS lets a process raise its stack to 64 MB only, but its linker goes to 512 MB.
pub(in crate::verify::run) fn stack_linker_flag(bytes: u64) -> Option<String> {
    let bytes = bytes.clamp(LEAST_STACK, 512 << 20);
    cfg!(target_vendor = "apple").then(|| format!("-Wl,-stack_size,{bytes:#x}"))
}

fn crash(status: ExitStatus) -> Option<Crash> {
    let code = status.code().filter(|&code| code != 0).map(|code| Crash::ExitCode(code.into()));
    status.signal().map(crash_by_signal).or(code)
}

pub(in crate::verify::run) fn crash_by_signal(signal: i32) -> Crash {
    match signal {
        libc::SIGSEGV | libc::SIGBUS => Crash::Segmentation,
        libc::SIGABRT => Crash::Abort,
        libc::SIGFPE => Crash::Arithmetic,
        _ => Crash::Signal(signal),
    }
}

fn pid(id: u32) -> Option<Pid> {
    Pid::from_raw(id.try_into().ok()?)
}

/// The process and all below it.
fn family_of(id: u32) -> Vec<u32> {
    let mut family = vec![id];
    let mut next = 0;
    while let Some(&member) = family.get(next) {
        family.extend(children_of(member));
        next += 1;
    }
    family
}
