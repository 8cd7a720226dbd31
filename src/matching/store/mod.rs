//! Four ways to hold a bipartite graph, behind the few questions that Hopcroft–Karp asks.
//!
//! | Store | For | Memory |
//! |---|---|---|
//! | [`Sparse`] | few edges | 4 bytes an edge |
//! | [`Groups`] | few edges, whose ends are near in number | 12 bytes for up to 64 edges, each way |
//! | [`BitRows`] | many edges | 1 bit a possible edge |
//! | [`Intervals`] | few missing edges | 4 bytes a missing edge |

mod bit_rows;
mod groups;
mod intervals;
mod sparse;
mod word_rows;

pub(crate) use bit_rows::BitRows;
pub(crate) use groups::{Group, Groups};
pub(crate) use intervals::Intervals;
pub(crate) use sparse::{Entry, Sparse};
pub(crate) use word_rows::WordRows;

use super::{Mates, Vertex, VertexMap};

/// A bipartite graph that can hand out the neighbors of a left vertex from a shrinking pool.
pub(crate) trait Store: Decomposable {
    /// Disjoint, numbered sets of right vertices.
    type Pools;
    /// How far the neighbors of one left vertex in one pool have been looked through.
    type Scan;

    fn left_len(&self) -> u32;

    fn right_len(&self) -> u32;

    /// Puts each right vertex in the pool that `pool_of` names, or in none.
    fn pools(&self, pool_of: VertexMap) -> Self::Pools;

    /// Starts to look for neighbors of `left` in a pool that exists.
    fn scan(&self, left: Vertex, pool: u32, pools: &Self::Pools) -> Self::Scan;

    /// Removes the scan's next neighbor from its pool, and returns it.
    fn take_next(&self, scan: &mut Self::Scan, pools: &mut Self::Pools) -> Option<Vertex>;

    /// A matching to start from, as large as comes cheaply.
    fn warm_start(&self) -> Mates;
}

/// What the Dulmage–Mendelsohn decomposition asks besides. Neither answer lists the edges.
pub(crate) trait Decomposable {
    /// The same graph with its sides swapped.
    fn mirror(&self) -> impl Store;

    /// The number of edges between `lefts` and `rights`. The latter rise, and `is_right` is true
    /// of exactly them.
    fn count_edges(
        &self,
        lefts: &[Vertex],
        rights: &[Vertex],
        is_right: impl Fn(Vertex) -> bool,
    ) -> u64;
}
