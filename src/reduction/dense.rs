//! The graph as rows of bits, made from the board's bits 64 × 64 at a time.
//!
//! Shifting row `r` of the board by `r` places stands every anti-diagonal up as a column, and
//! transposing lays it down as a row. Its cells, top to bottom, lie on consecutive main diagonals.

#![expect(clippy::inline_always, reason = "see `bits::vectorized`")]

use super::Part;
use crate::base::bits::{self, BitMatrix, EVEN_BITS};
use crate::matching::store::BitRows;

/// Blocks transposed side by side: enough to use whole cache lines of the board, and vectors.
const BLOCKS: usize = 8;
/// The diagonals that are read together.
const STRIPE: usize = 64 * BLOCKS;

/// For each left line, the right lines that cross it at one of `cells`.
pub(super) fn bit_rows(cells: &BitMatrix, part: Part) -> BitRows {
    let word_span = |left| bits::words_of(&part.crossed_by(left));
    let words = (0..part.left_len()).map(|left| word_span(left).len()).sum();
    let mut graph = BitRows::with_capacity(part.right_len(), words);
    if part.color.is_none() {
        for row in 0..cells.rows() {
            graph.push(word_span(row), |words| words.copy_from_slice(cells.row(row)));
        }
        return graph;
    }

    bits::vectorized(
        #[inline(always)]
        || {
            let mut diagonals = Vec::new();
            for first in (0..part.left_len()).step_by(STRIPE) {
                let lefts = first..part.left_len().min(first + STRIPE as u32);
                let top = part.left_line(first).start;
                let len = read_diagonals(cells, top.row + top.col, top.row, &mut diagonals);
                for (left, diagonal) in lefts.zip(diagonals.chunks_exact(len)) {
                    let rows_above = part.left_line(left).start.row - top.row;
                    let shift = i64::from(rows_above) - i64::from(part.crossed_by(left).start);
                    let start = i64::from(word_span(left).start) * 64 + shift;
                    graph.push(
                        word_span(left),
                        #[inline(always)]
                        |words| bits::copy_from(diagonal, start, words),
                    );
                }
            }
        },
    );
    graph
}

/// Fills `diagonals` with a stripe of runs of equal length, and returns that length. Run `i` holds
/// the cells whose `row + col` is `first_sum + 2i`, from `top_row` down.
#[inline(always)]
fn read_diagonals(
    cells: &BitMatrix,
    first_sum: u32,
    top_row: u32,
    diagonals: &mut Vec<u64>,
) -> usize {
    let end_row = cells.rows().min(first_sum + 2 * STRIPE as u32);
    // An odd length spreads the runs over the sets of the cache.
    let len = (end_row - top_row).div_ceil(64) as usize | 1;
    diagonals.clear();
    diagonals.resize(STRIPE * len, 0);
    for (band, band_top) in (top_row..end_row).step_by(64).enumerate() {
        let (mut blocks, mut any) = ([[0; BLOCKS]; 64], [0; BLOCKS]);
        for (row, words) in (band_top..end_row).zip(&mut blocks) {
            // The processor does not foresee a path that runs down the board.
            for line in 0..3 {
                cells.prefetch(row + 64, (first_sum + 512 * line).saturating_sub(row + 64));
            }
            let both_colors: [u64; 2 * BLOCKS] =
                bits::window(cells.row(row), i64::from(first_sum) - i64::from(row));
            // Every second cell has our color. Fold the far half in between those of the near half.
            for block in 0..BLOCKS {
                words[block] =
                    both_colors[block] & EVEN_BITS | (both_colors[BLOCKS + block] & EVEN_BITS) << 1;
                any[block] |= words[block];
            }
        }
        if any == [0; BLOCKS] {
            continue;
        }
        bits::transpose(&mut blocks);
        for (bit, words) in blocks.iter().enumerate() {
            let first = bit % 2 * STRIPE / 2 + bit / 2;
            for (block, &word) in words.iter().enumerate() {
                diagonals[(first + 32 * block) * len + band] = word;
            }
        }
    }
    len
}
