//! Hopcroft–Karp: a maximum matching, and a vertex cover of the same size, in O(E√V).
//!
//! A vertex is *free* if no edge of the matching touches it. An *augmenting path* leads from a
//! free left vertex to a free right vertex, going right along unmatched edges and back along
//! matched ones. Flipping its edges makes the matching one larger, and a matching without such
//! a path is maximum.
//!
//! Each *phase* finds the length of the shortest augmenting paths by breadth-first search, then
//! flips a maximal set of vertex-disjoint paths of that length by depth-first search. A phase
//! costs O(V + E), and there are at most 2√V of them.
//!
//! Tested on every store against Kuhn's algorithm, and for the bound on phases.

use super::store::Store;
use super::{Edge, Mates, Vertex, VertexMap};

/// A step of the algorithm, for whoever watches it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event<'a> {
    /// A phase begins its breadth-first search from these free left vertices.
    SearchStarted { free: &'a [Vertex] },
    /// The search came to `right` for the first time, from `left`. Layers count from 0.
    Reached { layer: u32, left: Vertex, right: Vertex },
    /// The depth-first search went from `left` to `right`.
    Advanced { left: Vertex, right: Vertex },
    /// No path goes on from `left`, so the depth-first search backs out of it.
    Retreated { left: Vertex },
    /// These edges, from the free left end on, joined the matching; those between them left it.
    Flipped { path: &'a [Edge] },
}

/// Vertices that together touch every edge. The left ones rise.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cover {
    pub(crate) left: Vec<Vertex>,
    pub(crate) right: Vec<Vertex>,
}

/// What a breadth-first search found.
struct Layers {
    /// For each right vertex reached, the number of matched edges on the shortest way to it.
    of_right: VertexMap,
    /// The first layer that holds a free right vertex. The search stopped there.
    last: Option<u32>,
}

/// Grows `mates` into a maximum matching, and returns a cover of the same size as the proof.
pub(crate) fn maximize<S: Store>(
    graph: &S,
    mates: &mut Mates,
    mut observe: impl FnMut(Event),
) -> Cover {
    loop {
        if let Some(cover) = run_phase(graph, mates, &mut observe) {
            return cover;
        }
    }
}

/// Flips a maximal set of shortest augmenting paths. If there is none, returns the cover.
pub(crate) fn run_phase<S: Store>(
    graph: &S,
    mates: &mut Mates,
    observe: &mut impl FnMut(Event),
) -> Option<Cover> {
    let free: Vec<Vertex> = mates.free_left().collect();
    let layers = search_layers(graph, mates, &free, observe);
    let Some(last_layer) = layers.last else {
        return Some(konig_cover(mates, &layers));
    };
    let mut unused = graph.pools(layers.of_right);
    flip_shortest_paths(graph, mates, &free, &mut unused, last_layer, observe);
    None
}

/// Breadth-first search from all free left vertices at once.
fn search_layers<S: Store>(
    graph: &S,
    mates: &Mates,
    free: &[Vertex],
    observe: &mut impl FnMut(Event),
) -> Layers {
    const UNVISITED: u32 = 0;
    observe(Event::SearchStarted { free });
    let mut pools = graph.pools(VertexMap::filled(graph.right_len(), UNVISITED));
    let mut layers = Layers { of_right: VertexMap::empty(graph.right_len()), last: None };
    let (mut frontier, mut next_frontier) = (free.to_vec(), Vec::new());
    let mut layer = 0;

    while !frontier.is_empty() && layers.last.is_none() {
        for left in frontier.drain(..) {
            let mut scan = graph.scan(left, UNVISITED, &pools);
            while let Some(right) = graph.take_next(&mut scan, &mut pools) {
                observe(Event::Reached { layer, left, right });
                layers.of_right.set(right, layer);
                match mates.of_right(right) {
                    Some(mate) => next_frontier.push(mate),
                    None => layers.last = Some(layer),
                }
            }
        }
        std::mem::swap(&mut frontier, &mut next_frontier);
        layer += 1;
    }
    layers
}

/// Depth-first search from each free left vertex, one layer deeper at every step.
///
/// `unused` holds one pool of right vertices for each layer. A vertex leaves its pool when it is
/// first tried, which keeps the paths disjoint and no dead end is explored twice.
fn flip_shortest_paths<S: Store>(
    graph: &S,
    mates: &mut Mates,
    free: &[Vertex],
    unused: &mut S::Pools,
    last_layer: u32,
    observe: &mut impl FnMut(Event),
) {
    // One scan for each left vertex on the way so far; `path` holds the edges that lead on.
    let mut stack = Vec::new();
    let mut path: Vec<Edge> = Vec::new();

    for &start in free {
        stack.push((start, graph.scan(start, 0, unused)));
        while let Some((left, scan)) = stack.last_mut() {
            let (left, layer) = (*left, path.len() as u32);
            let Some(right) = graph.take_next(scan, unused) else {
                observe(Event::Retreated { left });
                stack.pop();
                path.pop();
                continue;
            };
            match mates.of_right(right) {
                None => {
                    observe(Event::Advanced { left, right });
                    path.push((left, right));
                    for &(left, right) in &path {
                        mates.pair(left, right);
                    }
                    observe(Event::Flipped { path: &path });
                    stack.clear();
                    path.clear();
                }
                Some(mate) if layer < last_layer => {
                    observe(Event::Advanced { left, right });
                    path.push((left, right));
                    stack.push((mate, graph.scan(mate, layer + 1, unused)));
                }
                // Going on from the last layer could only give a longer path.
                Some(_) => {}
            }
        }
    }
}

/// König's construction, from a search that found no augmenting path: of each matched edge, take
/// the right end if the search reached it, and the left end if not.
fn konig_cover(mates: &Mates, layers: &Layers) -> Cover {
    let mut cover = Cover::default();
    for (left, right) in mates.edges() {
        match layers.of_right.get(right) {
            Some(_) => cover.right.push(right),
            None => cover.left.push(left),
        }
    }
    cover
}
