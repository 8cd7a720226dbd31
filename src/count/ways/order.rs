//! An order of the lines that keeps few crossing lines open at a time.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::matching::Vertex;
use crate::matching::store::{Sparse, Store};

/// The left vertices of a connected graph, from `start` on. Of those that touch what was taken,
/// the next is always the one that opens the fewest crossing lines, less those that it closes.
pub(super) fn greedy<'a>(
    graph: &'a Sparse<'a>,
    mirror: &'a Sparse<'a>,
    start: Vertex,
) -> impl Iterator<Item = Vertex> + 'a {
    let mut untaken: Vec<usize> =
        (0..mirror.left_len()).map(|right| mirror.neighbors(right).len()).collect();
    // A crossing line of one cell is opened and closed by the same line.
    let opens = |left| graph.neighbors(left).iter().filter(|&&r| untaken[r as usize] > 1).count();
    // `None` once the line is taken.
    let mut growth: Vec<Option<isize>> =
        (0..graph.left_len()).map(|left| Some(opens(left).cast_signed())).collect();
    let mut candidates = BinaryHeap::from([Reverse((0, start))]);

    std::iter::from_fn(move || {
        // A line's growth only falls, so its newest entry comes first and the others are stale.
        let left = std::iter::from_fn(|| candidates.pop())
            .map(|Reverse((_, left))| left)
            .find(|&left| growth[left as usize].take().is_some())?;
        for &right in graph.neighbors(left) {
            let was_opened = untaken[right as usize] == mirror.neighbors(right).len();
            untaken[right as usize] -= 1;
            let saving = isize::from(was_opened) + isize::from(untaken[right as usize] == 1);
            for &other in mirror.neighbors(right).iter().take_while(|_| saving > 0) {
                if let Some(growth) = &mut growth[other as usize] {
                    *growth -= saving;
                    candidates.push(Reverse((*growth, other)));
                }
            }
        }
        Some(left)
    })
}
