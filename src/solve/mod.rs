//! From a board to a checked answer, by any of the methods.

mod by_matching;
mod by_petgraph;
mod by_textbook;
mod error;
mod method;
mod solution;

use std::num::NonZeroUsize;
use std::time::Duration;

pub use error::SolveError;
pub use method::Method;
use solution::Proof;
pub use solution::Solution;

use crate::backtrack;
use crate::base::memory::{self, OutOfMemory};
use crate::base::threads;
use crate::board::{Board, Cell};
use crate::certificate::{self, Flaw};
use crate::reduction::{threads_for, vertex_bound};

/// Boards up to this side get a second opinion on every solve.
const ALWAYS_CHECKED_SIDE: u32 = 10;
/// The nodes that the ray search may spend on that, where walls rule out the pruned one.
const ALWAYS_CHECKED_RAY_NODES: u64 = 3000;

/// The most allowed cells for the two methods that match a plain petgraph graph.
const MAX_PLAIN_EDGES: u64 = 20_000_000;

/// Finds a maximum placement by matching, and checks its proof.
///
/// O(E√V) for E allowed cells on V lines, and in practice a few passes over the board's bits.
/// This is [`Solver::solve`] with the default settings.
///
/// ```
/// let board: bishops::Board = "
///     1 1 0 1 1
///     0 1 0 0 0
///     1 0 1 0 1
///     1 0 0 0 0
///     1 0 1 1 1"
///     .parse()?;
/// let solution = bishops::solve(&board)?;
///
/// assert_eq!(solution.count(), 7);
/// // Seven diagonals contain every allowed cell, so an eighth bishop would have to share one.
/// assert_eq!(solution.cover().unwrap().len(), 7);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// [`SolveError::OutOfMemory`], or an answer that fails its own check, which would be a bug in
/// this crate.
pub fn solve(board: &Board) -> Result<Solution, SolveError> {
    Solver::new().solve(board)
}

/// A choice of method and its settings.
///
/// ```
/// use bishops::{Board, Method, Solver};
///
/// let board = Board::from_fn(6, 6, |_| true)?;
/// let solution = Solver::new().method(Method::BacktrackRays).solve(&board)?;
///
/// assert_eq!(solution.count(), 10);
/// assert!(solution.cover().is_none());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, Default)]
pub struct Solver {
    method: Method,
    search: backtrack::Options,
    threads: Option<NonZeroUsize>,
}

impl Solver {
    /// Matching, on as many threads as help.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Solves by another method.
    #[must_use]
    pub fn method(self, method: Method) -> Self {
        Self { method, ..self }
    }

    /// The time after which a method other than matching gives up. The default is 10 s.
    /// [`Method::Petgraph`] runs on a thread of its own, which ends shortly after that.
    #[must_use]
    pub fn budget(self, budget: Duration) -> Self {
        Self { search: self.search.budget(budget), ..self }
    }

    /// Whether backtracking takes the two colors apart, as it does by default.
    #[must_use]
    pub fn color_split(self, color_split: bool) -> Self {
        Self { search: self.search.color_split(color_split), ..self }
    }

    /// The most threads to use. The solution is the same for any number.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Finds a maximum placement, and checks it against the board, with its cover if the method
    /// yields one. A board up to 10 × 10 is also solved by a second method.
    ///
    /// # Errors
    ///
    /// [`SolveError::Unfinished`] if the method runs out of budget or can't take this board, and
    /// [`SolveError::OutOfMemory`] if the system lacks the memory.
    pub fn solve(&self, board: &Board) -> Result<Solution, SolveError> {
        let mut solution = self.run(board)?;
        if board.longer_side() <= ALWAYS_CHECKED_SIDE {
            solution.compare_with(&self.second_opinion(board).run(board))?;
        }
        Ok(solution)
    }

    /// Runs the one method, and checks what it returns.
    pub(crate) fn run(&self, board: &Board) -> Result<Solution, SolveError> {
        self.ensure_room(board).map_err(SolveError::OutOfMemory)?;
        let (method, search) = (self.method, self.search);
        let unfinished = |why| SolveError::Unfinished(method, why);
        let searched = |result: Result<backtrack::Found, _>| {
            let backtrack::Found { placement, nodes } = result.map_err(unfinished)?;
            Ok(self.checked_placement(board, placement, Some(nodes)))
        };
        let checked = match method {
            Method::Matching => {
                let proofs = by_matching::solve(board, self.threads);
                self.checked_proof(board, proofs.map_err(SolveError::OutOfMemory)?)
            }
            Method::HopcroftKarp => {
                self.checked_proof(board, vec![by_textbook::solve(board, search.budget)?])
            }
            Method::Backtrack => searched(backtrack::pruned(board, search))?,
            Method::BacktrackCells => searched(backtrack::cells(board, search))?,
            Method::BacktrackRays => searched(backtrack::rays(board, search))?,
            Method::Petgraph => {
                let placement = by_petgraph::solve(board, search.budget).map_err(unfinished)?;
                self.checked_placement(board, placement, None)
            }
        };
        checked.map_err(|flaw| SolveError::Flawed(method, flaw))
    }

    fn checked_placement(
        &self,
        board: &Board,
        mut placement: Vec<Cell>,
        nodes: Option<u64>,
    ) -> Result<Solution, Flaw> {
        placement.sort_unstable();
        certificate::verify_placement(board, &placement)?;
        Ok(Solution { nodes, ..Solution::of(self.method, placement) })
    }

    /// Joins the proofs of the board's parts, and checks the pieces and the cover side by side.
    fn checked_proof(&self, board: &Board, parts: Vec<Proof>) -> Result<Solution, Flaw> {
        let (placements, covers) = parts.into_iter().map(|it| (it.placement, it.cover)).unzip();
        let check_pieces = || {
            let mut placement: Vec<Cell> = joined(placements);
            // Each part is in order already, which makes this sort a merge.
            placement.sort_by_key(|cell| cell.reading_order());
            certificate::verify_placement(board, &placement).map(|()| placement)
        };
        let check_lines = || {
            let cover = joined(covers);
            certificate::verify_cover(board, &cover).map(|()| cover)
        };
        let (placement, cover) =
            threads::join(threads_for(board, self.threads), check_pieces, check_lines);
        let (placement, cover) = (placement?, cover?);
        certificate::verify_sizes(&placement, &cover)?;
        let checked_by = vec!["certificate"];
        Ok(Solution { cover: Some(cover), checked_by, ..Solution::of(self.method, placement) })
    }

    /// Checks that a plain graph fits in memory, unless the method will refuse the board anyway.
    fn ensure_room(&self, board: &Board) -> Result<(), OutOfMemory> {
        let edges = board.allowed_count();
        match self.method {
            Method::HopcroftKarp | Method::Petgraph if edges <= MAX_PLAIN_EDGES => {
                memory::ensure(48 * edges + 100 * vertex_bound(board))
            }
            _ => Ok(()),
        }
    }

    /// A method that ends quickly on a small board. A backtracker shares only the board with the
    /// methods that match, but shares its setup with the other backtrackers.
    fn second_opinion(&self, board: &Board) -> Self {
        let (method, nodes) = match (self.method, board.has_walls()) {
            (Method::Backtrack, _) | (Method::BacktrackRays, true) => (Method::Matching, u64::MAX),
            (_, false) => (Method::Backtrack, u64::MAX),
            (_, true) => (Method::BacktrackRays, ALWAYS_CHECKED_RAY_NODES),
        };
        Self { method, search: backtrack::Options::new().node_budget(nodes), ..*self }
    }
}

/// Like `concat`, but the first list is not copied.
fn joined<T>(lists: Vec<Vec<T>>) -> Vec<T> {
    let mut lists = lists.into_iter();
    let mut all = lists.next().unwrap_or_default();
    lists.for_each(|more| all.extend(more));
    all
}
