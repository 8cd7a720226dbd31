//! Matches a row against its pattern on any processor. The compiler vectorizes the loops on bytes.

use super::pattern::{BLOCK, BitWriter, Pattern};
use super::sheet::Room;
use crate::base::bits::pack;

/// What this path works out once for each pattern.
pub(super) struct Tables {
    /// For each byte of the pattern, all ones if it is a cell, and all ones if it is fixed.
    kinds: Vec<[[u8; BLOCK]; 2]>,
    /// For each block, the bits that move in each step of [`squeeze`].
    moves: Vec<[u64; 6]>,
}

impl Tables {
    pub(super) fn new(pattern: &Pattern) -> Self {
        let bytes =
            |mask: u64| std::array::from_fn(|at| if mask >> at & 1 == 1 { 0xff } else { 0 });
        let masks = pattern.cells.iter().zip(&pattern.fixed);
        Self {
            kinds: masks.map(|(&cells, &fixed)| [cells, fixed].map(bytes)).collect(),
            moves: pattern.cells.iter().map(|&cells| moves(cells)).collect(),
        }
    }
}

/// Writes the cells of `text` to `room`, and says whether every byte fits.
pub(super) fn gather(pattern: &Pattern, tables: &Tables, text: &[u8], room: &mut Room<'_>) -> bool {
    let (mut allowed, mut walls) = (BitWriter::new(room.allowed), BitWriter::new(room.walls));
    let mut misfits = [0; BLOCK];
    let of_blocks = tables.kinds.iter().zip(&tables.moves);
    for ((block, expected, cells, _), ([is_cell, is_fixed], moves)) in
        pattern.blocks(text).zip(of_blocks)
    {
        let mut known = [0; BLOCK];
        if !pattern.walls.is_empty() {
            mark(&mut known, block, &pattern.walls);
            walls.push(squeeze(pack(&known) & cells, moves), cells.count_ones());
        }
        let mut is_allowed = [0; BLOCK];
        mark(&mut is_allowed, block, pattern.allowed.as_slice());
        mark(&mut known, block, &pattern.forbidden);
        for at in 0..BLOCK {
            misfits[at] |= is_cell[at] & !(known[at] | is_allowed[at])
                | is_fixed[at] & (block[at] ^ expected[at]);
        }
        allowed.push(squeeze(pack(&is_allowed) & cells, moves), cells.count_ones());
    }
    allowed.flush();
    walls.flush();
    misfits == [0; BLOCK]
}

/// Sets to all ones the marks of the bytes that are among `symbols`.
#[inline]
fn mark(marks: &mut [u8; BLOCK], block: &[u8; BLOCK], symbols: &[u8]) {
    for &symbol in symbols {
        for (mark, &byte) in marks.iter_mut().zip(block) {
            *mark |= if byte == symbol { 0xff } else { 0 };
        }
    }
}

/// The lowest bit of every second byte, as one word.
#[inline]
pub(super) fn pack_spaced(bytes: &[u8; 2 * BLOCK]) -> u64 {
    (0..).step_by(16).zip(bytes.as_chunks::<32>().0).fold(0, |word, (shift, sixteen_cells)| {
        // Cell 4j + i goes to bit 16i + 4j, and the product has that at bit 48 + 4j + i.
        let eights = (0..).step_by(4).zip(sixteen_cells.as_chunks().0);
        let spread = eights.fold(0, |spread, (shift, &eight)| {
            spread | (u64::from_le_bytes(eight) & 0x0001_0001_0001_0001) << shift
        });
        word | spread.wrapping_mul(0x0001_0002_0004_0008) >> 48 << shift
    })
}

/// Closes the gaps between the cells' bits: in step k, a bit moves down by 2ᵏ or stays.
#[inline]
fn squeeze(bits: u64, moves: &[u64; 6]) -> u64 {
    (0..)
        .zip(moves)
        .fold(bits, |bits, (step, moving)| bits & !moving | (bits & moving) >> (1 << step))
}

/// A cell moves in the steps that are the binary digits of the number of gaps below it.
fn moves(cells: u64) -> [u64; 6] {
    let mut moves = [0; 6];
    for (rank, position) in (0..).zip(crate::base::bits::ones(cells)) {
        let gaps = position - rank;
        for (step, moving) in (0..).zip(&mut moves) {
            *moving |= u64::from(gaps >> step & 1) << (position - gaps % (1 << step));
        }
    }
    moves
}
