//! How many bishops can stand on the allowed cells of a board, with no two attacking?
//!
//! Two diagonals cross at each cell, and a bishop there uses up both. So each allowed cell is an
//! edge between its two diagonals, a placement is a matching, and Hopcroft–Karp finds the largest.
//! Every answer comes with a proof, which is checked before it is returned.
//!
//! ```
//! use bishops::{Board, Cell, solve};
//!
//! let board: Board = "0 1 0\n1 0 1\n0 0 0".parse()?;
//! let solution = solve(&board)?;
//!
//! assert_eq!(solution.count(), 2);
//! assert_eq!(solution.placement(), [Cell::new(1, 0), Cell::new(1, 2)]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! | To | Use |
//! |---|---|
//! | build a board, from a rule or from a list of cells | [`Board`] |
//! | read boards from files | [`Reader`] |
//! | solve one | [`solve()`], or [`Solver`] for the other methods |
//! | check a placement and its proof | [`verify()`] |
//! | run petgraph's algorithms on a board | [`diagonal_graph`] |
//! | match any bipartite petgraph graph, or plain pairs | [`hopcroft_karp()`], [`match_pairs`] |
//! | count the placements, or find the cells that they all use | [`ways`], [`forced`] |
//! | see what backtracking costs | [`backtrack`] |
//!
//! The default feature `cli` builds the `bishops` command. A library user can turn it off. The
//! feature `serde` adds serde's traits to boards, cells, lines, solutions and the enums.

// A module uses only those above it in this list. `docs/architecture.md` has the picture.
mod base;

mod board;
mod matching;

pub mod backtrack;
mod certificate;
mod reduction;

mod count;
mod solve;

mod formats;

#[cfg(feature = "browser")]
mod teach;
#[cfg(feature = "browser")]
#[cfg_attr(not(feature = "cli"), expect(dead_code, reason = "only the command uses all of it"))]
mod verify;

#[cfg(feature = "cli")]
mod cli;

#[cfg(test)]
mod testing;

pub use base::memory::OutOfMemory;
pub use base::names::UnknownName;
pub use board::{Board, BoardError, Cell, Color, Line, LineKind, Piece, Square};
pub use certificate::{Flaw, verify};
pub use count::{forced, ways};
pub use formats::Problem;
pub use formats::read::{Boards, Format, ReadError, Reader};
pub use matching::{Matching, NotBipartite, PairMatching, hopcroft_karp, match_pairs};
/// The version of petgraph whose types this crate takes and returns.
pub use petgraph;
pub use reduction::{TooManyEdges, diagonal_graph};
pub use solve::{Method, Solution, SolveError, Solver, solve};

/// What this project's own programs call. It is no part of the API.
#[doc(hidden)]
pub mod entry {
    #[cfg(feature = "cli")]
    pub use crate::cli::run;
    #[cfg(feature = "browser")]
    pub use crate::teach::routes::{Response, answer};
    #[cfg(feature = "browser")]
    pub use crate::verify::{check::check_cells, edit::edited_c, page::judge_in_page};
    pub use crate::{board::with_wall_mask, matching::match_lists};
}

/// Runs the Rust in the manual.
#[cfg(doctest)]
#[doc = include_str!("../README.md")]
#[doc = include_str!("../docs/library.md")]
struct Manual;
