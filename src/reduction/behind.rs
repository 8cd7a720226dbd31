//! What lies behind a cell on its line, up to the next wall, for a whole board at once.

use crate::base::bits::{self, BitMatrix};
use crate::board::LineKind;

/// Along a line from its start to its end, or the other way.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Way {
    Forth,
    Back,
}

/// Clears in `target` the cells that lie behind one of `cells`, with no wall in between.
pub(super) fn erase_behind(
    target: &mut BitMatrix,
    cells: &BitMatrix,
    walls: &BitMatrix,
    kind: LineKind,
    ways: &[Way],
) {
    let (down, across) = kind.step();
    for &way in ways {
        let (mut behind, mut last) = (bits::zeros(cells.cols()), bits::zeros(cells.cols()));
        for step in 0..cells.rows() {
            let row = if way == Way::Forth { step } else { cells.rows() - 1 - step };
            let (cells, walls) = (cells.row(row), walls.row(row));
            if down == 0 {
                let words = behind.iter_mut().zip(cells.iter().zip(walls));
                match way {
                    Way::Forth => flow_along_row(words, |word| word),
                    Way::Back => flow_along_row(words.rev(), u64::reverse_bits),
                }
            } else {
                behind.fill(0);
                let shift = if way == Way::Forth { -across } else { across };
                bits::copy_from(&last, shift.into(), &mut behind);
                for ((last, behind), (cells, walls)) in
                    last.iter_mut().zip(&behind).zip(cells.iter().zip(walls))
                {
                    *last = (behind | cells) & !walls;
                }
            }
            let words = target.row_mut(row).iter_mut().zip(behind.iter().zip(walls));
            words.for_each(|(word, (behind, walls))| *word &= !behind | walls);
        }
    }
}

/// In a sum, a carry runs from each cell along the open ones, as far as the next wall.
#[inline]
fn flow_along_row<'a>(
    words: impl Iterator<Item = (&'a mut u64, (&'a u64, &'a u64))>,
    turn: impl Fn(u64) -> u64,
) {
    let mut carry = 0;
    for (behind, (&cells, &walls)) in words {
        let (cells, open) = (turn(cells), !turn(walls));
        let sum = u128::from(open) + u128::from(cells) + carry;
        (*behind, carry) = (turn(sum as u64 ^ open ^ cells), sum >> 64);
    }
}
