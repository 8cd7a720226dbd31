//! Cells, their colors and what they hold.

use std::fmt;

use crate::base::names::named;

/// A position on a board, counted from 0 at the top left. Cells sort in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "serde", derive(serde::Serialize, serde::Deserialize))]
#[cfg_attr(feature = "serde", serde(from = "(u32, u32)", into = "(u32, u32)"))]
pub struct Cell {
    /// Rows above this cell.
    pub row: u32,
    /// Columns to the left of this cell.
    pub col: u32,
}

impl Cell {
    /// The cell at `(row, col)`.
    #[must_use]
    pub const fn new(row: u32, col: u32) -> Self {
        Self { row, col }
    }

    /// The parity of `row + col`.
    #[must_use]
    pub const fn color(self) -> Color {
        if (self.row ^ self.col) & 1 == 0 { Color::Even } else { Color::Odd }
    }

    /// The order of `Ord` as one number, which sorts about twice as fast.
    pub(crate) fn reading_order(self) -> u64 {
        u64::from(self.row) << 32 | u64::from(self.col)
    }
}

impl From<(u32, u32)> for Cell {
    fn from((row, col): (u32, u32)) -> Self {
        Self { row, col }
    }
}

impl From<Cell> for (u32, u32) {
    fn from(Cell { row, col }: Cell) -> Self {
        (row, col)
    }
}

impl fmt::Display for Cell {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "({}, {})", self.row, self.col)
    }
}

/// The color of a cell on a chessboard. A bishop never leaves its color.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Color {
    /// `row + col` is even, as in the top left corner.
    Even,
    /// `row + col` is odd.
    Odd,
}

named!(Color { Even => "even", Odd => "odd", });

/// What a board has at a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Square {
    /// A piece may stand here.
    Allowed,
    /// No piece may stand here, but attacks pass over.
    Forbidden,
    /// No piece may stand here, and attacks stop.
    Wall,
}

named!(Square { Allowed => "allowed", Forbidden => "forbidden", Wall => "wall", });

impl Square {
    /// How it is drawn in text.
    pub(crate) const fn symbol(self) -> char {
        match self {
            Self::Allowed => '.',
            Self::Forbidden => 'x',
            Self::Wall => '#',
        }
    }
}

impl From<bool> for Square {
    /// `true` is allowed and `false` is forbidden.
    fn from(allowed: bool) -> Self {
        if allowed { Self::Allowed } else { Self::Forbidden }
    }
}
