//! Backtracking, one color at a time: the way this puzzle is usually solved, and the solver's
//! independent cross-check. It knows nothing of the reduction or of matching.
//!
//! All the searches take exponential time in the worst case, so each runs under a budget.
//!
//! ```
//! use bishops::{Board, backtrack};
//!
//! let board = Board::from_fn(5, 5, |_| true)?;
//! let split = backtrack::Options::new();
//! let whole = backtrack::Options::new().color_split(false);
//!
//! let (fast, slow) = (backtrack::cells(&board, split)?, backtrack::cells(&board, whole)?);
//! assert_eq!((fast.placement().len(), slow.placement().len()), (8, 8));
//! assert!(fast.nodes() * 20 < slow.nodes()); // what the color split buys
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod budget;
pub(crate) mod cells;
mod count;
pub(crate) mod pruned;
mod rays;
#[cfg(test)]
mod tests;
mod unfinished;

use std::time::Duration;

pub use cells::cells;
pub use count::count;
pub use pruned::pruned;
pub use rays::rays;
pub use unfinished::Unfinished;

use crate::board::{Board, Cell, Color, Piece};
pub(crate) use budget::Budget;

/// The plain searches recurse once for each allowed cell, so this also bounds the stack.
const MAX_ALLOWED_CELLS: u64 = 4096;
/// They also keep tables as large as the board.
const MAX_AREA: u64 = 1 << 20;

/// How long a search may run, and whether it takes the two colors apart.
#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub(crate) budget: Duration,
    pub(crate) max_nodes: u64,
    pub(crate) color_split: bool,
}

impl Options {
    /// Ten seconds, with the color split.
    #[must_use]
    pub const fn new() -> Self {
        Self { budget: Duration::from_secs(10), max_nodes: u64::MAX, color_split: true }
    }

    /// The time after which the search gives up.
    #[must_use]
    pub const fn budget(self, budget: Duration) -> Self {
        Self { budget, ..self }
    }

    /// Whether to search each color by itself. Rooks change color, so it has no effect on them.
    #[must_use]
    pub const fn color_split(self, color_split: bool) -> Self {
        Self { color_split, ..self }
    }

    /// A budget in nodes instead of time, which ends alike on every machine.
    pub(crate) const fn node_budget(self, max_nodes: u64) -> Self {
        Self { budget: Duration::MAX, max_nodes, ..self }
    }
}

impl Default for Options {
    fn default() -> Self {
        Self::new()
    }
}

/// The result of a search that ran to its end.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Found {
    pub(crate) placement: Vec<Cell>,
    pub(crate) nodes: u64,
}

impl Found {
    /// A maximum placement, in reading order.
    #[must_use]
    pub fn placement(&self) -> &[Cell] {
        &self.placement
    }

    /// The nodes of the search tree that were visited.
    #[must_use]
    pub fn nodes(&self) -> u64 {
        self.nodes
    }
}

/// Runs `search` on the allowed cells of each color, and joins the placements.
fn per_color(
    board: &Board,
    options: Options,
    mut search: impl FnMut(&[Cell], &mut Budget) -> Result<Vec<Cell>, Unfinished>,
) -> Result<Found, Unfinished> {
    Unfinished::unless_within(board.allowed_count(), MAX_ALLOWED_CELLS, Unfinished::ALLOWED_CELLS)?;
    Unfinished::unless_within(board.area(), MAX_AREA, Unfinished::CELLS)?;
    let cells = board.allowed_cells();
    let groups = if options.color_split && board.piece() == Piece::Bishop {
        Color::ALL
            .map(|color| cells.iter().copied().filter(|cell| cell.color() == color).collect())
            .to_vec()
    } else {
        vec![cells]
    };

    let mut budget = Budget::new(options);
    let mut placement = Vec::new();
    for group in groups {
        placement.extend(search(&group, &mut budget)?);
    }
    placement.sort_unstable();
    Ok(Found { placement, nodes: budget.nodes() })
}

/// A step of a search, for whoever watches it.
#[derive(Clone, Copy, Debug)]
#[cfg_attr(not(feature = "browser"), expect(dead_code, reason = "only the lesson watches"))]
pub(crate) enum Event<'a> {
    /// A node of the search tree, with this many cells or diagonals still to decide.
    Called { to_come: usize, placed: &'a [Cell] },
    /// The search turns back from that node: `gain` more pieces would not beat `best`.
    Cut { gain: usize, best: usize },
}

/// A cell, and the numbers of its two diagonals. For rooks they stand for its row and its column.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Crossing {
    pub(crate) cell: Cell,
    pub(crate) anti: usize,
    pub(crate) main: usize,
}

/// The cells of a board without walls, with their diagonals.
pub(crate) fn crossings(board: &Board, cells: &[Cell]) -> Vec<Crossing> {
    let crossing = |&cell| {
        let (anti, main) = line_numbers(board, cell);
        Crossing { cell, anti, main }
    };
    cells.iter().map(crossing).collect()
}

/// The numbers of the two lines through a cell. Both are below `rows + cols`.
fn line_numbers(board: &Board, Cell { row, col }: Cell) -> (usize, usize) {
    match board.piece() {
        Piece::Bishop => ((row + col) as usize, (row + board.cols() - col) as usize),
        Piece::Rook => (row as usize, col as usize),
    }
}
