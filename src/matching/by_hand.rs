//! The two steps that a person takes: greedy, and then one augmenting path at a time.

use std::hash::Hash;

use foldhash::HashSet;

use super::hopcroft_karp::{Event, run_phase};
use super::store::Store;
use super::{Edge, Mates};

/// Goes through `edges`, and takes each whose two ends are still free. It is often not the most.
pub(crate) fn greedy<E: Copy, V: Eq + Hash>(
    edges: impl IntoIterator<Item = E>,
    ends_of: impl Fn(E) -> [V; 2],
) -> Vec<E> {
    let (mut used, mut taken) = (HashSet::default(), Vec::new());
    for edge in edges {
        let ends = ends_of(edge);
        if !ends.iter().any(|end| used.contains(end)) {
            used.extend(ends);
            taken.push(edge);
        }
    }
    taken
}

/// The first path that a phase would flip, as [`alternating`] gives it. `None` if `matched` is
/// maximum.
pub(crate) fn shortest_augmenting_path(
    graph: &impl Store,
    matched: impl IntoIterator<Item = Edge>,
) -> Option<Vec<Edge>> {
    let mut mates = Mates::new(graph.left_len(), graph.right_len());
    matched.into_iter().for_each(|(left, right)| mates.pair(left, right));
    let mut first = None;
    run_phase(graph, &mut mates, &mut |event| {
        if let Event::Flipped { path } = event {
            first.get_or_insert_with(|| alternating(path).collect());
        }
    });
    first
}

/// The edges that a path puts, and between them those that it takes.
pub(crate) fn alternating(put: &[Edge]) -> impl Iterator<Item = Edge> {
    let rest = put.windows(2).flat_map(|pair| [(pair[1].0, pair[0].1), pair[1]]);
    std::iter::once(put[0]).chain(rest)
}
