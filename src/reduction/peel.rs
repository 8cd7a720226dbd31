//! Between many walls, most pieces are forced, and can be placed before any graph is built.
//!
//! A line that has one allowed cell left loses nothing by taking it. The other line through that
//! cell joins the cover, and its cells drop out, which leaves further lines with one cell. This is
//! the first rule of Karp and Sipser, applied to the whole board at once, 64 cells a step.

use super::Pieces;
use super::behind::{Way, erase_behind};
use super::plan::{StoreKind, StorePlan};
use crate::base::bits::BitMatrix;
use crate::base::memory::{self, OutOfMemory};
use crate::board::{Board, Layout};

/// A step costs about as much as matching one cell in this many, so it must remove as many.
const WORTH_ONE_IN: u64 = 400;

impl Pieces {
    /// Some pieces of a best placement, and the board that they leave. `None` for a board that is
    /// better matched as it is.
    pub(crate) fn peeled(board: &Board) -> Result<Option<(Self, Board)>, OutOfMemory> {
        let (Layout::Grid(allowed), Some(walls)) = (board.layout(), board.walls()) else {
            return Ok(None);
        };
        if StorePlan::new(board).store != StoreKind::Groups {
            return Ok(None);
        }
        memory::ensure(6 * BitMatrix::bytes(board.rows(), board.cols()))?;
        let mut pieces = Self([(); 2].map(|()| BitMatrix::new(board.rows(), board.cols())));
        let (mut allowed, mut cells) = (allowed.clone(), board.allowed_count());
        let (mut alone, mut taken) = (allowed.clone(), allowed.clone());
        let kinds = board.piece().line_kinds();
        for side in [1, 0].into_iter().cycle() {
            alone.copy(&allowed);
            erase_behind(&mut alone, &allowed, walls, kinds[1 - side], &[Way::Forth, Way::Back]);
            // Of several that attack each other, the first gets the piece.
            taken.copy(&alone);
            erase_behind(&mut taken, &alone, walls, kinds[side], &[Way::Forth]);
            erase_behind(&mut allowed, &taken, walls, kinds[side], &[Way::Forth, Way::Back]);
            allowed.toggle(&taken);
            pieces.0[side].toggle(&taken);
            let before = std::mem::replace(&mut cells, allowed.count_ones());
            if before - cells <= board.area() / WORTH_ONE_IN {
                break;
            }
        }
        Ok(Some((pieces, Board::from_bits(allowed, Some(walls.clone())).with_piece(board.piece()))))
    }
}
