//! The main path: reduce, match, and translate back.

use std::num::NonZeroUsize;
use std::sync::Mutex;

use super::Proof;
use crate::base::bits;
use crate::base::memory::{self, OutOfMemory};
use crate::base::threads;
use crate::board::{Board, Cell, Line};
use crate::matching::Mates;
use crate::matching::hopcroft_karp::{Cover, maximize};
use crate::matching::store::Store;
use crate::reduction::{Job, Numbering, Pieces, ensure_room_to_solve, reduce_each, threads_for};

/// Up to this many allowed cells, Hopcroft–Karp starts from the empty matching. That takes
/// microseconds, and the automatic cross-check then tests the phase loop and not a warm start.
const MAX_ALLOWED_FOR_COLD_START: u64 = 1024;

/// The proof of each part of the board.
pub(super) fn solve(
    board: &Board,
    threads: Option<NonZeroUsize>,
) -> Result<Vec<Proof>, OutOfMemory> {
    let cold = board.allowed_count() <= MAX_ALLOWED_FOR_COLD_START;
    match if cold { None } else { Pieces::peeled(board)? } {
        Some((pieces, rest)) => Ok(vec![complete(board, pieces, rest, threads)?]),
        None => match_each(board, threads, cold, |mates, cover, lines| {
            listed(board, mates, cover, lines)
        }),
    }
}

fn listed(board: &Board, mates: &Mates, cover: Cover, lines: &Numbering) -> Proof {
    let mut placement = Vec::with_capacity(cover.left.len() + cover.right.len());
    placement.extend(mates.edges().map(|edge| lines.cell(edge)));
    // The left lines meet each row from left to right, so this is reading order. Sorted here,
    // on the part's own thread, the two colors only have to be merged.
    bits::radix_sort(&mut placement, |cell| cell.row);
    let mut cover_lines = Vec::with_capacity(placement.len());
    cover_lines.extend(cover.left.into_iter().map(|left| lines.left(board, left)));
    cover_lines.extend(cover.right.into_iter().map(|right| lines.right(board, right)));
    Proof { placement, cover: cover_lines }
}

/// Adds the pieces of the board that peeling has left. They are many, so they stay bits until the
/// graph is gone.
fn complete(
    board: &Board,
    mut pieces: Pieces,
    rest: Board,
    threads: Option<NonZeroUsize>,
) -> Result<Proof, OutOfMemory> {
    let marks = Mutex::new(&mut pieces.0);
    match_each(&rest, threads, false, |mates, cover, lines| {
        let (mut marks, mut lefts) = (threads::lock(&marks), cover.left.into_iter().peekable());
        for edge in mates.edges() {
            let (cell, side) = (lines.cell(edge), lefts.next_if_eq(&edge.0).map_or(1, |_| 0));
            marks[side].set(cell.row, cell.col);
        }
    })?;
    drop(rest);
    let bytes = (pieces.count() * (size_of::<Cell>() + size_of::<Line>())) as u64;
    memory::ensure(bytes)?;
    let threads = if memory::has_room_for_helper(bytes) { threads_for(board, threads) } else { 1 };
    let lines = || pieces.cover(board);
    let (cover, placement) = threads::join(threads, lines, || pieces.placement());
    Ok(Proof { placement, cover })
}

/// Matches each part, and lets `read` take the result back to the board.
fn match_each<T: Send>(
    board: &Board,
    threads: Option<NonZeroUsize>,
    cold: bool,
    read: impl Fn(&Mates, Cover, &Numbering) -> T + Sync,
) -> Result<Vec<T>, OutOfMemory> {
    let has_room_for_helper = memory::has_room_for_helper(ensure_room_to_solve(board)?);
    let threads = if has_room_for_helper { threads } else { Some(NonZeroUsize::MIN) };
    Ok(reduce_each(board, threads, Match { cold, read: &read }))
}

#[derive(Clone, Copy)]
struct Match<F> {
    cold: bool,
    read: F,
}

impl<T, F: Fn(&Mates, Cover, &Numbering) -> T> Job for Match<F> {
    type Output = T;

    fn run(self, graph: &impl Store, lines: &Numbering) -> T {
        let mut mates = if self.cold {
            Mates::new(graph.left_len(), graph.right_len())
        } else {
            graph.warm_start()
        };
        let cover = maximize(graph, &mut mates, |_| {});
        (self.read)(&mates, cover, lines)
    }
}
