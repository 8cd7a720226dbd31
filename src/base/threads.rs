//! Work on several threads, of which the caller's is one. Where no other can start, it does all.

use std::num::NonZeroUsize;
use std::sync::{LazyLock, Mutex, MutexGuard, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};
use std::{io, panic};

/// The number of threads to use: as many as were asked for, or else one for each core.
pub(crate) fn count(asked: Option<NonZeroUsize>) -> usize {
    // On Linux, finding this out reads several files.
    static CORES: LazyLock<usize> =
        LazyLock::new(|| thread::available_parallelism().map_or(1, NonZeroUsize::get));
    asked.map_or_else(|| *CORES, NonZeroUsize::get)
}

/// Runs `work` on up to `count` threads at once. It should take its jobs from a shared queue.
pub(crate) fn run_on<T: Send>(count: usize, work: impl Fn() -> T + Sync) -> Vec<T> {
    thread::scope(|scope| {
        let helpers: Vec<_> = (1..count).filter_map(|_| spawn_beside(scope, &work).ok()).collect();
        let joined = helpers.into_iter().map(ScopedJoinHandle::join);
        let own = work();
        joined
            .map(|result| result.unwrap_or_else(|panic| panic::resume_unwind(panic)))
            .chain([own])
            .collect()
    })
}

/// The result of `work` on each item, in order.
pub(crate) fn map<I: Send, T: Send>(
    count: usize,
    items: Vec<I>,
    work: impl Fn(I) -> T + Sync,
) -> Vec<T> {
    let count = count.min(items.len());
    let queue = Mutex::new(items.into_iter().enumerate());
    let results = run_on(count, || {
        let jobs = std::iter::from_fn(|| lock(&queue).next());
        jobs.map(|(index, item)| (index, work(item))).collect::<Vec<_>>()
    });
    let mut results: Vec<_> = results.into_iter().flatten().collect();
    results.sort_by_key(|&(index, _)| index);
    results.into_iter().map(|(_, result)| result).collect()
}

/// The results of two jobs of different kinds.
pub(crate) fn join<A: Send, B: Send>(
    count: usize,
    one: impl FnOnce() -> A + Send,
    other: impl FnOnce() -> B + Send,
) -> (A, B) {
    let (mut first, mut second) = (None, None);
    let jobs: Vec<Box<dyn FnOnce() + Send>> =
        vec![Box::new(|| first = Some(one())), Box::new(|| second = Some(other()))];
    map(count, jobs, |job| job());
    first.zip(second).expect("both have run")
}

/// A thread's panic goes on in its parent, so there is no need to poison anything.
pub(crate) fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Linux may leave a new thread on its parent's core for ten milliseconds while another core idles,
/// as it does in virtual machines. Most of our jobs are over by then, so the helper moves itself.
fn spawn_beside<'scope, T: Send + 'scope>(
    scope: &'scope Scope<'scope, '_>,
    work: impl FnOnce() -> T + Send + 'scope,
) -> io::Result<ScopedJoinHandle<'scope, T>> {
    #[cfg(target_os = "linux")]
    let parent_core = linux::core();
    let helper = thread::Builder::new().spawn_scoped(scope, move || {
        #[cfg(target_os = "linux")]
        parent_core.filter(|&core| linux::core() == Some(core)).inspect(|&core| linux::leave(core));
        work()
    });
    // A helper that shares our core needs a turn before it can leave.
    thread::yield_now();
    helper
}

#[cfg(target_os = "linux")]
#[expect(unsafe_code, reason = "the standard library can't choose a core")]
mod linux {
    pub(super) fn core() -> Option<usize> {
        // SAFETY: the call has no arguments and no conditions.
        let core = unsafe { libc::sched_getcpu() };
        usize::try_from(core).ok().filter(|&core| core < 8 * size_of::<libc::cpu_set_t>())
    }

    /// Moves this thread off `core` if it may run elsewhere, and leaves it as free as it was.
    pub(super) fn leave(core: usize) {
        let size = size_of::<libc::cpu_set_t>();
        // SAFETY: a set of zeros is valid, each call gets a set of `size` bytes, and `core` is
        // within a set.
        unsafe {
            let mut allowed: libc::cpu_set_t = std::mem::zeroed();
            if libc::sched_getaffinity(0, size, &raw mut allowed) == 0 {
                let mut others = allowed;
                libc::CPU_CLR(core, &mut others);
                libc::sched_setaffinity(0, size, &raw const others);
                libc::sched_setaffinity(0, size, &raw const allowed);
            }
        }
    }
}
