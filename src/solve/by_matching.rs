//! The main path: reduce, match, and translate back.

use std::num::NonZeroUsize;

use super::Proof;
use crate::base::bits;
use crate::base::memory::{self, OutOfMemory};
use crate::board::{Board, Cell, Line};
use crate::matching::Mates;
use crate::matching::hopcroft_karp::maximize;
use crate::matching::store::Store;
use crate::reduction::{Job, Numbering, Peeled, ensure_room_to_solve, reduce_each};

/// Up to this many allowed cells, Hopcroft–Karp starts from the empty matching. That takes
/// microseconds, and the automatic cross-check then tests the phase loop and not a warm start.
const MAX_ALLOWED_FOR_COLD_START: u64 = 1024;

/// The proof of each part of the board.
pub(super) fn solve(
    board: &Board,
    threads: Option<NonZeroUsize>,
) -> Result<Vec<Proof>, OutOfMemory> {
    let cold = board.allowed_count() <= MAX_ALLOWED_FOR_COLD_START;
    let peeled = if cold { None } else { Peeled::new(board)? };
    let rest = peeled.as_ref().map_or(board, |peeled| &peeled.rest);
    let has_room_for_helper = memory::has_room_for_helper(ensure_room_to_solve(rest)?);
    let threads = if has_room_for_helper { threads } else { Some(NonZeroUsize::MIN) };
    let mut proofs = reduce_each(rest, threads, Match { cold });
    if let Some(peeled) = peeled {
        // The first proof has room for the others, which are joined to it.
        let len = peeled.count() + proofs.iter().map(|proof| proof.placement.len()).sum::<usize>();
        memory::ensure((len * (size_of::<Cell>() + size_of::<Line>())) as u64)?;
        let (mut placement, mut cover) = (Vec::with_capacity(len), Vec::with_capacity(len));
        peeled.for_each(|cell, line| {
            placement.push(cell);
            cover.push(line);
        });
        proofs.insert(0, Proof { placement, cover });
    }
    Ok(proofs)
}

#[derive(Clone, Copy)]
struct Match {
    cold: bool,
}

impl Job for Match {
    type Output = Proof;

    fn run(self, graph: &impl Store, lines: &Numbering) -> Proof {
        let mut mates = if self.cold {
            Mates::new(graph.left_len(), graph.right_len())
        } else {
            graph.warm_start()
        };
        let cover = maximize(graph, &mut mates, |_| {});
        let mut placement = Vec::with_capacity(cover.left.len() + cover.right.len());
        placement.extend(mates.edges().map(|edge| lines.cell(edge)));
        // The left lines meet each row from left to right, so this is reading order. Sorted here,
        // on the part's own thread, the two colors only have to be merged.
        bits::radix_sort(&mut placement, |cell| cell.row);
        let mut cover_lines = Vec::with_capacity(placement.len());
        cover_lines.extend(cover.left.into_iter().map(|left| lines.left(left)));
        cover_lines.extend(cover.right.into_iter().map(|right| lines.right(right)));
        Proof { placement, cover: cover_lines }
    }
}
