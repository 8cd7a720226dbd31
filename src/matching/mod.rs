//! Maximum matching and minimum vertex cover in bipartite graphs. Knows nothing of boards.

mod bipartite;
#[cfg(feature = "browser")]
pub(crate) mod by_hand;
pub(crate) mod decomposition;
pub(crate) mod hopcroft_karp;
mod mates;
mod pairs;
pub(crate) mod store;
mod warm_start;

#[cfg(test)]
mod tests;

pub use bipartite::{Matching, NotBipartite, hopcroft_karp};
pub(crate) use mates::{Mates, VertexMap};
pub use pairs::{PairMatching, match_lists, match_pairs};

/// A vertex, numbered from 0 within its own side.
pub(crate) type Vertex = u32;

/// A left vertex and a right vertex.
pub(crate) type Edge = (Vertex, Vertex);
