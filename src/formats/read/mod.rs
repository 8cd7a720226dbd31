//! Boards from text. `docs/formats.md` gives the formats and their limits.

mod advice;
mod boards;
mod error;
mod grid;
mod list;
mod mtx;
mod npy;
mod pairs;
mod problem;
mod skipped;
mod symbols;
#[cfg(test)]
mod tests;
mod text;
pub(crate) mod wording;

use std::fs::File;
use std::io::Read;
use std::num::NonZeroUsize;
use std::str::FromStr;

#[cfg(feature = "browser")]
pub(crate) use advice::Audience;
pub use boards::Boards;
pub use error::ReadError;
#[cfg(feature = "cli")]
pub(crate) use text::whole::read_text;

use self::symbols::Symbols;
use self::text::{SharedFile, Window};
use super::Problem;
use crate::base::names::named;
use crate::board::{Board, Piece};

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
    walls: Walls,
    is_plain: bool,
}

#[derive(Clone, Debug, Default)]
enum Walls {
    #[default]
    None,
    All,
    Named(Symbols),
}

impl Walls {
    fn symbols(&self) -> Symbols {
        match self {
            Self::None => Symbols::default(),
            Self::All => Symbols::all_walls(),
            Self::Named(symbols) => symbols.clone(),
        }
    }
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
        Ok(Self { walls: Walls::Named(Symbols::with_walls(symbols)?), ..self })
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
