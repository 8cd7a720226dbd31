//! An adjacency matrix that keeps, of each row, only the stretch that can hold edges.

use std::ops::Range;

use super::{Decomposable, Store, WordRows};
use crate::base::bits;
use crate::matching::{Mates, Vertex, warm_start};

/// Words of a row that are mirrored together: one cache line.
const STRIPE: usize = 8;

/// Solid or very dense regions are finished within this many rounds of depth-first search.
const QUICK_ROUNDS: u32 = 6;
/// With fewer edges than this in an average word, that search is slow and gains little.
const DENSE_FROM_PER_WORD: usize = 8;

/// A dense graph, built one left vertex after another.
pub(crate) struct BitRows {
    rows: Vec<Row>,
    words: Vec<u64>,
    right_len: u32,
}

struct Row {
    /// Where the row's first word is in `words`.
    offset: usize,
    word_span: Range<u32>,
    degree: u32,
}

impl BitRows {
    /// No left vertex yet, and room for `words` words of rows.
    pub(crate) fn with_capacity(right_len: u32, words: usize) -> Self {
        Self { rows: Vec::new(), words: Vec::with_capacity(words), right_len }
    }

    /// Adds a left vertex whose neighbors `fill` writes, as the words of `word_span`. Empty words
    /// at either end are not kept.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "see `bits::vectorized`")]
    pub(crate) fn push(&mut self, word_span: Range<u32>, fill: impl FnOnce(&mut [u64])) {
        let offset = self.words.len();
        self.words.resize(offset + word_span.len(), 0);
        let row = &mut self.words[offset..];
        fill(row);
        let degree = bits::count_ones(row) as u32;
        let end = if degree == 0 {
            0
        } else {
            row.iter().rposition(|&word| word != 0).map_or(0, |last| last + 1)
        };
        let start = row[..end].iter().position(|&word| word != 0).unwrap_or(0);
        if start > 0 {
            row.copy_within(start..end, 0);
        }
        self.words.truncate(offset + end - start);
        let word_span = word_span.start + start as u32..word_span.start + end as u32;
        self.rows.push(Row { offset, word_span, degree });
    }

    /// The numbers of the words that `left` has, and those words.
    #[inline]
    pub(crate) fn row(&self, left: Vertex) -> (Range<u32>, &[u64]) {
        let row = &self.rows[left as usize];
        (row.word_span.clone(), &self.words[row.offset..][..row.word_span.len()])
    }

    /// Like [`WordRows::word`], for any word.
    #[inline]
    pub(crate) fn word_or_zero(&self, left: Vertex, word: u32) -> u64 {
        if self.rows[left as usize].word_span.contains(&word) { self.word(left, word) } else { 0 }
    }

    /// The same graph with its sides swapped.
    pub(crate) fn mirrored(&self) -> Self {
        let mut mirror = Self::with_capacity(self.rows.len() as u32, self.words.len());
        // On a long strip, each band of 64 rows reaches into only a few stripes.
        let mut bands_of_stripe = vec![Vec::new(); (self.right_len as usize).div_ceil(64 * STRIPE)];
        for (number, band) in (0_u32..).zip(self.rows.chunks(64)) {
            let spans =
                band.iter().map(|row| row.word_span.clone()).filter(|span| !span.is_empty());
            let span = spans.reduce(|a, b| a.start.min(b.start)..a.end.max(b.end)).unwrap_or(0..0);
            let stripes = span.start as usize / STRIPE..(span.end as usize).div_ceil(STRIPE);
            bands_of_stripe[stripes].iter_mut().for_each(|bands| bands.push((number, band)));
        }
        for (first, bands) in (0..self.right_len).step_by(64 * STRIPE).zip(bands_of_stripe) {
            let span = first / 64..first / 64 + STRIPE as u32;
            let transposed = |(number, band)| Some((number, self.transposed(band, &span)?));
            let bands: Vec<_> = bands.into_iter().filter_map(transposed).collect();
            let start = bands.first().map_or(0, |&(number, _)| number);
            let end = bands.last().map_or(0, |&(number, _)| number + 1);
            for index in 0..(64 * STRIPE).min((self.right_len - first) as usize) {
                mirror.push(start..end, |words| {
                    for (number, blocks) in &bands {
                        words[(number - start) as usize] = blocks[index % 64][index / 64];
                    }
                });
            }
        }
        mirror
    }

    /// The numbers of the words that `row` has within `span`, and those words.
    fn words_within(&self, row: &Row, span: &Range<u32>) -> (Range<u32>, &[u64]) {
        let shared = row.word_span.start.max(span.start)..row.word_span.end.min(span.end);
        if shared.is_empty() {
            return (span.start..span.start, &[]);
        }
        let start = row.offset + (shared.start - row.word_span.start) as usize;
        (shared.clone(), &self.words[start..][..shared.len()])
    }

    /// The words `span` of 64 rows, as transposed blocks. `None` if the rows have no word there.
    fn transposed(&self, band: &[Row], span: &Range<u32>) -> Option<[[u64; STRIPE]; 64]> {
        let mut blocks = None;
        for (index, row) in band.iter().enumerate() {
            let (shared, words) = self.words_within(row, span);
            if !words.is_empty() {
                let target = &mut blocks.get_or_insert([[0; STRIPE]; 64])[index];
                target[(shared.start - span.start) as usize..][..words.len()]
                    .copy_from_slice(words);
            }
        }
        blocks.as_mut().map(bits::transpose);
        blocks
    }
}

impl WordRows for BitRows {
    fn sides(&self) -> (u32, u32) {
        (self.rows.len() as u32, self.right_len)
    }

    fn word_span(&self, left: Vertex) -> Range<u32> {
        self.rows[left as usize].word_span.clone()
    }

    #[inline]
    fn word(&self, left: Vertex, word: u32) -> u64 {
        let row = &self.rows[left as usize];
        self.words[row.offset + (word - row.word_span.start) as usize]
    }

    fn first_matching(&self) -> Mates {
        let mut mates = warm_start::outermost_first(self, |left| self.rows[left as usize].degree);
        let edges: usize = self.rows.iter().map(|row| row.degree as usize).sum();
        let rounds = if edges >= self.words.len() * DENSE_FROM_PER_WORD { QUICK_ROUNDS } else { 0 };
        if !warm_start::pothen_fan(self, &mut mates, rounds) {
            warm_start::match_samples(self, &mut mates);
        }
        mates
    }
}

impl Decomposable for BitRows {
    fn mirror(&self) -> impl Store {
        self.mirrored()
    }

    fn count_edges(&self, lefts: &[Vertex], rights: &[Vertex], _: impl Fn(Vertex) -> bool) -> u64 {
        let (Some(&first), Some(&last)) = (rights.first(), rights.last()) else { return 0 };
        let span = bits::words_of(&(first..last + 1));
        let mut mask = vec![0; span.len()];
        for right in rights {
            bits::set(&mut mask, right - span.start * 64);
        }
        let count_from = |&left: &Vertex| -> u64 {
            let (shared, words) = self.words_within(&self.rows[left as usize], &span);
            let pairs = words.iter().zip(&mask[(shared.start - span.start) as usize..]);
            pairs.map(|(word, mask)| u64::from((word & mask).count_ones())).sum()
        };
        lefts.iter().map(count_from).sum()
    }
}
