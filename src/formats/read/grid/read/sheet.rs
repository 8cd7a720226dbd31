//! The rows read so far, as bits. Memory follows the cells read, never a header's claim.

use crate::base::bits::{self, BitMatrix};
use crate::base::memory;
use crate::board::limits::{MAX_GRID_SIDE, MAX_LISTED_CELLS, check_room_for_walls};
use crate::board::{Board, Square};
use crate::formats::read::{Fault, Result};

/// Room for at least two rows of any width.
const SPARE_WORDS: usize = 4096;

pub(crate) struct Sheet {
    rows: u32,
    cols: u32,
    /// The rows, and perhaps room for more.
    allowed: Vec<u64>,
    /// Empty until the first wall.
    walls: Vec<u64>,
}

/// Room for the bits of some rows. `walls` is empty on a board that has had none.
pub(crate) struct Room<'s> {
    pub(crate) allowed: &'s mut [u64],
    pub(super) walls: &'s mut [u64],
}

impl<'s> Room<'s> {
    /// Cuts it into parts of `words` words.
    pub(super) fn parts(self, words: usize) -> impl Iterator<Item = Room<'s>> + Send {
        let mut walls = self.walls.chunks_mut(words);
        let part = move |allowed| Room { allowed, walls: walls.next().unwrap_or_default() };
        self.allowed.chunks_mut(words).map(part)
    }
}

impl Sheet {
    pub(crate) fn new(cols: u32) -> Self {
        Self { rows: 0, cols, allowed: Vec::new(), walls: Vec::new() }
    }

    pub(super) fn rows(&self) -> u32 {
        self.rows
    }

    pub(super) fn cols(&self) -> u32 {
        self.cols
    }

    pub(super) fn words_per_row(&self) -> usize {
        self.cols.div_ceil(64) as usize
    }

    pub(super) fn has_walls(&self) -> bool {
        !self.walls.is_empty()
    }

    /// How many more rows are within the limits.
    pub(super) fn rows_left(&self) -> u32 {
        let most =
            if self.has_walls() { MAX_LISTED_CELLS / u64::from(self.cols) } else { u64::MAX };
        most.min(MAX_GRID_SIDE.into()) as u32 - self.rows
    }

    /// Room for the next rows. It may hold anything, and counts once it is [kept](Self::keep).
    pub(crate) fn room(&mut self, rows: u32) -> Result<Room<'_>> {
        let words = self.words_per_row();
        let (start, end) = (self.rows as usize * words, (self.rows + rows) as usize * words);
        grow(&mut self.allowed, end)?;
        if self.has_walls() {
            grow(&mut self.walls, end)?;
        }
        let walls = self.walls.get_mut(start..end).unwrap_or_default();
        Ok(Room { allowed: &mut self.allowed[start..end], walls })
    }

    pub(crate) fn keep(&mut self, rows: u32) {
        self.rows += rows;
    }

    /// Adds a row of the sheet's width.
    pub(super) fn push(&mut self, squares: &[Square]) -> Result<()> {
        if self.rows == MAX_GRID_SIDE {
            return Err(Fault::GridTooLarge.into());
        }
        if self.has_walls() || squares.contains(&Square::Wall) {
            check_room_for_walls(self.rows + 1, self.cols)?;
            grow(&mut self.walls, 1)?;
        }
        let Room { allowed, walls } = self.room(1)?;
        allowed.fill(0);
        walls.fill(0);
        for (col, &square) in (0..).zip(squares) {
            allowed[col as usize / 64] |= u64::from(square == Square::Allowed) << (col % 64);
            if square == Square::Wall {
                bits::set(walls, col);
            }
        }
        self.keep(1);
        Ok(())
    }

    /// The allowed cells, and the walls if there are any.
    pub(crate) fn into_bits(self) -> (BitMatrix, Option<BitMatrix>) {
        let (len, has_walls) = (self.rows as usize * self.words_per_row(), self.has_walls());
        let matrix = |mut words: Vec<u64>| {
            words.truncate(len);
            BitMatrix::from_words(self.cols, words)
        };
        (matrix(self.allowed), has_walls.then(|| matrix(self.walls)))
    }

    pub(super) fn into_board(self) -> Board {
        let (allowed, walls) = self.into_bits();
        Board::from_bits(allowed, walls)
    }
}

fn grow(words: &mut Vec<u64>, len: usize) -> Result<()> {
    if len > SPARE_WORDS.max(2 * words.capacity()) {
        // Fresh zeros are not touched here, so the threads that fill them share the page faults.
        memory::ensure(8 * len as u64)?;
        // The last rows of a file come one by one, and should not move all the others.
        let mut larger = vec![0; len + SPARE_WORDS];
        larger.truncate(len);
        larger[..words.len()].copy_from_slice(words);
        *words = larger;
    } else if len > words.len() {
        if len > words.capacity() {
            memory::ensure(16 * words.capacity() as u64)?;
        }
        words.resize(len, 0);
    }
    Ok(())
}
