//! Checks an answer against its board.
//!
//! A line holds at most one piece, so k lines that contain every allowed cell rule out k + 1
//! pieces. A valid placement with a cover of the same size is therefore maximum, whoever found
//! it. This module uses neither the reduction nor the matcher, and numbers the lines itself.

mod cover;
mod line_set;
mod placement;
mod sweep;
#[cfg(test)]
mod tests;

pub(crate) use cover::verify_cover;
pub(crate) use placement::verify_placement;

use crate::base::messages::{displayed_in_english, wording};
use crate::board::{Board, Cell, Line};

/// What is wrong with a certificate, with the cells or the line that show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Flaw {
    /// A piece stands outside the board.
    OffBoard(Cell),
    /// A piece stands on a forbidden cell or a wall.
    Forbidden(Cell),
    /// Two pieces stand on one cell.
    Repeated(Cell),
    /// Two pieces attack each other.
    Attack(Cell, Cell),
    /// The cover holds something that is not one whole line of this board and piece.
    NotALine(Line),
    /// An allowed cell is on no line of the cover.
    Uncovered(Cell),
    /// Placement and cover are both valid, but prove nothing because their sizes differ.
    SizesDiffer {
        /// The size of the placement.
        pieces: usize,
        /// The size of the cover.
        lines: usize,
    },
}

impl std::error::Error for Flaw {}

/// Checks that `placement` is valid, and that `cover` proves it maximum.
///
/// Takes about one pass over the board as it is stored: 64 cells a step on a grid, and
/// O((list + pieces) log) on a listed board.
///
/// ```
/// use bishops::{Board, Flaw, solve, verify};
///
/// let board: Board = "011\n111\n111".parse()?;
/// let solution = solve(&board)?;
/// let (placement, cover) = (solution.placement(), solution.cover().unwrap());
///
/// assert_eq!(verify(&board, placement, cover), Ok(()));
/// // One piece and one line fewer: the lines no longer contain every allowed cell.
/// assert!(matches!(verify(&board, &placement[1..], &cover[1..]), Err(Flaw::Uncovered(_))));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
///
/// # Errors
///
/// The first [`Flaw`] found: in the placement, then in the cover, then in their sizes.
pub fn verify(board: &Board, placement: &[Cell], cover: &[Line]) -> Result<(), Flaw> {
    verify_placement(board, placement)?;
    verify_cover(board, cover)?;
    verify_sizes(placement, cover)
}

pub(crate) fn verify_sizes(placement: &[Cell], cover: &[Line]) -> Result<(), Flaw> {
    if placement.len() == cover.len() {
        Ok(())
    } else {
        Err(Flaw::SizesDiffer { pieces: placement.len(), lines: cover.len() })
    }
}

wording!(Flaw {
    Self::OffBoard(cell) => (cell) "the piece at {cell} is off the board", "{cell}의 말이 판 밖에 있습니다";
    Self::Forbidden(cell) => (cell) "the piece at {cell} is on a forbidden cell",
        "{cell}의 말이 금지 칸에 있습니다";
    Self::Repeated(cell) => (cell) "there are two pieces at {cell}", "{cell} 칸에 말이 두 개 있습니다";
    Self::Attack(one, other) => (one, other) "the pieces at {one} and {other} attack each other",
        "{one} 칸과 {other} 칸의 말이 서로 공격합니다";
    Self::NotALine(line) => (line)
        "{line} is not a whole line of this board, from its upper (or left) end to its other end",
        "{line}: 위쪽(또는 왼쪽) 끝에서 반대쪽 끝까지 이어지는 이 판의 온전한 선이 아닙니다";
    Self::Uncovered(cell) => (cell) "the cover misses the allowed cell {cell}",
        "놓을 수 있는 칸 {cell}{cell:이|가} 덮개에서 빠졌습니다";
    Self::SizesDiffer { pieces, lines } => (pieces, lines) "the cover's size is {lines}, but the placement's is {pieces}",
        "덮개의 선은 {lines}개인데 배치의 말은 {pieces}개입니다";
});

displayed_in_english!(Flaw);
