//! The way back from a graph to its board.

use super::Part;
use crate::board::Cell;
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
}

/// A piece of a whole line that has a wall, or the edge of the board, at both ends.
#[derive(Clone, Copy, Default)]
pub(super) struct Stretch {
    pub(super) line: Vertex,
    /// A line of the other side that crosses it.
    pub(super) at: Vertex,
}

impl Side {
    #[inline]
    fn line(&self, vertex: Vertex) -> Vertex {
        match self {
            Self::From(first) => first + vertex,
            Self::Only(lines) => lines[vertex as usize],
            Self::Stretches(stretches) => stretches[vertex as usize].line,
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

    /// A cell on the line of a vertex: a left one for side 0, and a right one for side 1.
    pub(crate) fn cell_on(&self, side: usize, vertex: Vertex) -> Cell {
        let line = self.sides[side].line(vertex);
        match (&self.sides[side], side) {
            (Side::Stretches(all), 0) => self.part.cell((line, all[vertex as usize].at)),
            (Side::Stretches(all), _) => self.part.cell((all[vertex as usize].at, line)),
            (_, 0) => self.part.left_line(line).start,
            (_, _) => self.part.right_start(line),
        }
    }
}
