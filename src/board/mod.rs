//! The puzzle: a rectangle of cells, and the piece to place on it.

mod build;
mod cell;
pub(crate) mod limits;
mod line;
mod wording;

pub(crate) use build::longest_list;
pub use build::with_wall_mask;
pub use cell::{Cell, Color, Square};
pub use limits::BoardError;
pub use line::{Line, LineKind, Piece};

use crate::base::bits::{BitMatrix, EVEN_BITS};

/// A rectangle of allowed cells, forbidden cells and walls, with the piece to place on it.
///
/// Build one from a rule, from a list of cells, or from any text that the command reads:
///
/// ```
/// use bishops::{Board, Cell};
///
/// let parsed: Board = "2\n1 0\n1 1".parse()?;
/// let ruled = Board::from_fn(2, 2, |cell| cell.col <= cell.row)?;
/// let listed = Board::from_forbidden(2, 2, [(0, 1)])?;
///
/// assert!(parsed == ruled && ruled == listed);
/// assert!(!parsed.is_allowed(Cell::new(0, 1)));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Board {
    rows: u32,
    cols: u32,
    piece: Piece,
    allowed_count: u64,
    layout: Layout,
    /// Present only if there is at least one wall, and only beside [`Layout::Grid`].
    walls: Option<BitMatrix>,
}

/// How the allowed cells are held. Lists are in reading order, without repeats.
#[derive(Clone, Debug)]
pub(crate) enum Layout {
    Grid(BitMatrix),
    Allowed(Vec<Cell>),
    Forbidden(Vec<Cell>),
}

impl Board {
    /// The number of rows.
    #[must_use]
    pub fn rows(&self) -> u32 {
        self.rows
    }

    /// The number of columns.
    #[must_use]
    pub fn cols(&self) -> u32 {
        self.cols
    }

    /// The piece to place: a bishop, unless [`with_piece`](Self::with_piece) said otherwise.
    #[must_use]
    pub fn piece(&self) -> Piece {
        self.piece
    }

    /// The number of allowed cells, in O(1).
    #[must_use]
    pub fn allowed_count(&self) -> u64 {
        self.allowed_count
    }

    /// What is at `cell`, or `None` off the board. O(1), or O(log list) on a listed board.
    #[must_use]
    pub fn square(&self, cell: Cell) -> Option<Square> {
        self.contains(cell).then(|| match &self.layout {
            Layout::Grid(_) if self.is_wall(cell) => Square::Wall,
            Layout::Grid(allowed) => allowed.get(cell.row, cell.col).into(),
            Layout::Allowed(cells) => cells.binary_search(&cell).is_ok().into(),
            Layout::Forbidden(cells) => cells.binary_search(&cell).is_err().into(),
        })
    }

    /// Whether a piece may stand on `cell`. Costs as much as [`square`](Self::square).
    #[must_use]
    pub fn is_allowed(&self, cell: Cell) -> bool {
        self.square(cell) == Some(Square::Allowed)
    }

    /// Every cell, in reading order.
    pub(crate) fn cells(&self) -> impl Iterator<Item = Cell> + use<> {
        let cols = self.cols;
        (0..self.rows).flat_map(move |row| (0..cols).map(move |col| Cell { row, col }))
    }

    /// Visits the allowed cells in reading order: those of one color, or all.
    pub(crate) fn for_each_allowed(&self, color: Option<Color>, visit: impl FnMut(Cell)) {
        self.for_each_where(true, color, visit);
    }

    /// Visits the forbidden cells and the walls likewise.
    pub(crate) fn for_each_forbidden(&self, color: Option<Color>, visit: impl FnMut(Cell)) {
        if self.allowed_count < self.area() {
            self.for_each_where(false, color, visit);
        }
    }

    pub(crate) fn for_each_where(
        &self,
        allowed: bool,
        color: Option<Color>,
        mut visit: impl FnMut(Cell),
    ) {
        let has_color = |cell: &Cell| color.is_none_or(|color| cell.color() == color);
        match (&self.layout, allowed) {
            (Layout::Grid(grid), _) => {
                let mask =
                    |row| color.map_or(u64::MAX, |color| EVEN_BITS << ((row + color as u32) % 2));
                grid.for_each(allowed, mask, |row, col| visit(Cell { row, col }));
            }
            (Layout::Allowed(listed), true) | (Layout::Forbidden(listed), false) => {
                listed.iter().copied().filter(has_color).for_each(visit);
            }
            (Layout::Allowed(listed) | Layout::Forbidden(listed), _) => {
                self.cells_except(listed).filter(has_color).for_each(visit);
            }
        }
    }

    /// The allowed cells, in reading order. They are found as they are asked for.
    ///
    /// ```
    /// use bishops::{Board, Cell};
    ///
    /// let board: Board = "01\n10".parse()?;
    /// assert!(board.allowed().eq([Cell::new(0, 1), Cell::new(1, 0)]));
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    pub fn allowed(&self) -> impl Iterator<Item = Cell> + Send + '_ {
        let cells: Box<dyn Iterator<Item = Cell> + Send> = match &self.layout {
            Layout::Grid(grid) => Box::new(grid.ones().map(Cell::from)),
            Layout::Allowed(listed) => Box::new(listed.iter().copied()),
            Layout::Forbidden(listed) => Box::new(self.cells_except(listed)),
        };
        cells
    }

    pub(crate) fn allowed_cells(&self) -> Vec<Cell> {
        self.allowed().collect()
    }

    fn cells_except<'a>(&self, listed: &'a [Cell]) -> impl Iterator<Item = Cell> + use<'a> {
        let mut listed = listed.iter().peekable();
        self.cells().filter(move |cell| listed.next_if_eq(&cell).is_none())
    }

    #[inline]
    pub(crate) fn contains(&self, cell: Cell) -> bool {
        cell.row < self.rows && cell.col < self.cols
    }

    /// The next cell in a direction, unless the board ends or a wall is there.
    #[inline]
    pub(crate) fn open_neighbor(&self, cell: Cell, (down, across): (i32, i32)) -> Option<Cell> {
        let next =
            Cell::new(cell.row.checked_add_signed(down)?, cell.col.checked_add_signed(across)?);
        (self.contains(next) && !self.is_wall(next)).then_some(next)
    }

    pub(crate) fn longer_side(&self) -> u32 {
        self.rows.max(self.cols)
    }

    /// Rows times columns.
    pub(crate) fn area(&self) -> u64 {
        u64::from(self.rows) * u64::from(self.cols)
    }

    /// Whether at least one cell is a [`Square::Wall`]. O(1).
    #[must_use]
    pub fn has_walls(&self) -> bool {
        self.walls.is_some()
    }

    /// Whether any cell is of this kind.
    #[cfg(feature = "cli")]
    pub(crate) fn has(&self, square: Square) -> bool {
        self.cells().any(|cell| self.square(cell) == Some(square))
    }

    /// Whether `cell`, which is on the board, is a wall.
    #[inline]
    pub(crate) fn is_wall(&self, cell: Cell) -> bool {
        self.walls.as_ref().is_some_and(|walls| walls.get(cell.row, cell.col))
    }

    pub(crate) fn walls(&self) -> Option<&BitMatrix> {
        self.walls.as_ref()
    }

    pub(crate) fn layout(&self) -> &Layout {
        &self.layout
    }
}

/// Boards are equal when they pose the same puzzle, however they were built.
impl PartialEq for Board {
    fn eq(&self, other: &Self) -> bool {
        let outline = |board: &Self| (board.rows, board.cols, board.piece, board.allowed_count);
        if outline(self) != outline(other) || self.walls != other.walls {
            return false;
        }
        // With equal counts, agreeing on the rarer kind of cell is agreeing everywhere.
        let rarer_is_allowed = self.allowed_count < self.area() / 2;
        let mut same = true;
        self.for_each_where(rarer_is_allowed, None, |cell| {
            same &= other.is_allowed(cell) == rarer_is_allowed;
        });
        same
    }
}

impl Eq for Board {}
