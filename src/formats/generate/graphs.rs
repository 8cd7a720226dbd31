//! Every bipartite graph is a board. These are the graphs that break matching codes.

use super::Random;
use crate::board::Cell;

type Edges = Vec<(u32, u32)>;

/// The cell of an edge, in a graph with `len` vertices a side. It needs a side of `2 len - 1`.
pub(super) fn cell_of_edge((left, right): (u32, u32), len: u32) -> Cell {
    Cell::new(left + right, left + len - 1 - right)
}

/// Numbered so that greedy leaves one augmenting path, through every vertex.
pub(super) fn path(len: u32) -> Edges {
    (0..len - 1).flat_map(|left| [(left, left), (left, left + 1)]).chain([(len - 1, 0)]).collect()
}

/// Levels of `2^bits` vertices a side. A left vertex is joined to its own right vertex, and to
/// two in the next level; the last level leads back to the first. One bit makes a ladder.
pub(super) fn levels(len: u32, bits: u32) -> Edges {
    let width = 1 << bits;
    let used = len / width * width;
    let edges_of = |left: u32| {
        let (next, crossing) = ((left + width) % used, 1 << (left / width % bits));
        [(left, next), (left, next ^ crossing)]
            .into_iter()
            .chain((next > left).then_some((left, left)))
    };
    (0..used).flat_map(edges_of).chain((used..len).map(|rest| (rest, rest))).collect()
}

/// The widest levels of which there are enough to cross every bit.
pub(super) fn butterfly(len: u32) -> Edges {
    let fits = |&bits: &u32| u64::from(bits + 1) << bits <= u64::from(len);
    levels(len, (1..32).take_while(fits).last().unwrap_or(1))
}

pub(super) fn cycle_with_chords(len: u32, random: &mut Random) -> Edges {
    let cycle = (0..len).flat_map(|left| [(left, left), (left, (left + 1) % len)]);
    cycle.chain((0..len.div_ceil(10)).map(|_| any_edge(len, random))).collect()
}

/// With no edge that leads down, only `i ~ i` matches everyone.
pub(super) fn unique_matching(len: u32, random: &mut Random) -> Edges {
    let upward = (0..len).map(|_| any_edge(len, random)).map(|(a, b)| (a.min(b), a.max(b)));
    (0..len).map(|vertex| (vertex, vertex)).chain(upward).collect()
}

pub(super) fn overlaid_paths(len: u32, random: &mut Random) -> Edges {
    const PATHS: u32 = 8;
    let one_path = |_| {
        let (lefts, rights) = (random.permutation(len), random.permutation(len));
        path(len.div_ceil(PATHS))
            .into_iter()
            .map(move |(left, right)| (lefts[left as usize], rights[right as usize]))
    };
    (0..PATHS).flat_map(one_path).collect()
}

pub(super) const CHAIN_BLOCK: u32 = 25;

pub(super) fn chains(len: u32) -> Edges {
    let edges_of = |left: u32| {
        let block_start = left / CHAIN_BLOCK * CHAIN_BLOCK;
        (block_start.saturating_sub(CHAIN_BLOCK)..block_start)
            .chain([left])
            .map(move |right| (left, right))
    };
    (0..len).flat_map(edges_of).collect()
}

pub(super) fn shuffled(mut edges: Edges, len: u32, random: &mut Random) -> Edges {
    let (lefts, rights) = (random.permutation(len), random.permutation(len));
    for (left, right) in &mut edges {
        (*left, *right) = (lefts[*left as usize], rights[*right as usize]);
    }
    edges
}

fn any_edge(len: u32, random: &mut Random) -> (u32, u32) {
    (random.below(len.into()) as u32, random.below(len.into()) as u32)
}
