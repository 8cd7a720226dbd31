//! Sets of parallel lines on a board without walls.

use foldhash::HashSet;

use crate::bits;
use crate::board::{Board, Cell, Layout, LineKind};

/// Lines of one kind, each named by any cell on it.
pub(super) struct LineSet {
    pub(super) kind: LineKind,
    /// The number of the line through the first cell, and what a row and a column add to it.
    numbering: [i32; 3],
    members: Members,
}

enum Members {
    Bits(Vec<u64>),
    /// For a list of cells that is far shorter than the board's side.
    Hashed(HashSet<u32>),
}

impl LineSet {
    pub(super) fn empty(board: &Board, kind: LineKind) -> Self {
        let lines = board.rows() + board.cols();
        let members = match board.layout() {
            Layout::Allowed(cells) if cells.len() < lines as usize / 256 => {
                Members::Hashed(HashSet::with_capacity_and_hasher(
                    cells.len(),
                    foldhash::fast::RandomState::default(),
                ))
            }
            // The spare words let every row be shifted out whole.
            _ => Members::Bits(bits::zeros(lines + 128)),
        };
        let numbering = match kind {
            LineKind::Anti => [0, 1, 1],
            LineKind::Main => [board.rows().cast_signed() - 1, -1, 1],
            LineKind::Row => [0, 1, 0],
            LineKind::Col => [0, 0, 1],
        };
        Self { kind, numbering, members }
    }

    /// The number of the line through `cell`. Along a row of the board it never falls.
    #[inline]
    pub(super) fn number(&self, Cell { row, col }: Cell) -> u32 {
        let [first, per_row, per_col] = self.numbering;
        (first + per_row * row.cast_signed() + per_col * col.cast_signed()).cast_unsigned()
    }

    /// Says whether the line is new to the set.
    #[inline]
    pub(super) fn insert(&mut self, cell: Cell) -> bool {
        let number = self.number(cell);
        match &mut self.members {
            Members::Bits(words) => {
                let is_new = !bits::get(words, number);
                bits::set(words, number);
                is_new
            }
            Members::Hashed(numbers) => numbers.insert(number),
        }
    }

    #[inline]
    pub(super) fn contains(&self, cell: Cell) -> bool {
        self.contains_number(self.number(cell))
    }

    #[inline]
    pub(super) fn contains_number(&self, number: u32) -> bool {
        match &self.members {
            Members::Bits(words) => bits::get(words, number),
            Members::Hashed(numbers) => numbers.contains(&number),
        }
    }

    /// Clears, in the bits of one row of the board, the cells that are on these lines.
    #[inline(always)]
    #[expect(clippy::inline_always, reason = "see `bits::vectorized`")]
    pub(super) fn erase_from_row(&self, row: u32, cells: &mut [u64]) {
        let first = self.number(Cell::new(row, 0));
        match (&self.members, self.kind) {
            (_, LineKind::Row) if self.contains_number(first) => cells.fill(0),
            (_, LineKind::Row) => {}
            (Members::Bits(words), _) => {
                for (cells, lines) in cells.iter_mut().zip(bits::shifted(words, first)) {
                    *cells &= !lines;
                }
            }
            (Members::Hashed(_), _) => unreachable!("only listed boards hash their lines"),
        }
    }
}
