//! In how many ways the pieces can be placed, exactly.
//!
//! ```
//! use bishops::{Board, ways};
//!
//! let chessboard = Board::from_fn(8, 8, |_| true)?;
//! assert_eq!(ways::best(&chessboard)?, 256_u32.into());
//! assert_eq!(ways::exactly(&chessboard, 6)?, 5_599_888_u32.into());
//!
//! let first = ways::placements(&chessboard, 14)?.next().unwrap();
//! assert_eq!(first.len(), 14);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Counting matchings is #P-hard, so the cost is exponential in the width of the board's connected
//! parts. Any board up to 20 × 20 without walls is within the limits, and so is a full square
//! board up to 1,000 × 1,000. A board past them is refused before the counting starts.
//!
//! On a board up to 10 × 10, [`backtrack::count`] checks each result if it can do so quickly.

mod error;
mod few;
mod graph;
mod list;
mod nested;
mod order;
mod plan;
mod sweep;

pub use error::Error;
pub use list::Placements;
/// The type of the counts, from the crate `num-bigint`.
pub use num_bigint::BigUint;

use crate::backtrack::{self, Unfinished};
use crate::board::Board;
use graph::Graph;

/// The graph is listed edge by edge.
const MAX_ALLOWED_CELLS: u64 = 4_000_000;
const MAX_TABLE_BYTES: u64 = 512 << 20;
/// In additions of 64-bit words.
const MAX_WORK: u64 = 30_000_000_000;

/// Boards up to this side get a second opinion, if it takes no more than so many nodes.
const ALWAYS_CHECKED_SIDE: u32 = 10;
const ALWAYS_CHECKED_NODES: u64 = 20_000;

/// Which placements of a connected part are counted.
#[derive(Clone, Copy)]
enum Goal {
    /// Those that use every line of its smaller side.
    Best,
    /// Those of each number of pieces up to this one.
    UpTo(usize),
}

/// The number of best placements. It is 1 if no cell is allowed: the empty placement.
///
/// The cells that no best placement uses are dropped first, so this takes many boards that
/// [`all`] refuses.
///
/// # Errors
///
/// If the board is past a limit.
pub fn best(board: &Board) -> Result<BigUint, Error> {
    let graph = Graph::of(board)?;
    let most = graph.most_pieces();
    checked(board, most, plan::count_best(graph)?)
}

/// The number of placements of exactly so many pieces. It is 0 if they do not fit.
///
/// # Errors
///
/// If the board is past a limit.
pub fn exactly(board: &Board, pieces: usize) -> Result<BigUint, Error> {
    let ways = match pieces {
        0 => 1_u8.into(),
        1 => board.allowed_count().into(),
        _ => match Graph::of(board)? {
            graph if pieces > graph.most_pieces() => BigUint::ZERO,
            graph if pieces == graph.most_pieces() => plan::count_best(graph)?,
            graph => plan::count_each(&graph, &(pieces..=pieces))?.swap_remove(0),
        },
    };
    checked(board, pieces, ways)
}

/// The number of placements of k pieces, for each k from 0 to the most that fit.
///
/// # Errors
///
/// If the board is past a limit.
pub fn all(board: &Board) -> Result<Vec<BigUint>, Error> {
    let graph = Graph::of(board)?;
    let ways = plan::count_each(&graph, &(0..=graph.most_pieces()))?;
    check_if_small(board, 0, &ways)?;
    Ok(ways)
}

/// Every placement of exactly so many pieces, once each, in an order that is not specified.
///
/// Nothing is counted, so the board may be of any width. The search has no dead ends: the time
/// until the next placement is polynomial, and the memory does not grow with their number.
///
/// # Errors
///
/// If the board has more than 4,000,000 allowed cells.
pub fn placements(board: &Board, pieces: usize) -> Result<Placements, Error> {
    let graph = Graph::of(board)?;
    let is_best = pieces == graph.most_pieces();
    Ok(Placements::new(if is_best { graph.without_unusable_cells() } else { graph }, pieces))
}

fn checked(board: &Board, pieces: usize, ways: BigUint) -> Result<BigUint, Error> {
    check_if_small(board, pieces, std::slice::from_ref(&ways))?;
    Ok(ways)
}

fn check_if_small(board: &Board, fewest: usize, ways: &[BigUint]) -> Result<(), Error> {
    if board.longer_side() <= ALWAYS_CHECKED_SIDE {
        let options = backtrack::Options::new().node_budget(ALWAYS_CHECKED_NODES);
        cross_check(board, options, fewest, ways)?;
    }
    Ok(())
}

/// Compares `ways`, the counts from `fewest` pieces on, with those of backtracking. If that does
/// not finish, it says nothing either way, and the reason is returned.
pub(crate) fn cross_check(
    board: &Board,
    options: backtrack::Options,
    fewest: usize,
    ways: &[BigUint],
) -> Result<Option<Unfinished>, Error> {
    let tallies = match backtrack::count(board, options) {
        Ok(tallies) => tallies,
        Err(why) => return Ok(Some(why)),
    };
    let tally = |pieces: usize| BigUint::from(tallies.get(pieces).copied().unwrap_or(0));
    match (fewest..=usize::MAX).zip(ways).find(|&(pieces, ways)| tally(pieces) != *ways) {
        Some((pieces, _)) => Err(Error::Disagreement { pieces }),
        None => Ok(None),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_wrong_number_fails_the_cross_check() {
        let board = Board::from_fn(2, 2, |_| true).unwrap();
        let check = |fewest, ways: [u8; 2]| check_if_small(&board, fewest, &ways.map(Into::into));
        assert_eq!([check(1, [4, 4]), check(2, [4, 0])], [Ok(()), Ok(())]);
        assert_eq!(check(1, [4, 5]), Err(Error::Disagreement { pieces: 2 }));
        assert_eq!(check(2, [4, 1]), Err(Error::Disagreement { pieces: 3 }));
    }
}
