//! Asks for memory before a large job starts, since a `Vec` that can't grow aborts the process.

use std::cell::Cell;
use std::fs;
use std::path::{Path, PathBuf};

use super::messages::{displayed_in_english, wording};

/// Jobs below this size are too many, and too quick, to ask about.
const ASK_FROM: u64 = 1 << 20;
/// Reading the system's figures costs about as much as filling a few megabytes.
const READ_FIGURES_FROM: u64 = 64 << 20;
/// The address space that a new thread takes: glibc reserves it a heap, and it has a stack.
const PER_THREAD: u64 = 66 << 20;

thread_local! {
    /// Whether an allocation that fails on this thread is only a question, which ends nothing.
    pub(crate) static IS_ASKING: Cell<bool> = const { Cell::new(false) };
}

/// The system does not have the memory that a job needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory {
    pub(crate) bytes: u64,
}

impl OutOfMemory {
    /// About how much the job needs, beyond what the process holds already.
    #[must_use]
    pub fn bytes(&self) -> u64 {
        self.bytes
    }
}

impl std::error::Error for OutOfMemory {}

displayed_in_english!(OutOfMemory);

wording!(OutOfMemory {
    Self { bytes } => (megabytes = bytes.div_ceil(1_000_000))
        "not enough memory: this board needs about {megabytes} MB more",
        "메모리가 부족합니다: 이 판에는 약 {megabytes} MB가 더 필요합니다";
});

/// Checks that the process can have this many more bytes right now.
pub(crate) fn ensure(bytes: u64) -> Result<(), OutOfMemory> {
    let is_within_limits = || bytes < READ_FIGURES_FROM || limits().all(|limit| bytes <= limit);
    let is_there = bytes < ASK_FROM || is_within_limits() && can_allocate(bytes);
    if is_there { Ok(()) } else { Err(OutOfMemory { bytes }) }
}

/// Whether a second thread leaves room for a job of this size. glibc reserves a heap only where
/// there is twice the space, so a small job always has its room.
pub(crate) fn has_room_for_helper(job_bytes: u64) -> bool {
    job_bytes < PER_THREAD / 2 || can_allocate(job_bytes.saturating_add(PER_THREAD))
}

fn can_allocate(bytes: u64) -> bool {
    // An allocator may take a little more for a block of this size the second time.
    let (mut block, bytes) = (Vec::<u8>::new(), bytes.saturating_add(ASK_FROM));
    IS_ASKING.set(true);
    let is_granted = usize::try_from(bytes).is_ok_and(|len| block.try_reserve_exact(len).is_ok());
    IS_ASKING.set(false);
    // The compiler would otherwise leave out a block that nobody uses.
    std::hint::black_box(block);
    is_granted
}

/// Linux grants more than it has, and kills the process that then uses it. So also heed what is
/// free, and the limits of our control groups. Other systems have none of these files.
fn limits() -> impl Iterator<Item = u64> {
    let read = |path: &str| fs::read_to_string(path).unwrap_or_default();
    let limit = |file| fs::read_to_string(file).ok()?.trim().parse().ok();
    let of_groups = limit_files(&read("/proc/self/cgroup")).into_iter().filter_map(limit);
    of_groups.chain(free_bytes(&read("/proc/meminfo")))
}

/// For each line `id:controllers:group`, the files of that group and of those above it.
fn limit_files(cgroups: &str) -> Vec<PathBuf> {
    let files = cgroups.lines().filter_map(|line| {
        let (controllers, group) = line.split_once(':')?.1.split_once(":/")?;
        let (root, file) = match controllers {
            "" => ("/sys/fs/cgroup", "memory.max"),
            "memory" => ("/sys/fs/cgroup/memory", "memory.limit_in_bytes"),
            _ => return None,
        };
        Some(Path::new(group).ancestors().map(move |group| Path::new(root).join(group).join(file)))
    });
    files.flatten().collect()
}

fn free_bytes(meminfo: &str) -> Option<u64> {
    let kibibytes = |key| -> Option<u64> {
        let rest = meminfo.lines().find_map(|line| line.strip_prefix(key))?;
        rest.split_whitespace().next()?.parse().ok()
    };
    Some((kibibytes("MemAvailable:")? + kibibytes("SwapFree:").unwrap_or(0)) * 1024)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_few_megabytes_are_there_and_an_exabyte_is_not() {
        assert_eq!(
            [4 << 20, 1 << 60, u64::MAX].map(|bytes| ensure(bytes).is_ok()),
            [true, false, false]
        );
    }

    #[test]
    fn a_helper_fits_beside_a_job_unless_that_takes_all() {
        assert_eq!([0, 100 << 20, 1 << 60].map(has_room_for_helper), [true, true, false]);
    }

    #[test]
    fn free_memory_includes_free_swap() {
        let meminfo = "MemTotal:  900 kB\nMemAvailable:  30 kB\nSwapTotal: 8 kB\nSwapFree:  2 kB\n";
        assert_eq!(free_bytes(meminfo), Some(32 * 1024));
        assert_eq!(free_bytes("MemTotal: 900 kB\n"), None);
    }

    #[test]
    fn the_limits_of_our_own_group_and_of_those_above_it_count() {
        let files =
            ["a/b/memory.max", "a/memory.max", "memory.max", "memory/memory.limit_in_bytes"];
        assert_eq!(
            limit_files("0::/a/b\n3:cpu:/c\n4:memory:/\n"),
            files.map(|file| Path::new("/sys/fs/cgroup").join(file))
        );
    }
}
