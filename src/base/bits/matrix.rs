//! A rectangle of bits.

/// Rows of equal width, each padded with zeros to whole words.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct BitMatrix {
    cols: u32,
    words_per_row: usize,
    words: Vec<u64>,
}

impl BitMatrix {
    /// All zeros. `cols` is at least 1.
    pub(crate) fn new(rows: u32, cols: u32) -> Self {
        let words_per_row = cols.div_ceil(64) as usize;
        let words = vec![0; rows as usize * words_per_row];
        Self { cols, words_per_row, words }
    }

    /// From whole rows, whose bits past the last column are zero.
    pub(crate) fn from_words(cols: u32, words: Vec<u64>) -> Self {
        let words_per_row = cols.div_ceil(64) as usize;
        debug_assert!(words.len().is_multiple_of(words_per_row));
        Self { cols, words_per_row, words }
    }

    /// The memory that a matrix of this size takes.
    pub(crate) fn bytes(rows: u32, cols: u32) -> u64 {
        u64::from(rows) * u64::from(cols.div_ceil(64)) * 8
    }

    pub(crate) fn rows(&self) -> u32 {
        (self.words.len() / self.words_per_row) as u32
    }

    pub(crate) fn cols(&self) -> u32 {
        self.cols
    }

    #[inline]
    pub(crate) fn row(&self, row: u32) -> &[u64] {
        &self.words[row as usize * self.words_per_row..][..self.words_per_row]
    }

    /// Starts to bring the word of a cell into the cache. The cell may be anywhere.
    #[inline]
    pub(crate) fn prefetch(&self, row: u32, col: u32) {
        super::prefetch(&self.words, row as usize * self.words_per_row + col as usize / 64);
    }

    /// The bits past the last column must stay zero.
    #[inline]
    pub(crate) fn row_mut(&mut self, row: u32) -> &mut [u64] {
        &mut self.words[row as usize * self.words_per_row..][..self.words_per_row]
    }

    #[inline]
    pub(crate) fn get(&self, row: u32, col: u32) -> bool {
        super::get(self.row(row), col)
    }

    #[inline]
    pub(crate) fn set(&mut self, row: u32, col: u32) {
        super::set(&mut self.words[row as usize * self.words_per_row..], col);
    }

    /// The same rectangle with every bit flipped.
    pub(crate) fn inverted(mut self) -> Self {
        for row in self.words.chunks_exact_mut(self.words_per_row) {
            for (index, word) in (0..).zip(row) {
                *word ^= super::range_mask(&(0..self.cols), index);
            }
        }
        self
    }

    /// Takes the bits of `other`, which has the same size.
    pub(crate) fn copy(&mut self, other: &Self) {
        self.words.copy_from_slice(&other.words);
    }

    /// Flips the bits that are set in `other`, which has the same size.
    pub(crate) fn toggle(&mut self, other: &Self) {
        self.words.iter_mut().zip(&other.words).for_each(|(word, other)| *word ^= other);
    }

    pub(crate) fn count_ones(&self) -> u64 {
        super::vectorized(
            #[inline(always)]
            || super::count_ones(&self.words),
        )
    }

    /// The first bit that is set here and in `other`, which has the same size.
    pub(crate) fn first_shared_with(&self, other: &Self) -> Option<(u32, u32)> {
        let shared = self.words.iter().zip(&other.words).map(|(word, other)| word & other);
        let (index, word) = shared.enumerate().find(|&(_, word)| word != 0)?;
        let (row, first) = (index / self.words_per_row, index % self.words_per_row * 64);
        Some((row as u32, first as u32 + word.trailing_zeros()))
    }

    /// The `(row, col)` of every set bit, in reading order.
    pub(crate) fn ones(&self) -> impl Iterator<Item = (u32, u32)> + '_ {
        (0..self.rows()).flat_map(move |row| {
            let words = (0..).zip(self.row(row));
            words.flat_map(move |(index, &word)| {
                super::ones(word).map(move |bit| (row, index * 64 + bit))
            })
        })
    }

    /// Visits, in reading order, the `(row, col)` of every bit that equals `value` and is among
    /// those that `mask(row)` selects in each word.
    #[inline]
    pub(crate) fn for_each(
        &self,
        value: bool,
        mask: impl Fn(u32) -> u64,
        mut visit: impl FnMut(u32, u32),
    ) {
        let flip = if value { 0 } else { u64::MAX };
        for row in 0..self.rows() {
            let mask = mask(row);
            for (word, first) in self.row(row).iter().zip((0..).step_by(64)) {
                let cols = super::ones((word ^ flip) & mask).map(|bit| first + bit);
                cols.take_while(|&col| col < self.cols).for_each(|col| visit(row, col));
            }
        }
    }
}
