//! Counting the placements of a few pieces, however wide the part is.
//!
//! Two pieces are counted at once: all pairs of cells, less the pairs on one line. Any further
//! piece is tried on each cell in turn.

use num_bigint::BigUint;

use super::graph::Sides;
use crate::matching::Vertex;
use crate::matching::store::Store;

/// About how many additions [`count`] takes.
pub(super) fn work([graph, mirror]: &Sides, most: usize) -> u64 {
    let cells = graph.edge_count() as u64;
    let longest = (0..mirror.left_len()).map(|right| mirror.neighbors(right).len() as u64).max();
    let tries = (1..most.saturating_sub(1) as u64)
        .try_fold(1_u64, |tries, piece| Some(tries.checked_mul(cells + 1 - piece)? / piece));
    tries.unwrap_or(u64::MAX).saturating_mul(8 * longest.unwrap_or(0)).saturating_add(cells)
}

/// The number of placements of k pieces, for each k up to `most`.
pub(super) fn count(sides: &Sides, most: usize) -> Vec<BigUint> {
    let lengths = sides.each_ref().map(|side| {
        (0..side.left_len()).map(|line| Some(side.neighbors(line).len() as u64)).collect::<Vec<_>>()
    });
    let attacks = lengths.iter().flatten().flatten().map(|&length| pairs(length)).sum();
    let mut rest = Rest { sides, lengths, cells: sides[0].edge_count() as u64, attacks };
    (0..=most).map(|pieces| rest.placements(pieces, 0).into()).collect()
}

fn pairs(cells: u64) -> u64 {
    cells * cells.saturating_sub(1) / 2
}

/// The lines that are still free.
struct Rest<'a> {
    sides: &'a Sides,
    /// The free cells of each line of each side, unless the line is gone.
    lengths: [Vec<Option<u64>>; 2],
    cells: u64,
    /// The pairs of free cells that share a line.
    attacks: u64,
}

impl Rest<'_> {
    /// All the left lines from `first` on are free, and no other.
    fn placements(&mut self, pieces: usize, first: Vertex) -> u128 {
        if let Some(&ways) = [1, self.cells, pairs(self.cells) - self.attacks].get(pieces) {
            return ways.into();
        }
        let (sides, mut ways) = (self.sides, 0);
        let lefts = first..sides[0].left_len();
        for left in lefts.clone() {
            self.toggle(0, left);
            for &right in sides[0].neighbors(left) {
                if self.lengths[1][right as usize].is_some() {
                    self.toggle(1, right);
                    ways += self.placements(pieces - 1, left + 1);
                    self.toggle(1, right);
                }
            }
        }
        lefts.for_each(|left| self.toggle(0, left));
        ways
    }

    /// Takes a line away with its cells, or puts it back.
    fn toggle(&mut self, side: usize, line: Vertex) {
        let is_back = self.lengths[side][line as usize].is_none();
        let (mut cells, mut attacks) = (0, 0);
        for &crossing in self.sides[side].neighbors(line) {
            if let Some(length) = &mut self.lengths[1 - side][crossing as usize] {
                let others = if is_back { *length } else { *length - 1 };
                *length = others + u64::from(is_back);
                (cells, attacks) = (cells + 1, attacks + others + cells);
            }
        }
        self.lengths[side][line as usize] = is_back.then_some(cells);
        (self.cells, self.attacks) = if is_back {
            (self.cells + cells, self.attacks + attacks)
        } else {
            (self.cells - cells, self.attacks - attacks)
        };
    }
}
