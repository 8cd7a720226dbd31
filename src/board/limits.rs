//! How large a board may be, and the error for one that can't be built.

use super::Cell;
use crate::base::memory::OutOfMemory;

/// The longest side of a board that is written out cell by cell.
pub(crate) const MAX_GRID_SIDE: u32 = 100_000;
/// The longest side of a board given by its forbidden cells.
pub(crate) const MAX_FORBIDDEN_LIST_SIDE: u32 = 10_000_000;
/// The longest side of a board given by its allowed cells. `row + col` must fit a `u32` twice.
pub(crate) const MAX_ALLOWED_LIST_SIDE: u32 = 1_000_000_000;
/// The most cells that are ever listed one by one: in a list, or as edges between walls.
pub(crate) const MAX_LISTED_CELLS: u64 = 100_000_000;

/// Why a [`Board`](super::Board) could not be built.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum BoardError {
    /// A side is 0.
    Empty,
    /// A side is past the limit for this way of giving a board.
    #[non_exhaustive]
    SideTooLong {
        /// The side asked for.
        side: u32,
        /// The longest side supported.
        limit: u32,
    },
    /// A listed cell is not on the board.
    OffBoard(Cell),
    /// More than 10⁸ cells are listed.
    ListTooLong,
    /// The board has walls and more than 10⁸ cells.
    #[non_exhaustive]
    TooLargeForWalls {
        /// Rows times columns.
        cells: u64,
    },
    /// The system does not have the memory to hold the board.
    OutOfMemory(OutOfMemory),
}

impl std::error::Error for BoardError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        if let Self::OutOfMemory(shortage) = self { Some(shortage) } else { None }
    }
}

impl From<OutOfMemory> for BoardError {
    fn from(shortage: OutOfMemory) -> Self {
        Self::OutOfMemory(shortage)
    }
}

pub(crate) fn check_sides(rows: u32, cols: u32, limit: u32) -> Result<(), BoardError> {
    let side = rows.max(cols);
    if rows == 0 || cols == 0 {
        Err(BoardError::Empty)
    } else if side > limit {
        Err(BoardError::SideTooLong { side, limit })
    } else {
        Ok(())
    }
}

pub(crate) fn check_room_for_walls(rows: u32, cols: u32) -> Result<(), BoardError> {
    match u64::from(rows) * u64::from(cols) {
        cells if cells > MAX_LISTED_CELLS => Err(BoardError::TooLargeForWalls { cells }),
        _ => Ok(()),
    }
}
