//! Hopcroft–Karp for any petgraph graph. The matcher touches petgraph's traits only here.

use std::fmt;
use std::panic::{AssertUnwindSafe, catch_unwind};

use petgraph::visit::{EdgeRef, IntoEdgeReferences, NodeIndexable};

use super::hopcroft_karp::maximize;
use super::store::{Sparse, Store};
use super::{Edge, Vertex};

/// The graph has a cycle of odd length, so its nodes can't be split into two sides.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct NotBipartite {
    edge: (usize, usize),
}

impl fmt::Display for NotBipartite {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (one, other) = self.edge;
        write!(
            f,
            "the graph is not bipartite: the edge between nodes {one} and {other} closes an odd cycle"
        )
    }
}

impl std::error::Error for NotBipartite {}

impl NotBipartite {
    /// An edge on an odd cycle, as two indices for [`NodeIndexable::from_index`].
    #[must_use]
    pub fn edge(&self) -> (usize, usize) {
        self.edge
    }
}

/// A maximum matching, with the vertex cover that proves it. Made by [`hopcroft_karp`].
#[derive(Clone, Debug)]
pub struct Matching<G: NodeIndexable> {
    graph: G,
    mates: Vec<Option<G::NodeId>>,
    cover: Vec<G::NodeId>,
}

impl<G: NodeIndexable> Matching<G> {
    /// The number of matched edges. O(1).
    #[must_use]
    pub fn len(&self) -> usize {
        self.cover.len()
    }

    /// Whether no edge is matched. O(1).
    #[must_use]
    pub fn is_empty(&self) -> bool {
        self.cover.is_empty()
    }

    /// The node that `node` is matched with. `None` if it is unmatched, or not in the graph. O(1).
    ///
    /// A `GraphMap` panics when asked for the index of a node that it lacks. That is caught, but
    /// the panic hook still prints it, so ask `contains_node` first.
    #[must_use]
    pub fn mate(&self, node: G::NodeId) -> Option<G::NodeId> {
        let index = catch_unwind(AssertUnwindSafe(|| self.graph.to_index(node))).ok()?;
        *self.mates.get(index)?
    }

    /// Each matched edge once, with its end in the cover first. O(V) in all.
    pub fn edges(&self) -> impl Iterator<Item = (G::NodeId, G::NodeId)> + '_ {
        self.cover.iter().filter_map(|&node| Some((node, self.mates[self.graph.to_index(node)]?)))
    }

    /// A minimum vertex cover: [`len`](Self::len) nodes that together touch every edge. O(1).
    #[must_use]
    pub fn cover(&self) -> &[G::NodeId] {
        &self.cover
    }
}

/// Finds a maximum matching and a minimum vertex cover of a bipartite graph.
///
/// It works out the two sides itself. The direction of edges is ignored, and parallel edges are
/// fine. O(E√V) time and O(V + E) memory, without recursion.
///
/// ```
/// use petgraph::graphmap::UnGraphMap;
///
/// // Who can do what. Both cooks want the oven, and there is only one.
/// let skills = UnGraphMap::<&str, ()>::from_edges([
///     ("baker", "oven"),
///     ("roaster", "oven"),
///     ("waiter", "oven"),
///     ("waiter", "tables"),
/// ]);
/// let matching = bishops::hopcroft_karp(&skills)?;
///
/// assert_eq!(matching.len(), 2);
/// assert_eq!(matching.mate("tables"), Some("waiter"));
/// assert!(matching.cover().contains(&"oven"));
/// # Ok::<(), bishops::NotBipartite>(())
/// ```
///
/// # Errors
///
/// If the graph has an odd cycle. A loop is one.
///
/// # Panics
///
/// If the graph has 2³¹ or more nodes or edges.
pub fn hopcroft_karp<G>(graph: G) -> Result<Matching<G>, NotBipartite>
where
    G: IntoEdgeReferences + NodeIndexable,
{
    let ends = |edge: G::EdgeRef| {
        (graph.to_index(edge.source()) as u32, graph.to_index(edge.target()) as u32)
    };
    let edges: Vec<Edge> = graph.edge_references().map(ends).collect();
    assert!(graph.node_bound().max(edges.len()) < 1 << 31, "the graph is too large");
    let node_len = graph.node_bound() as u32;

    let is_left = two_color(node_len, &edges)?;
    // Both sides keep the nodes' own indices; a node is simply isolated on the side it is not on.
    let oriented =
        edges.into_iter().map(|(a, b)| if is_left[a as usize] { (a, b) } else { (b, a) });
    let store = Sparse::new(node_len, node_len, oriented.collect());
    let mut matched = store.warm_start();
    let cover = maximize(&store, &mut matched, |_| {});

    let node = |vertex: Vertex| graph.from_index(vertex as usize);
    let mates = (0..node_len)
        .map(|vertex| matched.of_left(vertex).or(matched.of_right(vertex)).map(node))
        .collect();
    let cover = cover.left.into_iter().chain(cover.right).map(node).collect();
    Ok(Matching { graph, mates, cover })
}

/// For each node, whether it is on the left.
fn two_color(node_len: u32, edges: &[Edge]) -> Result<Vec<bool>, NotBipartite> {
    let both_ways = Sparse::new(
        node_len,
        node_len,
        edges.iter().flat_map(|&(a, b)| [(a, b), (b, a)]).collect(),
    );
    let mut is_left = vec![None; node_len as usize];
    let mut stack = Vec::new();
    for root in 0..node_len {
        if is_left[root as usize].is_none() {
            is_left[root as usize] = Some(true);
            stack.push((root, true));
        }
        while let Some((node, side)) = stack.pop() {
            for &neighbor in both_ways.neighbors(node) {
                match is_left[neighbor as usize].replace(!side) {
                    None => stack.push((neighbor, !side)),
                    Some(known) if known == side => {
                        return Err(NotBipartite { edge: (node as usize, neighbor as usize) });
                    }
                    Some(_) => {}
                }
            }
        }
    }
    Ok(is_left.into_iter().flatten().collect())
}
