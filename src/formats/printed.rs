//! A board as text that `parse` reads back.

use std::fmt::{self, Write};

use crate::board::limits::{MAX_FORBIDDEN_LIST_SIDE, MAX_GRID_SIDE};
use crate::board::{Board, Cell, Piece, Square, longest_list};

/// Up to this many cells, a board is written as a grid even where a list would be shorter.
const ALWAYS_A_GRID: u64 = 10_000;

/// What the rows or the list of a board don't tell: its piece, and which cells are walls. The
/// command takes these as flags. [`Board`]'s text has them in a line before the board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Rules {
    pub(crate) piece: Piece,
    pub(crate) walls: WallRule,
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) enum WallRule {
    #[default]
    None,
    /// The cells written as `#`.
    Marked,
    /// Every cell that is not allowed.
    All,
}

impl Rules {
    /// The rules in the first line of `text`, if that is such a line.
    pub(crate) fn of_text(text: &str) -> Option<Self> {
        let first_line = text.lines().next()?;
        let walls = [WallRule::None, WallRule::Marked, WallRule::All];
        let mut all =
            Piece::ALL.into_iter().flat_map(|piece| walls.map(|walls| Self { piece, walls }));
        all.find(|rules| rules.line() == first_line)
    }

    fn line(self) -> String {
        let walls = match self.walls {
            WallRule::None => "",
            WallRule::Marked => " --walls='#'",
            WallRule::All => " --walls",
        };
        format!("--piece {}{walls}", self.piece)
    }
}

/// Text that [`parse`](str::parse) turns back into an equal board.
///
/// It is the size and then the rows, with `.` for an allowed cell, `x` for a forbidden one and `#`
/// for a wall. A large board that is nearly empty or nearly full is a list of cells instead. A board
/// for rooks, or with walls, begins with a line that says so.
///
/// ```
/// use bishops::{Board, Piece};
///
/// let board = Board::from_forbidden(2, 3, [(0, 1)])?;
/// assert_eq!(board.to_string(), "2 3\n.x.\n...");
///
/// let maze = board.with_piece(Piece::Rook).with_walls()?;
/// assert_eq!(maze.to_string(), "--piece rook --walls='#'\n2 3\n.#.\n...");
/// assert_eq!(maze.to_string().parse::<Board>()?, maze);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (rows, cols) = (self.rows(), self.cols());
        let forbidden = self.area() - self.allowed_count();
        let list_is_short = self.allowed_count().min(forbidden) <= longest_list(rows, cols);
        // Only `with_walls` gives walls to a board too long for a grid, and it makes all of them.
        let as_list = rows.max(cols) > MAX_GRID_SIDE
            || list_is_short && self.area() > ALWAYS_A_GRID && !self.has_walls();
        let walls = match (self.has_walls(), as_list) {
            (false, _) => WallRule::None,
            (true, false) => WallRule::Marked,
            (true, true) => WallRule::All,
        };
        let rules = Rules { piece: self.piece(), walls };
        if rules != Rules::default() {
            writeln!(f, "{}", rules.line())?;
        }

        if as_list {
            let allowed =
                self.allowed_count() <= forbidden || rows.max(cols) > MAX_FORBIDDEN_LIST_SIDE;
            let mut result =
                write!(f, "{} {rows} {cols}", if allowed { "allowed" } else { "forbidden" });
            self.for_each_where(allowed, None, |Cell { row, col }| {
                result = result.and_then(|()| write!(f, "\n{row} {col}"));
            });
            return result;
        }
        write!(f, "{rows} {cols}")?;
        self.cells().try_for_each(|cell| {
            if cell.col == 0 {
                f.write_char('\n')?;
            }
            f.write_char(self.square(cell).map_or(' ', Square::symbol))
        })
    }
}

/// As the text that `Display` gives.
#[cfg(feature = "serde")]
impl serde::Serialize for Board {
    fn serialize<S: serde::Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(self)
    }
}

/// From any text that `parse` takes, with all of its checks.
#[cfg(feature = "serde")]
impl<'de> serde::Deserialize<'de> for Board {
    fn deserialize<D: serde::Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(serde::de::Error::custom)
    }
}
