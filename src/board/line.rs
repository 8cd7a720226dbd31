//! Pieces, and the lines that they attack along.

use super::Cell;
use crate::base::names::named;

/// The piece to place.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Piece {
    /// Attacks along both diagonals.
    #[default]
    Bishop,
    /// Attacks along its row and its column.
    Rook,
}

named!(own Display, Piece { Bishop => "bishop", Rook => "rook", });

impl Piece {
    /// The two kinds of line it attacks along: the graph's left side, then its right side.
    pub(crate) const fn line_kinds(self) -> [LineKind; 2] {
        match self {
            Self::Bishop => [LineKind::Anti, LineKind::Main],
            Self::Rook => [LineKind::Row, LineKind::Col],
        }
    }
}

/// The direction of a line.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum LineKind {
    /// An anti-diagonal `/`: equal `row + col`.
    Anti,
    /// A main diagonal `\`: equal `row - col`.
    Main,
    /// A row.
    Row,
    /// A column.
    Col,
}

named!(own Display, LineKind { Anti => "anti", Main => "main", Row => "row", Col => "col", });

impl LineKind {
    /// The number that all the cells of a line share, as labels show it.
    pub(crate) fn number(self, Cell { row, col }: Cell) -> i64 {
        match self {
            Self::Anti => i64::from(row) + i64::from(col),
            Self::Main => i64::from(row) - i64::from(col),
            Self::Row => row.into(),
            Self::Col => col.into(),
        }
    }

    /// The `(row, col)` step from a line's start toward its end.
    pub(crate) const fn step(self) -> (i32, i32) {
        match self {
            Self::Anti => (1, -1),
            Self::Main => (1, 1),
            Self::Row => (0, 1),
            Self::Col => (1, 0),
        }
    }
}

/// A straight run of cells that ends, on each side, at a wall or at the edge of the board.
///
/// A line holds at most one piece.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
pub struct Line {
    /// The upper end, or the left end of a row.
    pub start: Cell,
    /// The other end.
    pub end: Cell,
    /// The direction, which the ends do not tell when they are the same cell.
    pub kind: LineKind,
}

impl Line {
    /// Its cells from start to end. The line must be one of a real board.
    pub(crate) fn cells(self) -> impl Iterator<Item = Cell> {
        let (down, across) = self.kind.step();
        std::iter::successors(Some(self.start), move |&Cell { row, col }| {
            (Cell { row, col } != self.end)
                .then(|| Cell::new(row.wrapping_add_signed(down), col.wrapping_add_signed(across)))
        })
    }
}
