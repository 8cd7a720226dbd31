//! From a board to a checked answer, by any of the methods.

mod by_matching;
mod by_petgraph;
mod by_textbook;
mod cross_check;
mod greedy;
mod improve;
mod method;
mod solution;

use std::num::NonZeroUsize;
use std::time::Duration;

pub(crate) use cross_check::Attempt;
pub(crate) use greedy::greedy;
pub(crate) use improve::{Improvement, improve};
pub use method::Method;
use solution::Proof;
pub use solution::Solution;

use crate::backtrack::{self, Unfinished};
use crate::board::{Board, Cell};
use crate::certificate::{self, Flaw};
use crate::memory::{self, OutOfMemory};
use crate::reduction::{ensure_room_to_solve, side_by_side, vertex_bound};

/// Boards up to this side get a second opinion on every solve.
const ALWAYS_CHECKED_SIDE: u32 = 10;
/// The nodes that the ray search may spend on that, where walls rule out the pruned one.
const ALWAYS_CHECKED_RAY_NODES: u64 = 3000;

/// The most allowed cells for the two methods that match a plain petgraph graph.
const MAX_PLAIN_EDGES: u64 = 20_000_000;

/// Why there is no count.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum SolveError {
    /// The chosen method has no answer. [`Method::Matching`] never gives up.
    Unfinished(Method, Unfinished),
    /// A method's answer failed its check. This is a bug in this crate.
    Flawed(Method, Flaw),
    /// Two methods gave different counts. This is a bug in this crate.
    #[non_exhaustive]
    Disagreement {
        /// The two methods.
        methods: [Method; 2],
        /// What each counted.
        counts: [usize; 2],
    },
    /// The system does not have the memory that the board needs.
    OutOfMemory(OutOfMemory),
}

impl std::error::Error for SolveError {}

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
        let searched = |found: backtrack::Found| {
            let nodes = found.nodes();
            self.checked_placement(board, found.placement, Some(nodes))
        };
        match method {
            Method::Matching => {
                Ok(self.checked_proof(board, by_matching::solve(board, self.threads)))
            }
            Method::HopcroftKarp => by_textbook::solve(board, search.budget)
                .map(|proof| self.checked_proof(board, vec![proof])),
            Method::Backtrack => backtrack::pruned(board, search).map(searched),
            Method::BacktrackCells => backtrack::cells(board, search).map(searched),
            Method::BacktrackRays => backtrack::rays(board, search).map(searched),
            Method::Petgraph => by_petgraph::solve(board, search.budget)
                .map(|cells| self.checked_placement(board, cells, None)),
        }
        .map_err(|why| SolveError::Unfinished(method, why))?
        .map_err(|flaw| SolveError::Flawed(method, flaw))
    }

    fn checked_placement(
        &self,
        board: &Board,
        mut placement: Vec<Cell>,
        nodes: Option<u64>,
    ) -> Result<Solution, Flaw> {
        placement.sort_by_key(|cell| cell.reading_order());
        certificate::verify_placement(board, &placement)?;
        Ok(Solution {
            method: self.method,
            placement,
            cover: None,
            nodes,
            confirmed_by: Vec::new(),
        })
    }

    /// Joins the proofs of the board's parts, and checks the pieces and the cover side by side.
    fn checked_proof(&self, board: &Board, parts: Vec<Proof>) -> Result<Solution, Flaw> {
        fn joined<T>(lists: Vec<Vec<T>>) -> Vec<T> {
            let join = |mut all: Vec<T>, more: Vec<T>| {
                if all.is_empty() {
                    return more;
                }
                all.extend(more);
                all
            };
            lists.into_iter().fold(Vec::new(), join)
        }
        let (placements, covers) =
            parts.into_iter().map(|part| (part.placement, part.cover)).unzip();
        let (solution, cover) = side_by_side(
            board,
            self.threads,
            || self.checked_placement(board, joined(placements), None),
            || {
                let cover = joined(covers);
                certificate::verify_cover(board, &cover).map(|()| cover)
            },
        );
        let (solution, cover) = (solution?, cover?);
        certificate::verify_sizes(&solution.placement, &cover)?;
        Ok(Solution { cover: Some(cover), ..solution })
    }

    /// Checks that the method has the memory it needs, unless it will refuse the board anyway.
    fn ensure_room(&self, board: &Board) -> Result<(), OutOfMemory> {
        let edges = board.allowed_count();
        match self.method {
            Method::Matching => ensure_room_to_solve(board),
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
