//! Plain containers of bits. Bit `i` of a slice is bit `i % 64` of word `i / 64`.

#![expect(clippy::inline_always, reason = "see `vectorized`")]

mod matrix;
mod radix;
mod tree;
mod vectors;

use std::ops::Range;

pub(crate) use matrix::BitMatrix;
pub(crate) use radix::radix_sort;
pub(crate) use tree::BitTree;
pub(crate) use vectors::{prefetch, vectorized};

pub(crate) const EVEN_BITS: u64 = 0x5555_5555_5555_5555;

/// The positions of the ones in a word, lowest first.
#[inline]
pub(crate) fn ones(mut word: u64) -> impl Iterator<Item = u32> {
    std::iter::from_fn(move || {
        let lowest = (word != 0).then(|| word.trailing_zeros())?;
        word &= word - 1;
        Some(lowest)
    })
}

/// How many bits are set.
#[inline(always)]
pub(crate) fn count_ones(words: &[u64]) -> u64 {
    words.iter().map(|word| u64::from(word.count_ones())).sum()
}

/// Whether bit `index` is set.
#[inline]
pub(crate) fn get(words: &[u64], index: u32) -> bool {
    words[index as usize / 64] >> (index % 64) & 1 == 1
}

/// Sets bit `index`.
#[inline]
pub(crate) fn set(words: &mut [u64], index: u32) {
    words[index as usize / 64] |= 1 << (index % 64);
}

/// Clears bit `index`.
#[inline]
pub(crate) fn clear(words: &mut [u64], index: u32) {
    words[index as usize / 64] &= !(1 << (index % 64));
}

/// Enough zero words to hold `len` bits.
pub(crate) fn zeros(len: u32) -> Vec<u64> {
    vec![0; len.div_ceil(64) as usize]
}

/// `len` bits, all set.
pub(crate) fn ones_below(len: u32) -> Vec<u64> {
    words_of(&(0..len)).map(|word| range_mask(&(0..len), word)).collect()
}

/// `len` bits, set at `members`.
pub(crate) fn set_of(len: u32, members: impl Iterator<Item = u32>) -> Vec<u64> {
    let mut words = zeros(len);
    members.for_each(|member| set(&mut words, member));
    words
}

/// Fills the zeroed `target` with the bits of `words` from position `start` on. Positions outside
/// `words` read as zero.
#[inline(always)]
pub(crate) fn copy_from(words: &[u64], start: i64, target: &mut [u64]) {
    let (first, shift) = (start.div_euclid(64), start.rem_euclid(64));
    let len = target.len();
    // How many of the target's words have no source at `offset`, and the sources of the rest.
    let overlap = |offset: i64| {
        let skipped = usize::try_from(-offset).unwrap_or(0).min(len);
        (skipped, words.get(usize::try_from(offset).unwrap_or(0)..).unwrap_or_default())
    };
    let (skipped, lows) = overlap(first);
    target[skipped..].iter_mut().zip(lows).for_each(|(word, low)| *word = low >> shift);
    let (skipped, highs) = overlap(first + 1);
    // Shifting twice keeps a shift by 64 out of it.
    target[skipped..]
        .iter_mut()
        .zip(highs)
        .for_each(|(word, high)| *word |= high << 1 << (63 - shift));
}

/// `N` words of bits from position `start` on, as [`copy_from`] gives them.
#[inline(always)]
pub(crate) fn window<const N: usize>(words: &[u64], start: i64) -> [u64; N] {
    let mut window = [0; N];
    let inside =
        usize::try_from(start).ok().and_then(|start| words.get(start / 64..=start / 64 + N));
    if let Some(words) = inside {
        let shift = start % 64;
        for index in 0..N {
            window[index] = words[index] >> shift | words[index + 1] << 1 << (63 - shift);
        }
    } else {
        copy_from(words, start, &mut window);
    }
    window
}

/// The bits from position `start` on, as words, up to the last word but one.
#[inline]
pub(crate) fn shifted(words: &[u64], start: u32) -> impl Iterator<Item = u64> {
    let (words, shift) = (&words[start as usize / 64..], start % 64);
    // Shifting twice keeps a shift by 64 out of it.
    words.iter().zip(&words[1..]).map(move |(low, high)| low >> shift | high << 1 << (63 - shift))
}

/// The bits of word number `word` whose positions lie in `range`.
#[inline]
pub(crate) fn range_mask(range: &Range<u32>, word: u32) -> u64 {
    let below = |position: u32| match position.saturating_sub(word * 64) {
        count @ 0..64 => (1 << count) - 1,
        _ => u64::MAX,
    };
    below(range.end) & !below(range.start)
}

/// The numbers of the words that hold the positions in `range`.
#[inline]
pub(crate) fn words_of(range: &Range<u32>) -> Range<u32> {
    range.start / 64..range.end.div_ceil(64)
}

/// Mirrors each of `N` blocks of 64 × 64 bits in its diagonal, by swapping ever smaller quarters.
/// `block[row][i]` is a row of block `i`.
#[inline(always)]
pub(crate) fn transpose<const N: usize>(block: &mut [[u64; N]; 64]) {
    #[inline(always)]
    fn swap_quarters<const SIDE: usize, const N: usize>(block: &mut [[u64; N]; 64]) {
        let low_halves = u64::MAX / ((1 << SIDE) + 1);
        for square in block.chunks_exact_mut(2 * SIDE) {
            let (upper, lower) = square.split_at_mut(SIDE);
            for (upper, lower) in upper.as_flattened_mut().iter_mut().zip(lower.as_flattened_mut())
            {
                let difference = (*upper >> SIDE ^ *lower) & low_halves;
                *lower ^= difference;
                *upper ^= difference << SIDE;
            }
        }
    }
    swap_quarters::<32, N>(block);
    swap_quarters::<16, N>(block);
    swap_quarters::<8, N>(block);
    swap_quarters::<4, N>(block);
    swap_quarters::<2, N>(block);
    swap_quarters::<1, N>(block);
}

/// The lowest bit of each byte, as one word.
#[inline]
pub(crate) fn pack(bytes: &[u8; 64]) -> u64 {
    (0..).step_by(8).zip(bytes.as_chunks().0).fold(0, |word, (shift, &eight)| {
        let lowest = u64::from_le_bytes(eight) & 0x0101_0101_0101_0101;
        // The product has bit 8i of `lowest` at bit 56 + i.
        word | lowest.wrapping_mul(0x0102_0408_1020_4080) >> 56 << shift
    })
}

/// Writes a bit for each of `bytes`, which is set unless the byte is 0.
pub(crate) fn pack_nonzero(bytes: &[u8], words: &mut [u64]) {
    let (blocks, rest) = bytes.as_chunks::<64>();
    let last = std::array::from_fn(|index| rest.get(index).copied().unwrap_or(0));
    for (word, block) in words.iter_mut().zip(blocks.iter().chain([&last])) {
        *word = vectors::nonzero_bits(block);
    }
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;
    use crate::testing::seeded;

    proptest! {
        #![proptest_config(seeded(256))]

        #[test]
        fn a_copy_is_the_bits_from_its_start(words in any::<[u64; 3]>(), start in -260..260_i64) {
            let mut seen = [0; 2];
            copy_from(&words, start, &mut seen);
            for offset in 0..128 {
                let expected = u32::try_from(start + i64::from(offset)).is_ok_and(|at| at < 192 && get(&words, at));
                prop_assert_eq!(get(&seen, offset), expected);
            }
            prop_assert_eq!(window(&words, start), seen);
        }

        #[test]
        fn packing_sets_the_bits_of_nonzero_bytes(bytes in prop::collection::vec(prop_oneof![Just(0), any::<u8>()], 0..200)) {
            let mut words = ones_below(bytes.len() as u32);
            pack_nonzero(&bytes, &mut words);
            let nonzero = (0..).zip(&bytes).filter(|&(_, &byte)| byte != 0).map(|(index, _)| index);
            prop_assert_eq!(words, set_of(bytes.len() as u32, nonzero));
        }

        #[test]
        fn a_range_mask_holds_the_range(start in 0..200_u32, end in 0..200_u32, word in 0..4_u32) {
            let expected: Vec<u32> = (0..64).filter(|bit| (start..end).contains(&(word * 64 + bit))).collect();
            prop_assert_eq!(ones(range_mask(&(start..end), word)).collect::<Vec<_>>(), expected);
        }

        #[test]
        fn transposing_swaps_row_and_column(block in any::<[[u64; 2]; 64]>()) {
            let mut turned = block;
            transpose(&mut turned);
            for (row, col) in (0..64).flat_map(|row| (0..64).map(move |col| (row, col))) {
                prop_assert_eq!(block[row].map(|word| word >> col & 1), turned[col].map(|word| word >> row & 1));
            }
        }
    }
}
