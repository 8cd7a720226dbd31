//! Sets of parallel lines on a board without walls.

use foldhash::HashSet;

use crate::base::bits;
use crate::board::{Board, Cell, Layout, LineKind};

/// Lines of one kind, each named by any cell on it.
pub(super) struct LineSet {
    pub(super) kind: LineKind,
    last_row: u32,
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
        Self { kind, last_row: board.rows() - 1, members }
    }

    /// The number of the line through `cell`. Along a row of the board it never falls.
    #[inline]
    pub(super) fn number(&self, Cell { row, col }: Cell) -> u32 {
        match self.kind {
            LineKind::Anti => row + col,
            LineKind::Main => self.last_row - row + col,
            LineKind::Row => row,
            LineKind::Col => col,
        }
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
