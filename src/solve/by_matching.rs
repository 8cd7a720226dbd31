//! The main path: reduce, match, and translate back.

use std::num::NonZeroUsize;
use std::sync::Mutex;

use super::Proof;
use crate::base::bits::{self, BitMatrix};
use crate::base::memory::{self, OutOfMemory};
use crate::base::threads;
use crate::board::{Board, Cell, Line};
use crate::matching::Mates;
use crate::matching::hopcroft_karp::{Cover, maximize};
use crate::matching::store::Store;
use crate::reduction::{
    Job, Numbering, Pieces, ensure_room_to_solve, line_through, peel, reduce_each, threads_for,
};

/// Up to this many allowed cells, Hopcroft–Karp starts from the empty matching. That takes
/// microseconds, and the automatic cross-check then tests the phase loop and not a warm start.
const MAX_ALLOWED_FOR_COLD_START: u64 = 1024;

/// The proof of each part of the board.
pub(super) fn solve(
    board: &Board,
    threads: Option<NonZeroUsize>,
) -> Result<Vec<Proof>, OutOfMemory> {
    let cold = board.allowed_count() <= MAX_ALLOWED_FOR_COLD_START;
    match board.walls() {
        Some(walls) => Ok(vec![between_walls(board, walls, threads, cold)?]),
        None => match_each(board, threads, cold, |mates, cover, lines| {
            on_whole_lines(board, mates, cover, lines)
        }),
    }
}

fn on_whole_lines(board: &Board, mates: &Mates, cover: Cover, lines: &Numbering) -> Proof {
    let mut placement = Vec::with_capacity(cover.left.len() + cover.right.len());
    placement.extend(mates.edges().map(|edge| lines.cell(edge)));
    // The left lines meet each row from left to right, so this is reading order. Sorted here,
    // on the part's own thread, the two colors only have to be merged.
    bits::radix_sort(&mut placement, |cell| cell.row);
    let mut cover_lines = Vec::with_capacity(placement.len());
    for (side, vertices) in [cover.left, cover.right].into_iter().enumerate() {
        let cells = vertices.into_iter().map(|vertex| lines.cell_on(side, vertex));
        let kind = board.piece().line_kinds()[side];
        cover_lines.extend(cells.map(|cell| line_through(board, cell, kind)));
    }
    Proof { placement, cover: cover_lines }
}

fn between_walls(
    board: &Board,
    walls: &BitMatrix,
    threads: Option<NonZeroUsize>,
    cold: bool,
) -> Result<Proof, OutOfMemory> {
    memory::ensure(6 * BitMatrix::bytes(board.rows(), board.cols()))?;
    let mut pieces = Pieces([(); 2].map(|()| BitMatrix::new(board.rows(), board.cols())));
    let rest = if cold { None } else { peel(board, &mut pieces) };
    let marks = Mutex::new(&mut pieces.0);
    match_each(rest.as_ref().unwrap_or(board), threads, cold, |mates, cover, lines| {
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
    let lines = || pieces.cover(walls, board.piece().line_kinds());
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
