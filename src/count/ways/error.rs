//! Why there is no number.

use super::MAX_TABLE_BYTES;
use crate::base::memory::OutOfMemory;
use crate::base::messages::{displayed_in_english, wording};
use crate::board::Cell;

/// Why there is no number. Nothing is ever estimated.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Error {
    /// The board has too many allowed cells.
    #[non_exhaustive]
    TooManyCells {
        /// The allowed cells.
        cells: u64,
        /// The most that are taken.
        limit: u64,
    },
    /// A connected part of the board needs a table of more than 512 MB.
    #[non_exhaustive]
    TooWide {
        /// A cell of that part.
        cell: Cell,
    },
    /// Counting would take too long.
    #[non_exhaustive]
    TooMuchWork {
        /// The most additions of 64-bit words that are undertaken.
        limit: u64,
    },
    /// The system refused the memory.
    #[non_exhaustive]
    OutOfMemory {
        /// What was asked for.
        bytes: u64,
    },
    /// Backtracking found another number. This is a bug in this crate.
    #[non_exhaustive]
    Disagreement {
        /// The number of pieces whose placements were counted.
        pieces: usize,
    },
}

impl std::error::Error for Error {}

#[doc(hidden)]
impl From<OutOfMemory> for Error {
    fn from(OutOfMemory { bytes }: OutOfMemory) -> Self {
        Self::OutOfMemory { bytes }
    }
}

displayed_in_english!(Error);

wording!(Error {
    Self::TooManyCells { cells, limit } => (cells, limit)
        "placements are counted and listed on up to {limit} allowed cells, and this board has {cells}",
        "배치는 놓을 수 있는 칸이 {limit}개 이하인 판에서만 세거나 나열할 수 있는데 이 판에는 \
         {cells}개가 있습니다";
    Self::TooWide { cell } => (cell, megabytes = MAX_TABLE_BYTES >> 20)
        "the connected part of the board that holds {cell} is too wide to count exactly: its \
         table would be past the limit of {megabytes} MB",
        "{cell} 칸이 속한 연결 요소가 너무 넓어 정확히 셀 수 없습니다. 필요한 표가 한도인 \
         {megabytes} MB를 넘습니다";
    Self::TooMuchWork { limit } => (limit)
        "this board is too large to count exactly: the work would be past the limit of {limit} \
         additions",
        "판이 너무 커서 정확히 셀 수 없습니다. 필요한 덧셈이 한도인 {limit}번을 넘습니다";
    &Self::OutOfMemory { bytes } => (shortage = OutOfMemory { bytes }) "{shortage}", "{shortage}";
    Self::Disagreement { pieces } => (pieces)
        "backtracking counts another number of placements of {pieces} {pieces:piece|pieces}",
        "말 {pieces}개를 놓는 배치의 수가 백트래킹으로 센 수와 다릅니다";
});
