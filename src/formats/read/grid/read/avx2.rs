//! Matches a row against its pattern with AVX2. [`super::portable`] is its plain twin.

#![expect(unsafe_code, reason = "vector loads, and a call that depends on the processor")]

use std::arch::x86_64::{
    __m256i, _mm256_and_si256, _mm256_cmpeq_epi8, _mm256_loadu_si256, _mm256_movemask_epi8,
    _mm256_packs_epi16, _mm256_permute4x64_epi64, _mm256_set1_epi8, _mm256_set1_epi64x,
    _mm256_setzero_si256, _mm256_shuffle_epi8, _mm256_slli_epi16, _mm256_srli_epi16, _pext_u64,
};

use super::digits::Digits;
use super::pattern::{BLOCK, BitWriter, Pattern};
use super::sheet::Room;

/// What this path works out once for each pattern. It exists only where the processor can run it.
pub(super) struct Tables {
    forbidden: ByteSet,
    walls: ByteSet,
}

/// A set of ASCII bytes, twice over: entry `byte % 16` has bit `byte / 16`. A shuffle looks it up.
type ByteSet = [u8; 32];

impl Tables {
    pub(super) fn new(pattern: &Pattern) -> Option<Self> {
        let set = |symbols: &[u8]| {
            std::array::from_fn(|entry| {
                let here = symbols.iter().filter(|&&symbol| usize::from(symbol % 16) == entry % 16);
                here.fold(0, |bits, symbol| bits | 1 << (symbol / 16))
            })
        };
        let is_supported = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi2")
            && is_x86_feature_detected!("popcnt");
        is_supported
            .then(|| Self { forbidden: set(&pattern.forbidden), walls: set(&pattern.walls) })
    }
}

/// Writes the cells of `text` to `room`, and says whether every byte fits.
pub(super) fn gather(pattern: &Pattern, tables: &Tables, text: &[u8], room: &mut Room<'_>) -> bool {
    // SAFETY: there are tables only if the three features were detected.
    unsafe {
        if let ([forbidden], []) = (&pattern.forbidden[..], &pattern.walls[..]) {
            gather_with(pattern, text, room, |block| (equal(block, *forbidden), 0))
        } else {
            let others = |block: &_| (among(block, &tables.forbidden), among(block, &tables.walls));
            gather_with(pattern, text, room, others)
        }
    }
}

/// Like [`gather`], for a row of plain digits. The tables show that the processor can run this.
pub(super) fn gather_digits(digits: Digits, _: &Tables, text: &[u8], words: &mut [u64]) -> bool {
    #[target_feature(enable = "avx2")]
    fn with_avx2(digits: Digits, text: &[u8], words: &mut [u64]) -> bool {
        let spaced = |bytes: &[u8; 2 * BLOCK]| {
            by_halves(|half| {
                let low = _mm256_slli_epi16(load(&bytes[2 * half..]), 15);
                let high = _mm256_slli_epi16(load(&bytes[2 * half + 32..]), 15);
                // Packing keeps the signs, but works within each half of a vector.
                _mm256_permute4x64_epi64(_mm256_packs_epi16(low, high), 0b11_01_10_00)
            })
        };
        let packed =
            |bytes: &[u8; BLOCK]| by_halves(|half| _mm256_slli_epi16(load(&bytes[half..]), 7));
        digits.gather(text, words, spaced, packed)
    }
    // SAFETY: there are tables only if the feature was detected.
    unsafe { with_avx2(digits, text, words) }
}

/// `others` gives the bits of a block's forbidden cells and of its walls.
#[target_feature(enable = "avx2,bmi2,popcnt")]
fn gather_with(
    pattern: &Pattern,
    text: &[u8],
    room: &mut Room<'_>,
    others: impl Fn(&[u8; BLOCK]) -> (u64, u64),
) -> bool {
    let has_walls = !room.walls.is_empty();
    let (mut allowed, mut walls) = (BitWriter::new(room.allowed), BitWriter::new(room.walls));
    let mut misfits = 0;
    for (block, expected, cells, fixed) in pattern.blocks(text) {
        let same =
            by_halves(|half| _mm256_cmpeq_epi8(load(&block[half..]), load(&expected[half..])));
        let is_allowed = pattern.allowed.map_or(0, |allowed| equal(block, allowed));
        let (is_forbidden, is_wall) = others(block);
        misfits |= fixed & !same | cells & !(is_allowed | is_forbidden | is_wall);
        allowed.push(_pext_u64(is_allowed, cells), cells.count_ones());
        if has_walls {
            walls.push(_pext_u64(is_wall, cells), cells.count_ones());
        }
    }
    allowed.flush();
    walls.flush();
    misfits == 0
}

#[inline]
#[target_feature(enable = "avx2")]
fn equal(block: &[u8; BLOCK], symbol: u8) -> u64 {
    by_halves(|half| {
        _mm256_cmpeq_epi8(load(&block[half..]), _mm256_set1_epi8(symbol.cast_signed()))
    })
}

#[inline]
#[target_feature(enable = "avx2")]
fn among(block: &[u8; BLOCK], set: &ByteSet) -> u64 {
    let powers_of_two = _mm256_set1_epi64x(0x8040_2010_0804_0201_u64.cast_signed());
    !by_halves(|half| {
        let bytes = load(&block[half..]);
        let high_halves = _mm256_and_si256(_mm256_srli_epi16(bytes, 4), _mm256_set1_epi8(15));
        // A shuffle gives 0 for a byte past ASCII.
        let entries = _mm256_shuffle_epi8(load(set), bytes);
        let hits = _mm256_and_si256(entries, _mm256_shuffle_epi8(powers_of_two, high_halves));
        _mm256_cmpeq_epi8(hits, _mm256_setzero_si256())
    })
}

/// A bit for each byte of a block, from the lanes of the half that starts at each given byte.
#[inline]
#[target_feature(enable = "avx2")]
fn by_halves(lanes: impl Fn(usize) -> __m256i) -> u64 {
    let mask = |half| u64::from(_mm256_movemask_epi8(lanes(half)).cast_unsigned()) << half;
    mask(0) | mask(32)
}

#[inline]
#[target_feature(enable = "avx2")]
fn load(bytes: &[u8]) -> __m256i {
    let bytes = &bytes[..32];
    // SAFETY: the slice holds the 32 bytes read, and this load needs no alignment.
    unsafe { _mm256_loadu_si256(bytes.as_ptr().cast()) }
}
