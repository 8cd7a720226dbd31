//! The names of the ways to solve.

use crate::base::names::named;

/// A way to find a maximum placement.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Method {
    /// The reduction and Hopcroft–Karp, tuned for any size. It yields a cover.
    #[default]
    Matching,
    /// [`backtrack::pruned`](crate::backtrack::pruned()).
    Backtrack,
    /// [`backtrack::cells`](crate::backtrack::cells()).
    BacktrackCells,
    /// [`backtrack::rays`](crate::backtrack::rays).
    BacktrackRays,
    /// petgraph's `maximum_matching` on the same graph, for up to 2·10⁷ allowed cells.
    Petgraph,
    /// Hopcroft–Karp as a textbook has it: on [`diagonal_graph`](crate::diagonal_graph), from the
    /// empty matching, for up to 2·10⁷ allowed cells. It yields a cover.
    HopcroftKarp,
}

named!(Method {
    Matching => "matching",
    HopcroftKarp => "hopcroft-karp",
    Backtrack => "backtrack",
    BacktrackCells => "backtrack-cells",
    BacktrackRays => "backtrack-rays",
    Petgraph => "petgraph",
});
