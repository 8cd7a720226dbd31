//! The way back from a graph to its board.

use super::{Part, line_through};
use crate::board::{Board, Cell, Line};
use crate::matching::{Edge, Vertex};

/// Which line each vertex of a store stands for.
pub(crate) struct Numbering {
    part: Part,
    /// The left side, then the right side.
    sides: [Side; 2],
}

/// The vertices of one side, in terms of the numbers that [`Part`] gives to whole lines.
pub(super) enum Side {
    /// Consecutive lines, from this one on.
    From(Vertex),
    /// These lines, in rising order.
    Only(Vec<Vertex>),
    Stretches(Vec<Stretch>),
    /// Stretches, each as its line and a line of the other side that crosses it.
    Crossings(Vec<[Vertex; 2]>),
}

/// A piece of a whole line that has a wall, or the edge of the board, at both ends.
#[derive(Clone, Copy)]
pub(super) struct Stretch {
    pub(super) line: Vertex,
    /// The lines of the other side that cross it in its first cell and in its last.
    pub(super) ends: [Vertex; 2],
}

impl Side {
    #[inline]
    fn line(&self, vertex: Vertex) -> Vertex {
        match self {
            Self::From(first) => first + vertex,
            Self::Only(lines) => lines[vertex as usize],
            Self::Stretches(stretches) => stretches[vertex as usize].line,
            Self::Crossings(crossings) => crossings[vertex as usize][0],
        }
    }

    /// The piece of its `whole` line that `vertex` stands for. `crossing` gives the cell where a line
    /// of the other side meets it.
    #[inline]
    fn cut(
        &self,
        board: &Board,
        vertex: Vertex,
        whole: Line,
        crossing: impl Fn(Vertex) -> Cell,
    ) -> Line {
        match self {
            Self::From(_) | Self::Only(_) => whole,
            Self::Stretches(stretches) => {
                let [start, end] = stretches[vertex as usize].ends.map(crossing);
                Line { start, end, ..whole }
            }
            Self::Crossings(all) => {
                line_through(board, crossing(all[vertex as usize][1]), whole.kind)
            }
        }
    }
}

impl Numbering {
    pub(super) fn new(part: Part, sides: [Side; 2]) -> Self {
        Self { part, sides }
    }

    /// Every whole line is a vertex.
    pub(super) fn of_all_lines(part: Part) -> Self {
        Self::new(part, [Side::From(0), Side::From(0)])
    }

    /// The cell that an edge stands for.
    #[inline]
    pub(crate) fn cell(&self, (left, right): Edge) -> Cell {
        self.part.cell((self.sides[0].line(left), self.sides[1].line(right)))
    }

    #[inline]
    pub(crate) fn left(&self, board: &Board, left: Vertex) -> Line {
        let line = self.sides[0].line(left);
        self.sides[0]
            .cut(board, left, self.part.left_line(line), |right| self.part.cell((line, right)))
    }

    #[inline]
    pub(crate) fn right(&self, board: &Board, right: Vertex) -> Line {
        let line = self.sides[1].line(right);
        self.sides[1]
            .cut(board, right, self.part.right_line(line), |left| self.part.cell((left, line)))
    }
}
