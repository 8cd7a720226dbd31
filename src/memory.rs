//! Asks for memory before a large job starts, since a `Vec` that can't grow aborts the process.

use std::alloc::{GlobalAlloc, Layout, System};
use std::fs;

/// Jobs below this size are too many, and too quick, to ask about.
const ASK_FROM: u64 = 1 << 20;
/// Reading the system's figures costs about as much as filling a few megabytes.
const READ_FIGURES_FROM: u64 = 64 << 20;

/// The system does not have the memory that a job needs.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct OutOfMemory {
    bytes: u64,
}

impl OutOfMemory {
    /// About how much the job needs, beyond what the process holds already.
    #[must_use]
    pub fn bytes(&self) -> u64 {
        self.bytes
    }
}

impl std::error::Error for OutOfMemory {}

/// Checks that the process can have this many more bytes right now.
pub(crate) fn ensure(bytes: u64) -> Result<(), OutOfMemory> {
    let is_within_limits = || bytes < READ_FIGURES_FROM || limits().all(|limit| bytes <= limit);
    if bytes < ASK_FROM || (can_map(bytes) || can_allocate(bytes)) && is_within_limits() {
        Ok(())
    } else {
        Err(OutOfMemory { bytes })
    }
}

/// Leaves the heap as it is. Once that has grown, zeroed blocks must be cleared by hand, on one thread.
#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library can't map memory")]
fn can_map(bytes: u64) -> bool {
    let Ok(len) = usize::try_from(bytes) else { return false };
    let (access, kind) =
        (libc::PROT_READ | libc::PROT_WRITE, libc::MAP_PRIVATE | libc::MAP_ANONYMOUS);
    // SAFETY: the system picks an unused address, and only that mapping is removed.
    unsafe {
        let block = libc::mmap(std::ptr::null_mut(), len, access, kind, -1, 0);
        block != libc::MAP_FAILED && libc::munmap(block, len) == 0
    }
}

#[cfg(not(target_os = "linux"))]
fn can_map(_bytes: u64) -> bool {
    false
}

/// Counts freed blocks too. It goes past the global allocator, which may end the process on failure.
#[expect(unsafe_code, reason = "no safe call reaches the system's allocator")]
fn can_allocate(bytes: u64) -> bool {
    let Some(layout) = usize::try_from(bytes).ok().and_then(|len| Layout::array::<u8>(len).ok())
    else {
        return false;
    };
    // SAFETY: the size is at least `ASK_FROM`, so it is not zero.
    let block = std::hint::black_box(unsafe { System.alloc(layout) });
    if !block.is_null() {
        // SAFETY: `block` came from this allocator with this layout.
        unsafe { System.dealloc(block, layout) };
    }
    !block.is_null()
}

/// Linux grants more than it has, and kills the process that then uses it. So also heed what is
/// free, and a container's limit. Other systems have none of these files.
fn limits() -> impl Iterator<Item = u64> {
    let free = fs::read_to_string("/proc/meminfo").ok().and_then(|text| free_bytes(&text));
    let containers = ["/sys/fs/cgroup/memory.max", "/sys/fs/cgroup/memory/memory.limit_in_bytes"];
    let container = |path| fs::read_to_string(path).ok()?.trim().parse().ok();
    containers.into_iter().filter_map(container).chain(free)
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
    fn free_memory_includes_free_swap() {
        let meminfo = "MemTotal:  900 kB\nMemAvailable:  30 kB\nSwapTotal: 8 kB\nSwapFree:  2 kB\n";
        assert_eq!(free_bytes(meminfo), Some(32 * 1024));
        assert_eq!(free_bytes("MemTotal: 900 kB\n"), None);
    }
}
