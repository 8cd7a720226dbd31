//! Boards from text. `docs/formats.md` gives the formats and their limits.

mod advice;
mod boards;
mod error;
mod grid;
mod list;
mod mtx;
mod notes;
mod npy;
mod pairs;
mod problem;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
mod wording;

use std::fs::File;
use std::io::Read;
use std::num::NonZeroUsize;
use std::str::FromStr;

pub use boards::Boards;
pub use error::ReadError;
#[cfg(feature = "cli")]
pub(crate) use text::whole::read_text;

use self::notes::Notes;
use self::symbols::{Alphabets, Symbols};
use self::text::{LineReader, SharedFile, Window, parts_cells};
use self::wording::Fault;
use super::Problem;
use crate::base::messages::printable;
use crate::base::names::named;
use crate::board::{Board, Piece, Square};

type Result<T, E = ReadError> = std::result::Result<T, E>;

/// A source while it is read.
struct Input<'a> {
    lines: LineReader<'a>,
    symbols: Symbols,
    notes: Notes,
}

/// A file format. Any of them may be gzipped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Format {
    /// Rows of `1` and `0`, or of `.` and `#`, perhaps under a header `N` or `ROWS COLS`.
    Grid,
    /// `allowed ROWS COLS` or `forbidden ROWS COLS`, then one `row col` to a line, counted from 0.
    List,
    /// A Matrix Market file. A nonzero entry is an allowed cell.
    MatrixMarket,
    /// The input of a Baekjoon problem, which sets the piece and the walls itself.
    Problem(Problem),
    /// A two-dimensional array as `numpy.save` writes it. A nonzero entry is an allowed cell.
    Npy,
}

named!(Format {
    Grid => "grid",
    List => "list",
    MatrixMarket => "mtx",
    Npy => "npy",
    Problem(Problem::Boj1799) => "boj-1799",
    Problem(Problem::Boj2570) => "boj-2570",
    Problem(Problem::Boj1574) => "boj-1574",
    Problem(Problem::Boj1760) => "boj-1760",
    Problem(Problem::Boj9525) => "boj-9525",
});

/// How to read boards. By default the format is told from the content.
///
/// ```
/// use bishops::{Reader, solve};
///
/// let file = "Input:\n2\n1 1\n1 1\n\n3\n...\n.#.\n...\n";
/// let mut counts = Vec::new();
/// for board in Reader::new().walls().read(file.as_bytes()) {
///     counts.push(solve(&board?)?.count());
/// }
/// assert_eq!(counts, [2, 6]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, Default)]
pub struct Reader {
    format: Option<Format>,
    piece: Option<Piece>,
    threads: Option<NonZeroUsize>,
    allowed: Option<String>,
    walls: Walls,
    is_plain: bool,
}

#[derive(Clone, Debug, Default)]
enum Walls {
    #[default]
    None,
    All,
    Named(String),
}

impl Reader {
    /// Reads grids, lists, Matrix Market and `.npy` files, for bishops, without walls.
    #[must_use]
    pub fn new() -> Self {
        Self::default()
    }

    /// Reads this format only.
    #[must_use]
    pub fn format(self, format: Format) -> Self {
        Self { format: Some(format), ..self }
    }

    /// Sets the piece, except in a [`Format::Problem`].
    #[must_use]
    pub fn piece(self, piece: Piece) -> Self {
        Self { piece: Some(piece), ..self }
    }

    /// The most threads that [`read_file`](Self::read_file) uses. The default is one for each core.
    #[must_use]
    pub fn threads(self, threads: NonZeroUsize) -> Self {
        Self { threads: Some(threads), ..self }
    }

    /// Makes every forbidden cell a wall, except in a [`Format::Problem`].
    #[must_use]
    pub fn walls(self) -> Self {
        Self { walls: Walls::All, ..self }
    }

    /// Makes each of these symbols a wall in a grid, as `"#"` or `"2"`.
    ///
    /// # Errors
    ///
    /// If one stands for an allowed cell, or is not a letter, a digit or one of `#*@$&+^~`.
    pub fn wall_symbols(self, symbols: &str) -> Result<Self, ReadError> {
        let can_be_wall = |c: char| c.is_ascii_alphanumeric() || "#*@$&+^~".contains(c);
        if let Some(symbol) = symbols.chars().find(|&c| "1.".contains(c)) {
            return Err(Fault::AllowedAsWall { symbol }.into());
        } else if symbols.is_empty() || !symbols.chars().all(can_be_wall) {
            return Err(Fault::BadWalls { symbols: printable(symbols) }.into());
        }
        Ok(Self { walls: Walls::Named(symbols.to_owned()), ..self })
    }

    /// Makes `symbol` the allowed cell of a grid, and the one other symbol in it the forbidden
    /// cell, except in a [`Format::Problem`].
    ///
    /// ```
    /// let reader = bishops::Reader::new().allowed_symbol("255")?;
    /// let board = reader.read("255 0\n255 255".as_bytes()).next().unwrap()?;
    /// assert_eq!(board.allowed_count(), 3);
    /// # Ok::<(), bishops::ReadError>(())
    /// ```
    ///
    /// # Errors
    ///
    /// If it is empty, or holds a space, a separator, a quotation mark or a bracket.
    pub fn allowed_symbol(self, symbol: &str) -> Result<Self, ReadError> {
        if symbol.is_empty() || symbol.contains(parts_cells) {
            return Err(Fault::BadAllowed { symbol: printable(symbol) }.into());
        }
        Ok(Self { allowed: Some(symbol.to_owned()), ..self })
    }

    /// The symbols of a grid: the chosen one and its partner, or else those that are `listed`.
    fn symbols(&self, listed: fn(Square) -> Symbols) -> Result<Symbols> {
        let other = if matches!(self.walls, Walls::All) { Square::Wall } else { Square::Forbidden };
        let walls = if let Walls::Named(walls) = &self.walls { walls } else { "" };
        let symbols = match self.allowed.as_deref() {
            Some(allowed) => match walls.chars().find(|wall| wall.to_string() == allowed) {
                Some(symbol) => return Err(Fault::AllowedAsWall { symbol }.into()),
                None => Symbols::chosen(allowed, other),
            },
            None => listed(other),
        };
        Ok(symbols.with_walls(walls))
    }

    /// Turns off the fast paths, so that tests can hold them to the plain reading.
    #[cfg(any(test, fuzzing))]
    #[must_use]
    pub fn plain(self) -> Self {
        Self { is_plain: true, ..self }
    }

    /// The boards of `source`, read as they are asked for. `source` needs no buffer of its own.
    pub fn read<'a>(&self, source: impl Read + 'a) -> Boards<'a> {
        Boards::new(self.clone(), Window::new(source))
    }

    /// Like [`read`](Self::read), but a large file on disk is read on several threads. The boards
    /// and the errors are the same for any number. A file that changes meanwhile gives an error.
    ///
    /// ```
    /// let file = std::fs::File::open("docs/examples/sample.txt")?;
    /// for board in bishops::Reader::new().read_file(file) {
    ///     assert_eq!(board?.allowed_count(), 13);
    /// }
    /// # Ok::<(), Box<dyn std::error::Error>>(())
    /// ```
    #[must_use]
    pub fn read_file(&self, file: File) -> Boards<'static> {
        match SharedFile::new(file, self.threads) {
            Ok(file) => Boards::new(self.clone(), Window::of_file(file)),
            Err(pipe) => self.read(pipe),
        }
    }
}

/// Reads text that holds exactly one board, such as the text that `Display` gives.
impl FromStr for Board {
    type Err = ReadError;

    fn from_str(text: &str) -> Result<Self, ReadError> {
        Reader::new().read(text.as_bytes()).only()
    }
}
