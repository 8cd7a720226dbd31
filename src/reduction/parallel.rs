//! One job on every part of a board, with a thread for each color where that pays.

use std::num::NonZeroUsize;
use std::sync::Mutex;
use std::thread;

use super::{Job, Part, reduce};
use crate::board::Board;
use crate::threads::{self, spawn_beside};

/// Below this, starting a thread costs about as much as it saves.
const MIN_ALLOWED_FOR_THREADS: u64 = 20_000;

/// The result of `job` on each part, in the order of [`Part::all_of`].
pub(crate) fn reduce_each<J>(board: &Board, threads: Option<NonZeroUsize>, job: J) -> Vec<J::Output>
where
    J: Job<Output: Send> + Copy + Sync,
{
    let run = |part| reduce(board, part, job);
    match Part::all_of(board)[..] {
        [even, odd] => {
            <[_; 2]>::from(side_by_side(board, threads, || run(even), || run(odd))).into()
        }
        ref parts => parts.iter().copied().map(run).collect(),
    }
}

/// The results of two pieces of work on `board`, done on two threads where that pays.
pub(crate) fn side_by_side<A, B: Send>(
    board: &Board,
    threads: Option<NonZeroUsize>,
    first: impl FnOnce() -> A,
    second: impl FnOnce() -> B + Send,
) -> (A, B) {
    if board.allowed_count() < MIN_ALLOWED_FOR_THREADS || threads::count(threads) == 1 {
        return (first(), second());
    }
    // Whichever thread comes to it first does it, so it is done even if no helper could start.
    let second = Mutex::new(Some(second));
    let do_second = || {
        let work = second.lock().ok()?.take();
        work.map(|work| work())
    };
    thread::scope(|scope| {
        let helper = spawn_beside(scope, do_second);
        let first = first();
        let second = do_second().or_else(|| {
            helper.ok()?.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        });
        (first, second.expect("one of the two threads has done it"))
    })
}
