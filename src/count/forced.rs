//! Which cells every best placement uses, which only some use, and which none does.
//!
//! ```
//! use bishops::{Board, Cell, forced};
//!
//! // The top cell attacks both others, and those two are the only pair that fits.
//! let board: Board = "0 1 0\n1 0 1\n0 0 0".parse()?;
//! let cells = forced::cells(&board)?;
//!
//! assert_eq!(cells.always, [Cell::new(1, 0), Cell::new(1, 2)]);
//! assert_eq!(cells.never, [Cell::new(0, 1)]);
//! assert_eq!(forced::count(&board).sometimes, 0);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

use std::num::NonZeroUsize;

use crate::board::{Board, Cell};
use crate::matching::decomposition::Decomposition;
use crate::matching::hopcroft_karp::maximize;
use crate::matching::store::Store;
use crate::reduction::{Job, Listed, Numbering, Part, TooManyEdges, reduce_each};

/// The allowed cells of a board in three groups: their numbers, or the cells themselves.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Forced<T> {
    /// The most pieces that fit.
    pub count: usize,
    /// In every best placement.
    pub always: T,
    /// In some best placements, but not in all.
    pub sometimes: T,
    /// In no best placement.
    pub never: T,
}

/// The number of cells in each group. It takes any board, and costs one matching and then about
/// one more pass over the board.
#[must_use]
pub fn count(board: &Board) -> Forced<u64> {
    count_on(board, None)
}

pub(crate) fn count_on(board: &Board, threads: Option<NonZeroUsize>) -> Forced<u64> {
    let mut total = Forced { never: board.allowed_count(), ..Forced::default() };
    for (count, blocks) in reduce_each(board, threads, Decompose) {
        total.count += count;
        total.always += blocks.forced_count;
        total.sometimes += blocks.usable_count - blocks.forced_count;
        total.never -= blocks.usable_count;
    }
    total
}

/// The cells of each group, in reading order. O(k) memory for k allowed cells.
///
/// # Errors
///
/// If the board has more than 10⁸ allowed cells, or the memory for them is not there.
pub fn cells(board: &Board) -> Result<Forced<Vec<Cell>>, TooManyEdges> {
    TooManyEdges::check(board, 4 * size_of::<Cell>(), 8 * size_of::<Cell>())?;
    let mut groups = Forced::<Vec<Cell>>::default();
    for part in Part::all_of(board) {
        let Listed { graph, lines } = Listed::new(board, part);
        let (count, blocks) = Decompose.run(&graph, &lines);
        groups.count += count;
        for edge in graph.edges() {
            let group = match (blocks.is_forced(edge), blocks.is_usable(edge)) {
                (true, _) => &mut groups.always,
                (_, true) => &mut groups.sometimes,
                _ => &mut groups.never,
            };
            group.push(lines.cell(edge));
        }
    }
    for group in [&mut groups.always, &mut groups.sometimes, &mut groups.never] {
        group.sort_unstable_by_key(|cell| cell.reading_order());
    }
    Ok(groups)
}

#[derive(Clone, Copy)]
struct Decompose;

impl Job for Decompose {
    /// The size of a maximum matching, and the blocks.
    type Output = (usize, Decomposition);

    fn run(self, graph: &impl Store, _: &Numbering) -> Self::Output {
        let mut mates = graph.warm_start();
        maximize(graph, &mut mates, |_| {});
        (mates.edges().count(), Decomposition::new(graph, &mates))
    }
}
