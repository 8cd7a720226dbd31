//! The commonest rows, `1 0 1` and `101`, 64 cells a step. Every step expects the same bytes, so
//! there are no tables to load and no bits to move.

#![expect(clippy::inline_always, reason = "each caller compiles this for its own processor")]

use super::pattern::{BLOCK, Pattern};

/// A row of `0` and `1` from its first byte on, with one and the same byte between them, or none.
#[derive(Clone, Copy)]
pub(super) struct Digits {
    separator: Option<u8>,
    /// The length of the row in bytes.
    len: usize,
}

impl Digits {
    pub(super) fn of(pattern: &Pattern, len: usize) -> Option<Self> {
        let is_cell = |at: usize| crate::base::bits::get(&pattern.cells, at as u32);
        let separator = (len > 1 && !is_cell(1)).then(|| pattern.bytes[1]);
        let fits = |at: usize| match separator {
            Some(separator) if at % 2 == 1 => {
                !is_cell(at) && pattern.bytes[at] == separator && at + 1 < len
            }
            _ => is_cell(at),
        };
        let is_binary =
            pattern.allowed == Some(b'1') && pattern.forbidden == b"0" && pattern.walls.is_empty();
        (is_binary && (0..len).all(fits)).then_some(Self { separator, len })
    }

    /// Writes the cells of `text` to `words`, and says whether every byte fits. `spaced` gives the
    /// lowest bit of every second byte, and `packed` that of every byte.
    #[inline(always)]
    pub(super) fn gather(
        self,
        text: &[u8],
        words: &mut [u64],
        spaced: impl Fn(&[u8; 2 * BLOCK]) -> u64,
        packed: impl Fn(&[u8; BLOCK]) -> u64,
    ) -> bool {
        let text = &text[..self.len];
        // Only the lowest bit of a cell may differ from a row of zeros.
        match self.separator {
            Some(separator) => {
                differences(text, [b'0', separator], words, spaced) & !0x0001_0001_0001_0001 == 0
            }
            None => differences(text, [b'0'; 2], words, packed) & !0x0101_0101_0101_0101 == 0,
        }
    }
}

/// Fills `words` from `BYTES` bytes each. Returns the bits in which any eight bytes of `text`
/// differ from `pair` repeated.
#[inline(always)]
fn differences<const BYTES: usize>(
    text: &[u8],
    pair: [u8; 2],
    words: &mut [u64],
    cells: impl Fn(&[u8; BYTES]) -> u64,
) -> u64 {
    let expected = u64::from(u16::from_le_bytes(pair)) * 0x0001_0001_0001_0001;
    let (whole, rest) = text.as_chunks::<BYTES>();
    let mut last: [u8; BYTES] = std::array::from_fn(|at| pair[at % 2]);
    last[..rest.len()].copy_from_slice(rest);
    for (word, bytes) in words.iter_mut().zip(whole) {
        *word = cells(bytes);
    }
    if let Some(word) = words.get_mut(whole.len()) {
        *word = cells(&last);
    }
    let mut found = 0;
    for bytes in [whole.as_flattened(), &last] {
        for &eight in bytes.as_chunks().0 {
            found |= u64::from_le_bytes(eight) ^ expected;
        }
    }
    found
}
