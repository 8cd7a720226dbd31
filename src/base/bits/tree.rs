//! Words of bits in which the next word that is not empty can be found quickly.

use std::cell::Cell;

/// A 64-ary tree over a sequence of words, from which bits are only ever removed.
pub(crate) struct BitTree {
    words: Vec<u64>,
    /// Bit `i` of a level is set iff word `i` of the level below is not zero.
    summaries: Vec<Vec<u64>>,
    /// The start and the end of the empty words last skipped. The next search often starts there.
    gap: Cell<(usize, usize)>,
}

impl BitTree {
    pub(crate) fn new(words: Vec<u64>) -> Self {
        let mut summaries = vec![summarize(&words)];
        while let Some(top) = summaries.last().filter(|top| top.len() > 1) {
            summaries.push(summarize(top));
        }
        Self { words, summaries, gap: Cell::default() }
    }

    #[inline]
    pub(crate) fn word(&self, index: usize) -> u64 {
        self.words[index]
    }

    #[inline]
    pub(crate) fn remove(&mut self, mut index: usize, bit: u32) {
        self.words[index] &= !(1 << bit);
        let mut emptied = self.words[index] == 0;
        for level in &mut self.summaries {
            if !emptied {
                break;
            }
            level[index / 64] &= !(1 << (index % 64));
            index /= 64;
            emptied = level[index] == 0;
        }
    }

    /// The first word at or after `index` that is not empty.
    #[inline]
    pub(crate) fn next_occupied(&self, index: usize) -> Option<usize> {
        if *self.words.get(index)? != 0 {
            return Some(index);
        }
        let (start, mut end) = Some(self.gap.get())
            .filter(|&(start, end)| (start..end).contains(&index))
            .unwrap_or((index, index));
        if *self.words.get(end)? == 0 {
            end = self.next_one(0, end).unwrap_or(self.words.len());
            self.gap.set((start, end));
        }
        (end < self.words.len()).then_some(end)
    }

    /// The last word at or before `index` that is not empty.
    #[inline]
    pub(crate) fn previous_occupied(&self, index: usize) -> Option<usize> {
        if self.words[index] != 0 { Some(index) } else { self.previous_one(0, index) }
    }

    fn next_one(&self, level: usize, from: usize) -> Option<usize> {
        let words = self.summaries.get(level)?;
        let rest = words.get(from / 64)? >> (from % 64);
        if rest != 0 {
            return Some(from + rest.trailing_zeros() as usize);
        }
        let word = self.next_one(level + 1, from / 64 + 1)?;
        Some(word * 64 + words[word].trailing_zeros() as usize)
    }

    fn previous_one(&self, level: usize, from: usize) -> Option<usize> {
        let words = self.summaries.get(level)?;
        let rest = words[from / 64] << (63 - from % 64);
        if rest != 0 {
            return Some(from - rest.leading_zeros() as usize);
        }
        let word = self.previous_one(level + 1, (from / 64).checked_sub(1)?)?;
        Some(word * 64 + words[word].ilog2() as usize)
    }
}

fn summarize(words: &[u64]) -> Vec<u64> {
    let occupied =
        |chunk: &[u64]| chunk.iter().rfold(0, |bits, &word| bits << 1 | u64::from(word != 0));
    words.chunks(64).map(occupied).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use proptest::collection::btree_set;
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    const WORDS: usize = 9000;

    proptest! {
        #![proptest_config(seeded(32))]

        #[test]
        fn finds_what_an_ordered_set_finds(occupied in btree_set(0..WORDS, 0..12)) {
            let words = (0..WORDS).map(|index| if occupied.contains(&index) { 0b101 } else { 0 });
            let mut tree = BitTree::new(words.collect());
            let mut left: BTreeSet<usize> = occupied.clone();
            for &index in &occupied {
                tree.remove(index, 0);
                for from in (0..WORDS).step_by(61).chain([index]) {
                    prop_assert_eq!(tree.next_occupied(from), left.range(from..).next().copied());
                    prop_assert_eq!(tree.previous_occupied(from), left.range(..=from).next_back().copied());
                }
                tree.remove(index, 2);
                left.remove(&index);
            }
            prop_assert_eq!(tree.next_occupied(0), None);
        }
    }
}
