//! A bounded run of push-relabel, which follows augmenting paths of many lengths at once.
//!
//! Each right vertex has a *distance*: a lower bound on the matched edges between it and a free
//! right vertex. A free left vertex takes its nearest neighbor, and whoever it displaces goes on
//! likewise. Every round starts from measured distances and does O(V + E) work, and there are at
//! most √V rounds, so the O(E√V) bound of the whole holds.

use crate::base::bits;
use crate::matching::store::{Entry, Sparse};
use crate::matching::{Mates, Vertex};

const UNREACHABLE: u32 = u32::MAX;
/// A push adds only 1, so a way that is in use stays better than a measured detour for a while.
const LAYER: u32 = 2;
/// A round pushes in up to this many slices, which together scan as many edges as its search did.
const SLICES: usize = 16;
/// The search takes about as long as this many slices.
const SLICES_PER_SEARCH: usize = 5;

/// Enlarges `mates` along paths from the given free left vertices to the given free right ones.
/// `mirror` is `graph` with its sides swapped.
pub(crate) fn push_relabel<E: Entry>(
    graph: &Sparse<E>,
    mirror: &Sparse<E>,
    mates: &mut Mates,
    [mut waiting, mut targets]: [Vec<Vertex>; 2],
) {
    let vertices = graph.sides().0 as usize + graph.sides().1 as usize;
    let mut distance = Vec::new();
    for _ in 0..vertices.isqrt() {
        targets.retain(|&right| mates.of_right(right).is_none());
        if waiting.is_empty() || targets.is_empty() {
            return;
        }
        let steps = measure_distances(mirror, mates, &targets, waiting.len(), &mut distance);
        let at_start = waiting.len();
        for slice in 1..=SLICES {
            let before = waiting.len();
            push(graph, mates, &mut distance, &mut waiting, steps / SLICES + 1);
            // The distances go stale. Measure again once a slice does worse than the round so far.
            if (before - waiting.len()) * (SLICES_PER_SEARCH + slice) < at_start - waiting.len() {
                break;
            }
        }
    }
}

/// Lets all the waiting vertices take a neighbor, again and again, for about `steps` edges.
fn push(
    graph: &Sparse<impl Entry>,
    mates: &mut Mates,
    distance: &mut [u32],
    waiting: &mut Vec<Vertex>,
    mut steps: usize,
) {
    while steps > 0 && !waiting.is_empty() {
        let mut displaced = 0;
        for index in 0..waiting.len() {
            for (word, members) in graph.look_ahead(&waiting[index..]).iter().map(|it| it.word()) {
                let right = word * 64 + members.trailing_zeros();
                bits::prefetch(distance, right as usize);
                mates.prefetch(1, right);
            }
            let left = waiting[index];
            steps = steps.saturating_sub(graph.neighbors(left).len());
            let Some((right, runner_up)) = nearest(graph.neighbors(left), distance) else {
                continue;
            };
            // The way on from `right` now leads through `left` to its second choice.
            distance[right as usize] = runner_up.saturating_add(1);
            if let Some(former) = mates.take(left, right) {
                waiting[displaced] = former;
                displaced += 1;
            }
        }
        waiting.truncate(displaced);
    }
}

/// The nearest neighbor that can reach a free vertex at all, and the distance of the next one.
#[inline]
fn nearest(neighbors: &[impl Entry], distance: &[u32]) -> Option<(Vertex, u32)> {
    // A distance and its vertex as one number.
    let (mut least, mut runner_up) = (u64::MAX, u64::MAX);
    neighbors.iter().flat_map(|entry| entry.vertices()).for_each(|right| {
        let this = u64::from(distance[right as usize]) << 32 | u64::from(right);
        (least, runner_up) = (least.min(this), runner_up.min(least.max(this)));
    });
    ((least >> 32) as u32 != UNREACHABLE).then_some((least as Vertex, (runner_up >> 32) as u32))
}

/// Breadth-first search backward from `targets`, until it has met the `waiting` free left vertices.
/// Returns about how many steps it took.
fn measure_distances(
    mirror: &Sparse<impl Entry>,
    mates: &Mates,
    targets: &[Vertex],
    mut waiting: usize,
    distance: &mut Vec<u32>,
) -> usize {
    distance.clear();
    distance.resize(mirror.sides().0 as usize, UNREACHABLE);
    let mut seen = bits::zeros(mirror.sides().1);
    let (mut rights, mut lefts) = (targets.to_vec(), Vec::new());
    let (mut layer, mut steps) = (0, distance.len() / 8);
    while !rights.is_empty() {
        for (index, &right) in rights.iter().enumerate() {
            mirror.look_ahead(&rights[index..]);
            for (word, members) in mirror.neighbors(right).iter().map(|entry| entry.word()) {
                let new = members & !seen[word as usize];
                seen[word as usize] |= members;
                for left in bits::ones(new).map(|bit| word * 64 + bit) {
                    mates.prefetch(0, left);
                    lefts.push(left);
                }
            }
            distance[right as usize] = layer;
            steps += mirror.neighbors(right).len();
        }
        rights.clear();
        rights.extend(lefts.iter().filter_map(|&left| mates.of_left(left)));
        waiting = waiting.saturating_sub(lefts.len() - rights.len());
        lefts.clear();
        layer += LAYER;
        if waiting == 0 {
            for rest in distance.iter_mut() {
                *rest = layer.min(*rest);
            }
            break;
        }
    }
    steps
}
