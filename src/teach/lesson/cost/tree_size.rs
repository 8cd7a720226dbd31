//! The size of the tree of the search that takes or skips each cell, without running that search.
//!
//! At depth d the search makes one call for each placement on the first d cells. Those are counted
//! by dynamic programming: all that matters about a placement is which of the *open* lines it uses,
//! those with cells both behind and ahead. In reading order, at most about N lines are open.

use crate::backtrack::Crossing;

/// The number of calls at each depth, from the root to the leaves. It saturates.
pub(super) struct Levels(Vec<u128>);

impl Levels {
    pub(super) fn count(cells: &[Crossing]) -> Self {
        let lines_of = |cell: &Crossing| [(0, cell.anti), (1, cell.main)];
        let mut open = Vec::new();
        // The placements so far, by the set of open lines that they use: bit i is `open[i]`.
        let mut placements = vec![1_u128];
        let mut levels = vec![1_u128];
        for (index, cell) in cells.iter().enumerate() {
            let mut used = 0;
            for line in lines_of(cell) {
                if !open.contains(&line) {
                    open.push(line);
                    placements.resize(2 * placements.len(), 0);
                }
                used |= 1 << open.iter().take_while(|&&other| other != line).count();
            }
            levels.push(levels[index].saturating_add(take(&mut placements, used)));
            for bit in (0..open.len()).rev().filter(|bit| used >> bit & 1 == 1) {
                if !cells[index + 1..].iter().any(|later| lines_of(later).contains(&open[bit])) {
                    open.remove(bit);
                    forget(&mut placements, bit);
                }
            }
        }
        Self(levels)
    }

    /// One search of the cells of two parts that share no line. `parts` tells where each cell is.
    pub(super) fn interleaved(trees: &[Self; 2], parts: impl Iterator<Item = usize>) -> Self {
        let mut depths = [0, 0];
        let deeper = parts.map(|part| {
            depths[part] += 1;
            trees[0].0[depths[0]].saturating_mul(trees[1].0[depths[1]])
        });
        Self(std::iter::once(1).chain(deeper).collect())
    }

    pub(super) fn calls(&self) -> u128 {
        self.0.iter().fold(0, |sum, &level| sum.saturating_add(level))
    }

    pub(super) fn leaves(&self) -> u128 {
        self.0[self.0.len() - 1]
    }
}

/// Adds the placements that take a cell on the lines `used`, and returns how many they are.
fn take(placements: &mut [u128], used: usize) -> u128 {
    let others = (placements.len() - 1) & !used;
    let subsets = std::iter::successors(Some(others), |set| Some(set.checked_sub(1)? & others));
    subsets.fold(0, |added, set| {
        placements[set | used] = placements[set | used].saturating_add(placements[set]);
        placements[set].saturating_add(added)
    })
}

/// Merges the placements that differ only in the line `bit`, which has no cell left.
fn forget(placements: &mut Vec<u128>, bit: usize) {
    let (half, below) = (placements.len() / 2, (1 << bit) - 1);
    for set in 0..half {
        let without = (set & !below) << 1 | set & below;
        placements[set] = placements[without].saturating_add(placements[without | 1 << bit]);
    }
    placements.truncate(half);
}
