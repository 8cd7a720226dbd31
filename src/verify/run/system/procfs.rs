//! Linux: what `/proc` tells of a running process. Where there is no `/proc`, it tells nothing.

use std::fs;
use std::time::Duration;

use rustix::event::{PollFd, PollFlags, poll};
use rustix::process::{Pid, PidfdFlags, pidfd_open};

use crate::verify::run::process::Usage;

/// The unit of time in `/proc`, which is the same on every Linux that Rust supports.
const JIFFY: Duration = Duration::from_millis(10);

pub(super) fn usage_of(id: u32) -> Usage {
    let processor_time = processor_time(id);
    Usage {
        processor_time,
        peak_memory: high_water_mark(id),
        is_runnable: processor_time.map(|_| is_runnable(id)),
    }
}

/// Returns when the process has ended or the time is up, if the kernel can tell.
pub(super) fn wait_for_end(id: Pid, time: Duration) -> Option<()> {
    let handle = pidfd_open(id, PidfdFlags::empty()).ok()?;
    poll(&mut [PollFd::new(&handle, PollFlags::IN)], Some(&time.try_into().ok()?)).ok().map(drop)
}

#[expect(unsafe_code, reason = "the standard library has no clock for another process")]
pub(super) fn own_time(id: u32) -> Option<Duration> {
    // SAFETY: `timespec` holds only integers, for which zero is a value.
    let (mut clock, mut time) = (0, unsafe { std::mem::zeroed::<libc::timespec>() });
    // SAFETY: both pointers are to live values of the right types.
    let is_read = unsafe {
        libc::clock_getcpuclockid(id.cast_signed(), &raw mut clock) == 0
            && libc::clock_gettime(clock, &raw mut time) == 0
    };
    let time = Duration::new(time.tv_sec.try_into().ok()?, time.tv_nsec.try_into().ok()?);
    is_read.then_some(time)
}

/// Linux counts our memory as the child's until `exec`, so only a larger figure is its own.
pub(super) fn inherited_peak() -> u64 {
    high_water_mark(std::process::id()).unwrap_or(0)
}

/// The file of this name for each thread of a process.
fn of_each_thread(id: u32, name: &str) -> impl Iterator<Item = String> {
    let threads = fs::read_dir(format!("/proc/{id}/task")).into_iter().flatten().flatten();
    threads.filter_map(move |thread| read(thread.path().join(name)))
}

/// A process's name, which these files hold, need not be UTF-8.
fn read(path: impl AsRef<std::path::Path>) -> Option<String> {
    fs::read(path).ok().map(|bytes| String::from_utf8_lossy(&bytes).into())
}

pub(super) fn children_of(id: u32) -> Vec<u32> {
    let lists: String = of_each_thread(id, "children").collect();
    lists.split_whitespace().filter_map(|id| id.parse().ok()).collect()
}

/// The fields of a `stat` file, from the state on. The name before them may hold anything.
fn fields(stat: &str) -> impl Iterator<Item = &str> {
    stat.rsplit(')').next().unwrap_or_default().split_whitespace()
}

/// Of the process, and of the children that it has reaped.
fn processor_time(id: u32) -> Option<Duration> {
    let stat = read(format!("/proc/{id}/stat"))?;
    let jiffies = fields(&stat).skip(11).take(4).map(|field| field.parse::<u32>().ok());
    Some(JIFFY * jiffies.sum::<Option<u32>>()?)
}

fn is_runnable(id: u32) -> bool {
    of_each_thread(id, "stat").any(|stat| matches!(fields(&stat).next(), Some("R" | "D")))
}

fn high_water_mark(id: u32) -> Option<u64> {
    let status = read(format!("/proc/{id}/status"))?;
    let kibibytes: u64 = status.split_once("VmHWM:")?.1.split_whitespace().next()?.parse().ok()?;
    Some(kibibytes * 1024)
}
