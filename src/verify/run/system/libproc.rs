//! macOS: what `libproc` tells of a running process.

#![expect(unsafe_code, reason = "`libproc` is a C library")]

use std::time::Duration;

use crate::verify::run::process::Usage;

/// The children of one process that are followed.
const MAX_CHILDREN: usize = 256;

pub(super) fn children_of(id: u32) -> Vec<u32> {
    let mut ids = [0_u32; MAX_CHILDREN];
    let bytes = size_of_val(&ids) as u32;
    // SAFETY: the buffer has so many bytes, and a process id has the layout of a `u32`.
    unsafe {
        libc::proc_listchildpids(id.cast_signed(), ids.as_mut_ptr().cast(), bytes.cast_signed())
    };
    ids.into_iter().filter(|&id| id != 0).collect()
}

/// The memory is what is resident now. The caller looks often, and keeps the most.
pub(super) fn usage_of(id: u32) -> Usage {
    // SAFETY: `proc_taskinfo` holds only integers, for which zero is a value.
    let mut task: libc::proc_taskinfo = unsafe { std::mem::zeroed() };
    let (id, bytes) = (id.cast_signed(), (size_of_val(&task) as u32).cast_signed());
    // SAFETY: the pointer and the size are those of the structure that the flavor names.
    let written =
        unsafe { libc::proc_pidinfo(id, libc::PROC_PIDTASKINFO, 0, (&raw mut task).cast(), bytes) };
    if written != bytes {
        return Usage::default();
    }
    Usage {
        processor_time: duration(task.pti_total_user + task.pti_total_system),
        peak_memory: Some(task.pti_resident_size),
        is_runnable: Some(task.pti_numrunning > 0),
    }
}

pub(super) fn wait_for_end(_: rustix::process::Pid, _: Duration) -> Option<()> {
    None
}

pub(super) fn own_time(id: u32) -> Option<Duration> {
    usage_of(id).processor_time
}

/// A child starts with none of our memory counted as its own.
pub(super) fn inherited_peak() -> u64 {
    0
}

/// The kernel counts in ticks of the hardware. `mach_timebase_info` misstates them under Rosetta.
fn duration(ticks: u64) -> Option<Duration> {
    let (mut per_second, mut bytes) = (0_u64, size_of::<u64>());
    let (name, value) = (c"hw.tbfrequency".as_ptr(), (&raw mut per_second).cast());
    // SAFETY: the name ends in a zero, `value` has `bytes` bytes, and no new value is given.
    unsafe { libc::sysctlbyname(name, value, &raw mut bytes, std::ptr::null_mut(), 0) };
    (per_second > 0).then(|| Duration::from_secs_f64(ticks as f64 / per_second as f64))
}
