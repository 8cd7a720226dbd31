//! Between many walls, most pieces are forced, and can be placed before any graph is built.
//!
//! A line that has one allowed cell left loses nothing by taking it. The other line through that
//! cell joins the cover, and its cells drop out, which leaves further lines with one cell. This is
//! the first rule of Karp and Sipser, applied to the whole board at once, 64 cells a step.

use super::line_through;
use super::plan::{StoreKind, StorePlan};
use crate::base::bits::{self, BitMatrix};
use crate::base::memory::{self, OutOfMemory};
use crate::board::{Board, Cell, Layout, Line, LineKind};

/// A step costs about as much as matching one cell in this many, so it must remove as many.
const WORTH_ONE_IN: u64 = 400;

/// Some pieces of a best placement, and the board that they leave.
pub(crate) struct Peeled {
    pub(crate) rest: Board,
    pieces: BitMatrix,
    /// Those whose left line is in the cover. Of the others, the right line is.
    by_left_line: BitMatrix,
}

impl Peeled {
    /// `None` for a board that is better matched as it is.
    pub(crate) fn new(board: &Board) -> Result<Option<Self>, OutOfMemory> {
        let (Layout::Grid(allowed), Some(walls)) = (board.layout(), board.walls()) else {
            return Ok(None);
        };
        if StorePlan::new(board).store != StoreKind::Sparse {
            return Ok(None);
        }
        memory::ensure(6 * BitMatrix::bytes(board.rows(), board.cols()))?;
        let mut pieces = BitMatrix::new(board.rows(), board.cols());
        let (mut allowed, mut by_left_line) = (allowed.clone(), pieces.clone());
        let [left, right] = board.piece().line_kinds();
        let mut cells = board.allowed_count();
        for [alone_on, covered] in [[left, right], [right, left]].into_iter().cycle() {
            let mut alone = allowed.clone();
            erase_behind(&mut alone, &allowed, walls, alone_on, &[Way::Forth, Way::Back]);
            // Of several that attack each other, the first gets the piece.
            let mut taken = alone.clone();
            erase_behind(&mut taken, &alone, walls, covered, &[Way::Forth]);
            erase_behind(&mut allowed, &taken, walls, covered, &[Way::Forth, Way::Back]);
            allowed.toggle(&taken);
            pieces.toggle(&taken);
            if covered == left {
                by_left_line.toggle(&taken);
            }
            let before = std::mem::replace(&mut cells, allowed.count_ones());
            if before - cells <= board.area() / WORTH_ONE_IN {
                break;
            }
        }
        let rest = Board::from_bits(allowed, Some(walls.clone())).with_piece(board.piece());
        Ok(Some(Self { rest, pieces, by_left_line }))
    }

    pub(crate) fn count(&self) -> usize {
        self.pieces.count_ones() as usize
    }

    /// Visits each piece in reading order, with its line of the cover.
    pub(crate) fn for_each(&self, mut visit: impl FnMut(Cell, Line)) {
        let kinds = self.rest.piece().line_kinds();
        self.pieces.ones().for_each(|(row, col)| {
            let (cell, side) = (Cell::new(row, col), !self.by_left_line.get(row, col));
            visit(cell, line_through(&self.rest, cell, kinds[usize::from(side)]));
        });
    }
}

/// Along a line from its start to its end, or the other way.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Way {
    Forth,
    Back,
}

/// Clears in `target` the cells that lie behind one of `cells`, with no wall in between.
fn erase_behind(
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
            target.row_mut(row).iter_mut().zip(&behind).for_each(|(word, behind)| *word &= !behind);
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
