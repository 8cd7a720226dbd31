//! Which two lines pass through a cell.

use std::ops::Range;

use crate::board::{Board, Cell, Color, Line, LineKind, Piece};
use crate::matching::{Edge, Vertex};

/// Cells whose lines cross no line of any other cell, so that they form a graph of their own:
/// one color for bishops, and the whole board for rooks.
///
/// For bishops the left vertices are the anti-diagonals, `row + col`, and the right vertices are
/// the main diagonals, `row - col`, shifted to start at 0. A color owns every second diagonal,
/// so both numbers are halved. For rooks the vertices are the rows and the columns.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Part {
    last_row: u32,
    last_col: u32,
    /// `None` for rooks.
    pub(crate) color: Option<Color>,
}

impl Part {
    pub(crate) fn all_of(board: &Board) -> Vec<Self> {
        let part = |color| Self { last_row: board.rows() - 1, last_col: board.cols() - 1, color };
        match board.piece() {
            Piece::Bishop => Color::ALL.map(Some).map(part).to_vec(),
            Piece::Rook => vec![part(None)],
        }
    }

    /// A cell is the edge between its two lines.
    #[inline]
    pub(crate) fn edge(self, Cell { row, col }: Cell) -> Edge {
        match self.color {
            Some(_) => (u32::midpoint(row, col), (row + self.last_col - col) / 2),
            None => (row, col),
        }
    }

    /// The inverse of [`edge`](Self::edge): the cell where two lines cross.
    #[inline]
    pub(crate) fn cell(self, (left, right): Edge) -> Cell {
        match self.color {
            Some(color) => {
                let (anti, main) = (Self::anti(color, left), self.main(color, right));
                let row = (anti + main - self.last_col) / 2;
                Cell::new(row, anti - row)
            }
            None => Cell::new(left, right),
        }
    }

    pub(crate) fn left_len(self) -> u32 {
        match self.color {
            Some(color) => self.diagonals_from(Self::anti(color, 0)),
            None => self.last_row + 1,
        }
    }

    pub(crate) fn right_len(self) -> u32 {
        match self.color {
            Some(color) => self.diagonals_from(self.main(color, 0)),
            None => self.last_col + 1,
        }
    }

    /// The whole line that a left vertex stands for.
    #[inline]
    pub(crate) fn left_line(self, left: Vertex) -> Line {
        let Self { last_row, last_col, color } = self;
        let Some(color) = color else {
            let [start, end] = [0, last_col].map(|col| Cell::new(left, col));
            return Line { start, end, kind: LineKind::Row };
        };
        let anti = Self::anti(color, left);
        Line {
            start: Cell::new(anti.saturating_sub(last_col), anti.min(last_col)),
            end: Cell::new(anti.min(last_row), anti.saturating_sub(last_row)),
            kind: LineKind::Anti,
        }
    }

    /// The whole line that a right vertex stands for.
    #[inline]
    pub(crate) fn right_line(self, right: Vertex) -> Line {
        let Self { last_row, last_col, color } = self;
        let Some(color) = color else {
            let [start, end] = [0, last_row].map(|row| Cell::new(row, right));
            return Line { start, end, kind: LineKind::Col };
        };
        let main = self.main(color, right);
        Line {
            start: Cell::new(main.saturating_sub(last_col), last_col.saturating_sub(main)),
            end: Cell::new(main.min(last_row), last_col - main.saturating_sub(last_row)),
            kind: LineKind::Main,
        }
    }

    /// The right lines that a left line crosses: one for each of its cells, in order.
    #[inline]
    pub(crate) fn crossed_by(self, left: Vertex) -> Range<Vertex> {
        let Line { start, end, .. } = self.left_line(left);
        self.edge(start).1..self.edge(end).1 + 1
    }

    /// The `row + col` of a left vertex.
    fn anti(color: Color, left: Vertex) -> u32 {
        2 * left + color as u32
    }

    /// The `row - col + last_col` of a right vertex.
    fn main(self, color: Color, right: Vertex) -> u32 {
        2 * right + (color as u32 + self.last_col) % 2
    }

    /// How many of the diagonals `first`, `first + 2`, … are on the board.
    fn diagonals_from(self, first: u32) -> u32 {
        (self.last_row + self.last_col + 2 - first) / 2
    }
}
