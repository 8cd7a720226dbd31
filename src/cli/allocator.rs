//! The system's allocator, with two changes: large blocks get huge pages, and a failure ends the
//! command with a message and its exit code, where Rust would abort.

#![expect(unsafe_code, reason = "an allocator can't be written without it")]

use std::alloc::{GlobalAlloc, Layout, System};
use std::cell::Cell;

use super::failure::UNFINISHED;
use super::terminal;
use crate::messages::catalog::solve::Shortage;

/// The command's global allocator.
pub struct Allocator;

// SAFETY: every call goes to `System` unchanged, and `granted` returns its block or does not return.
unsafe impl GlobalAlloc for Allocator {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        granted(layout.size(), || unsafe { System.alloc(layout) })
    }

    unsafe fn alloc_zeroed(&self, layout: Layout) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        granted(layout.size(), || unsafe { System.alloc_zeroed(layout) })
    }

    unsafe fn realloc(&self, block: *mut u8, layout: Layout, size: usize) -> *mut u8 {
        // SAFETY: the caller keeps the same contract.
        granted(size, || unsafe { System.realloc(block, layout, size) })
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        // SAFETY: the caller keeps the same contract.
        unsafe { System.dealloc(block, layout) }
    }
}

#[inline]
fn granted(size: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    let allocate =
        || if size < linux::LARGE { allocate() } else { linux::in_huge_pages(size, allocate) };
    let block = allocate();
    if block.is_null() {
        give_up(size);
    }
    block
}

#[cold]
fn give_up(size: usize) -> ! {
    thread_local!(static REPORTING: Cell<bool> = const { Cell::new(false) });
    // The message takes a little memory too, and may bring us back here.
    if !REPORTING.replace(true) {
        terminal::error(&Shortage::midway(size as u64));
    }
    std::process::exit(UNFINISHED.into())
}

/// Touching fresh memory in 4 KB pages takes up to a third of a large solve.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
mod linux {
    use std::sync::Once;

    pub(super) const LARGE: usize = 1 << 19;
    const HUGE_PAGE: usize = 2 << 20;

    /// What the heap grows by, beyond what is asked for.
    const SPARE: u32 = 6 << 20;

    /// Keeps large blocks in one heap, where freed memory is used again and not given back.
    pub(super) fn keep_one_heap() {
        for (setting, value) in [
            (libc::M_ARENA_MAX, 1),
            (libc::M_MMAP_THRESHOLD, 32 << 20),
            (libc::M_TRIM_THRESHOLD, 256 << 20),
            (libc::M_TOP_PAD, SPARE.cast_signed()),
        ] {
            // SAFETY: `mallopt` takes any two numbers, and no other thread runs yet.
            unsafe { libc::mallopt(setting, value) };
        }
    }

    #[cold]
    pub(super) fn in_huge_pages(size: usize, allocate: impl FnOnce() -> *mut u8) -> *mut u8 {
        // The allocator writes to the heap before it returns, and a touched page stays small.
        ask_for_huge_pages_at_top();
        skip_small_pages();
        let block = allocate();
        if !block.is_null() {
            ask_for_huge_pages(block, size);
        }
        block
    }

    /// For the spare memory at the end of the heap.
    fn ask_for_huge_pages_at_top() {
        // SAFETY: an increment of 0 only asks where the heap ends.
        let end: *mut u8 = unsafe { libc::sbrk(0) }.cast();
        if end.addr() != usize::MAX && end.addr() > SPARE as usize {
            ask_for_huge_pages(end.wrapping_sub(SPARE as usize), SPARE as usize);
        }
    }

    /// The heap starts in small pages. A block that is never used takes up the rest of them.
    fn skip_small_pages() {
        static ONCE: Once = Once::new();
        // SAFETY: the block comes from `malloc`, and nothing reads it or frees it.
        ONCE.call_once(|| unsafe {
            let filler = libc::malloc(LARGE);
            let len = (filler.addr() + 1).next_multiple_of(HUGE_PAGE) - filler.addr();
            std::hint::black_box(libc::realloc(filler, len));
        });
    }

    fn ask_for_huge_pages(block: *mut u8, size: usize) {
        let start = block.map_addr(|address| address / HUGE_PAGE * HUGE_PAGE);
        let len = (block.addr() + size).next_multiple_of(HUGE_PAGE) - start.addr();
        // SAFETY: this advice changes no contents, and skips any part that is not mapped.
        unsafe { libc::madvise(start.cast(), len, libc::MADV_HUGEPAGE) };
    }
}

/// To be called first, before any thread starts.
pub(super) fn tune() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    linux::keep_one_heap();
}
