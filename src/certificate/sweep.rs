//! Lines between walls, 64 cells a step: all of one kind go down the board together, as a row of
//! bits.

use crate::base::bits::{self, BitMatrix};
use crate::board::LineKind;

/// The cells that come after one of `starts` on a line of this kind, with no wall in between.
pub(super) fn beyond(starts: &BitMatrix, walls: &BitMatrix, kind: LineKind) -> BitMatrix {
    let mut reached = BitMatrix::new(walls.rows(), walls.cols());
    let (whole_row, mut above) = (bits::ones_below(walls.cols()), bits::zeros(walls.cols()));
    let (down, across) = kind.step();
    for row in 0..walls.rows() {
        let (starts, reached) = (starts.row(row), reached.row_mut(row));
        bits::copy_from(if down == 0 { starts } else { &above }, (-across).into(), reached);
        let mut carry = false;
        for (word, reached) in reached.iter_mut().enumerate() {
            let open = whole_row[word] & !walls.row(row)[word];
            *reached = (*reached | u64::from(carry)) & open;
            if down == 0 {
                // In a sum, a carry runs along the open cells as far as the next wall.
                *reached |= (open.wrapping_add(*reached) ^ open) & open;
                carry = *reached >> 63 == 1;
            }
            above[word] = *reached | starts[word];
        }
    }
    reached
}
