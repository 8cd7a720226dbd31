//! The bytes of a row as the fast paths see them: which are cells, and which never change.

use crate::base::bits;

/// Bytes compared at a time.
pub(super) const BLOCK: usize = 64;

pub(super) struct Pattern {
    /// One row, padded to whole blocks.
    pub(super) bytes: Vec<u8>,
    /// For each block, a bit for each byte that is a cell.
    pub(super) cells: Vec<u64>,
    /// For each block, a bit for each byte that must stay the same.
    pub(super) fixed: Vec<u64>,
    /// Unknown while the rows hold only walls of the user's own.
    pub(super) allowed: Option<u8>,
    pub(super) forbidden: Vec<u8>,
    pub(super) walls: Vec<u8>,
}

impl Pattern {
    /// `symbols` are the allowed one, the forbidden ones and the walls.
    pub(super) fn new(
        row: &[u8],
        cell_offsets: impl Iterator<Item = usize>,
        (allowed, forbidden, walls): (Option<u8>, Vec<u8>, Vec<u8>),
    ) -> Self {
        let mut bytes = row.to_vec();
        bytes.resize(row.len().next_multiple_of(BLOCK), 0);
        let used = 0..row.len() as u32;
        let mut cells = bits::zeros(used.end);
        cell_offsets.for_each(|at| bits::set(&mut cells, at as u32));
        let fixed =
            (0..).zip(&cells).map(|(i, cells)| bits::range_mask(&used, i) & !cells).collect();
        Self { bytes, cells, fixed, allowed, forbidden, walls }
    }

    /// Each block of `text`, with the pattern's block and its two masks.
    #[inline]
    pub(super) fn blocks<'p>(
        &'p self,
        text: &'p [u8],
    ) -> impl Iterator<Item = (&'p [u8; BLOCK], &'p [u8; BLOCK], u64, u64)> {
        let pairs = text.as_chunks().0.iter().zip(self.bytes.as_chunks().0);
        let masks = self.cells.iter().zip(&self.fixed);
        pairs
            .zip(masks)
            .map(|((block, expected), (&cells, &fixed))| (block, expected, cells, fixed))
    }
}

/// Joins short runs of bits into words.
pub(super) struct BitWriter<'w> {
    words: std::slice::IterMut<'w, u64>,
    word: u64,
    filled: u32,
}

impl<'w> BitWriter<'w> {
    #[inline]
    pub(super) fn new(words: &'w mut [u64]) -> Self {
        Self { words: words.iter_mut(), word: 0, filled: 0 }
    }

    /// Appends the `len` bits of `bits`.
    #[inline]
    pub(super) fn push(&mut self, bits: u64, len: u32) {
        self.word |= bits << self.filled;
        if self.filled + len >= 64 {
            self.flush();
            // Shifting twice keeps a shift by 64 out of it.
            self.word = bits >> 1 >> (63 - self.filled);
        }
        self.filled = (self.filled + len) % 64;
    }

    /// Writes out the word that is being filled.
    #[inline]
    pub(super) fn flush(&mut self) {
        if let Some(word) = self.words.next() {
            *word = self.word;
        }
    }
}
