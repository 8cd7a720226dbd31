//! A shrinking set of right vertices, searched 64 at a time.

use std::ops::Range;

use crate::base::bits::BitTree;
use crate::matching::Vertex;
use crate::matching::store::WordRows;

pub(super) struct WordSet(BitTree);

impl WordSet {
    pub(super) fn new(words: Vec<u64>) -> Self {
        Self(BitTree::new(words))
    }

    #[inline]
    pub(super) fn remove(&mut self, right: Vertex) {
        self.0.remove(right as usize / 64, right % 64);
    }

    /// The lowest neighbor of `left` within the words `span`, which shrinks to begin with its word.
    #[inline]
    pub(super) fn lowest(
        &self,
        graph: &impl WordRows,
        left: Vertex,
        span: &mut Range<u32>,
    ) -> Option<Vertex> {
        loop {
            let word = Some(self.0.next_occupied(span.start as usize)? as u32)
                .filter(|&word| word < span.end)?;
            span.start = word;
            match self.0.word(word as usize) & graph.word(left, word) {
                0 => span.start += 1,
                found => return Some(word * 64 + found.trailing_zeros()),
            }
        }
    }

    /// The highest one likewise.
    #[inline]
    pub(super) fn highest(
        &self,
        graph: &impl WordRows,
        left: Vertex,
        span: &mut Range<u32>,
    ) -> Option<Vertex> {
        loop {
            let last = span.end.checked_sub(1)? as usize;
            let word =
                Some(self.0.previous_occupied(last)? as u32).filter(|&word| word >= span.start)?;
            span.end = word + 1;
            match self.0.word(word as usize) & graph.word(left, word) {
                0 => span.end -= 1,
                found => return Some(word * 64 + found.ilog2()),
            }
        }
    }
}
