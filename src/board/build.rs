//! The ways to make a board.

use std::error::Error;

use super::limits::{
    MAX_ALLOWED_LIST_SIDE, MAX_FORBIDDEN_LIST_SIDE, MAX_GRID_SIDE, MAX_LISTED_CELLS,
    check_room_for_walls, check_sides,
};
use super::{Board, BoardError, Cell, Layout, Piece, Square};
use crate::base::bits::{self, BitMatrix};
use crate::base::memory::{self, OutOfMemory};
use crate::base::threads;

/// Up to one cell in this many, an entry for each listed cell beats a bit for every cell.
const LISTED_UP_TO_ONE_IN: u64 = 256;
/// The cells that a thread takes at a time. A smaller board starts no thread.
const CELLS_PER_BAND: u32 = 1 << 20;

impl Board {
    /// Asks `square` about every cell, in reading order. It answers with a [`Square`], or with
    /// a `bool` that is `true` for an allowed cell. O(rows × cols) time, one bit a cell.
    ///
    /// # Errors
    ///
    /// If a side is 0 or above 100,000, the board has walls and more than 10⁸ cells, or the
    /// memory is not there.
    pub fn from_fn<S: Into<Square>>(
        rows: u32,
        cols: u32,
        mut square: impl FnMut(Cell) -> S,
    ) -> Result<Self, BoardError> {
        check_sides(rows, cols, MAX_GRID_SIDE)?;
        let mut allowed = blank(rows, cols)?;
        let mut walls = None;
        for row in 0..rows {
            for col in 0..cols {
                match square(Cell { row, col }).into() {
                    Square::Allowed => allowed.set(row, col),
                    Square::Forbidden => {}
                    Square::Wall => {
                        let walls = if let Some(walls) = &mut walls {
                            walls
                        } else {
                            check_room_for_walls(rows, cols)?;
                            walls.insert(blank(rows, cols)?)
                        };
                        walls.set(row, col);
                    }
                }
            }
        }
        Ok(Self::from_bits(allowed, walls))
    }

    /// The quick way to build a large board, on all cores. `fill` gets each row's number, in any
    /// order, and a zero byte for each of its cells. Those that it makes nonzero are allowed.
    ///
    /// # Errors
    ///
    /// If a side is 0 or above 100,000, or the memory is not there.
    pub fn from_rows(
        rows: u32,
        cols: u32,
        fill: impl Fn(u32, &mut [u8]) + Sync,
    ) -> Result<Self, BoardError> {
        check_sides(rows, cols, MAX_GRID_SIDE)?;
        memory::ensure(BitMatrix::bytes(rows, cols))?;
        let (row_len, band_rows) = (cols.div_ceil(64) as usize, (CELLS_PER_BAND / cols) as usize);
        let mut words = vec![0; rows as usize * row_len];
        let bands = (0..rows).step_by(band_rows).zip(words.chunks_mut(band_rows * row_len));
        threads::map(threads::count(None), bands.collect(), |(top, band)| {
            let mut bytes = vec![0; cols as usize];
            for (row, words) in (top..).zip(band.chunks_mut(row_len)) {
                bytes.fill(0);
                fill(row, &mut bytes);
                bits::pack_nonzero(&bytes, words);
            }
        });
        Ok(Self::from_bits(BitMatrix::from_words(cols, words), None))
    }

    /// A board on which only the listed cells are allowed. A repeated cell counts once.
    /// O(k) for k listed cells, whatever the size of the board.
    ///
    /// ```
    /// let far = 999_999_999;
    /// let board = bishops::Board::from_allowed(far + 1, far + 1, [(0, 0), (0, far), (far, far)])?;
    /// assert_eq!(bishops::solve(&board)?.count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a side is 0 or above 10⁹, a cell is off the board, more than 10⁸ are listed, or the
    /// memory is not there.
    pub fn from_allowed(
        rows: u32,
        cols: u32,
        cells: impl IntoIterator<Item = impl Into<Cell>>,
    ) -> Result<Self, BoardError> {
        check_sides(rows, cols, MAX_ALLOWED_LIST_SIDE)?;
        Self::from_list(rows, cols, Layout::Allowed(collected(cells)?))
    }

    /// A board on which all but the listed cells are allowed. A repeated cell counts once.
    /// O(k) for k listed cells. Solving it costs time and memory for each line as well.
    ///
    /// ```
    /// let board = bishops::Board::from_forbidden(50_000, 50_000, [(7, 7), (123, 456)])?;
    /// assert_eq!(bishops::solve(&board)?.count(), 99_998);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If a side is 0 or above 10⁷, a cell is off the board, more than 10⁸ are listed, or the
    /// memory is not there.
    pub fn from_forbidden(
        rows: u32,
        cols: u32,
        cells: impl IntoIterator<Item = impl Into<Cell>>,
    ) -> Result<Self, BoardError> {
        check_sides(rows, cols, MAX_FORBIDDEN_LIST_SIDE)?;
        Self::from_list(rows, cols, Layout::Forbidden(collected(cells)?))
    }

    /// Takes a list in any order, without copying it. The caller has checked the sides.
    pub(crate) fn from_list(rows: u32, cols: u32, mut list: Layout) -> Result<Self, BoardError> {
        let (Layout::Allowed(cells) | Layout::Forbidden(cells)) = &mut list else {
            unreachable!("a grid is no list");
        };
        if let Some(&cell) = cells.iter().find(|cell| cell.row >= rows || cell.col >= cols) {
            return Err(BoardError::OffBoard(cell));
        } else if cells.len() as u64 > MAX_LISTED_CELLS {
            return Err(BoardError::ListTooLong);
        } else if cells.len() as u64 > longest_list(rows, cols) {
            return Ok(Self::from_bits(into_bits(rows, cols, list)?, None));
        }
        if !cells.is_sorted_by(|a, b| a.reading_order() < b.reading_order()) {
            memory::ensure(size_of_val(&cells[..]) as u64)?;
            bits::radix_sort(cells, |cell| cell.col);
            bits::radix_sort(cells, |cell| cell.row);
            cells.dedup();
        }
        Ok(Self::new(rows, cols, list))
    }

    /// The same size and piece, with each cell changed. The board must be one that fits a grid.
    #[cfg(feature = "browser")]
    pub(crate) fn mapped(&self, change: impl Fn(Cell, Square) -> Square) -> Self {
        let square = |cell| change(cell, self.square(cell).expect("the cell is on the board"));
        let board = Self::from_fn(self.rows, self.cols, square).expect("the size is the same");
        board.with_piece(self.piece)
    }

    /// The same cells, for another piece.
    #[must_use]
    pub fn with_piece(self, piece: Piece) -> Self {
        Self { piece, ..self }
    }

    /// The same board with every forbidden cell turned into a wall. O(rows × cols).
    ///
    /// ```
    /// let board: bishops::Board = "100\n000\n001".parse()?;
    /// assert_eq!(bishops::solve(&board)?.count(), 1);
    /// assert_eq!(bishops::solve(&board.with_walls()?)?.count(), 2);
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If the board has a forbidden cell and more than 10⁸ cells, or the memory is not there.
    pub fn with_walls(self) -> Result<Self, BoardError> {
        if self.allowed_count == self.area() {
            return Ok(self);
        }
        check_room_for_walls(self.rows, self.cols)?;
        let piece = self.piece;
        let allowed = into_bits(self.rows, self.cols, self.layout)?;
        memory::ensure(BitMatrix::bytes(self.rows, self.cols))?;
        let walls = allowed.clone().inverted();
        Ok(Self::from_bits(allowed, Some(walls)).with_piece(piece))
    }

    /// The caller has checked the limits, and that no wall is also allowed.
    pub(crate) fn from_bits(allowed: BitMatrix, walls: Option<BitMatrix>) -> Self {
        let walls = walls.filter(|walls| walls.ones().next().is_some());
        Self { walls, ..Self::new(allowed.rows(), allowed.cols(), Layout::Grid(allowed)) }
    }

    fn new(rows: u32, cols: u32, layout: Layout) -> Self {
        let allowed_count = match &layout {
            Layout::Grid(allowed) => allowed.count_ones(),
            Layout::Allowed(cells) => cells.len() as u64,
            Layout::Forbidden(cells) => u64::from(rows) * u64::from(cols) - cells.len() as u64,
        };
        Self { rows, cols, piece: Piece::Bishop, allowed_count, layout, walls: None }
    }
}

/// `board` with a wall on each allowed cell of `mask`.
#[expect(clippy::missing_errors_doc, reason = "no part of the API")]
pub fn with_wall_mask(board: Board, mask: &Board) -> Result<Board, Box<dyn Error + Send + Sync>> {
    let Board { rows, cols, piece, layout, walls, .. } = board;
    let (shape, wanted) = ((mask.rows, mask.cols), (rows, cols));
    if shape != wanted {
        return Err(format!("the walls have shape {shape:?}, but the board has {wanted:?}").into());
    }
    check_room_for_walls(rows, cols)?;
    let mut allowed = into_bits(rows, cols, layout)?;
    let mut walls = walls.map_or_else(|| blank(rows, cols), Ok)?;
    mask.for_each_allowed(None, |Cell { row, col }| {
        bits::clear(allowed.row_mut(row), col);
        walls.set(row, col);
    });
    Ok(Board::from_bits(allowed, Some(walls)).with_piece(piece))
}

/// A longer list becomes a grid. The solver chooses its store by the same number.
pub(crate) fn longest_list(rows: u32, cols: u32) -> u64 {
    BitMatrix::bytes(rows, cols) * 8 / LISTED_UP_TO_ONE_IN
}

fn blank(rows: u32, cols: u32) -> Result<BitMatrix, OutOfMemory> {
    memory::ensure(BitMatrix::bytes(rows, cols))?;
    Ok(BitMatrix::new(rows, cols))
}

/// A bit for each cell, set where it is allowed.
fn into_bits(rows: u32, cols: u32, layout: Layout) -> Result<BitMatrix, OutOfMemory> {
    let marked = |cells: Vec<Cell>| {
        let mut bits = blank(rows, cols)?;
        for cell in cells {
            bits.set(cell.row, cell.col);
        }
        Ok(bits)
    };
    match layout {
        Layout::Grid(allowed) => Ok(allowed),
        Layout::Allowed(cells) => marked(cells),
        Layout::Forbidden(cells) => marked(cells).map(BitMatrix::inverted),
    }
}

/// Stops one past the limit, so that an endless list is an error too.
fn collected(listed: impl IntoIterator<Item = impl Into<Cell>>) -> Result<Vec<Cell>, OutOfMemory> {
    let mut listed = listed.into_iter().map(Into::into).take(MAX_LISTED_CELLS as usize + 1);
    let mut cells: Vec<Cell> = Vec::new();
    loop {
        let room = listed.size_hint().0.max(cells.len()) + 1;
        memory::ensure((room * size_of::<Cell>()) as u64)?;
        cells.reserve_exact(room);
        let full = cells.len() + room;
        cells.extend(listed.by_ref().take(room));
        if cells.len() < full {
            return Ok(cells);
        }
    }
}
