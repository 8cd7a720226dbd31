//! The boards of one source: tells the format, and hands the lines to its reader.

use std::fmt;
use std::iter::FusedIterator;

use super::advice::Fit;
use super::error::ReadError;
use super::grid::{self, Grids};
use super::skipped::Skipped;
use super::symbols::{Alphabet, Symbols};
use super::text::{Comments, LineReader, NPY_MAGIC, Window};
use super::wording::{Fault, Note};
use super::{Format, Reader, Walls, list, mtx, npy, problem};
use crate::base::messages::{Language, Say};
use crate::board::Board;
use crate::formats::Problem;
use crate::formats::printed::{Rules, WallRule};

/// Lines of text that may stand above a list's header.
const MOST_TITLE_LINES: usize = 32;

/// The boards of one source, from [`Reader::read`]. It has at least one item, and ends after an
/// error.
pub struct Boards<'a> {
    reader: Reader,
    symbols: Symbols,
    lines: LineReader<'a>,
    state: State,
    /// The line on which the first board starts.
    first_line: u64,
    skipped: Skipped,
    notes: Vec<Note>,
}

enum State {
    Unread,
    Grids(Box<Grids>),
    Other(Format),
    Failed,
}

impl<'a> Boards<'a> {
    pub(super) fn new(reader: Reader, window: Window<'a>) -> Self {
        let symbols = reader.walls.symbols();
        let cells = symbols.all(Some(Alphabet::Characters)).map(char::from);
        let cells = cells.chain(Symbols::PIECES.chars()).collect();
        let lines = LineReader::new(window, Comments { cells, margin: None }, !reader.is_plain);
        let (skipped, notes) = Default::default();
        Self { reader, symbols, lines, state: State::Unread, first_line: 0, skipped, notes }
    }

    /// What was skipped or is unusual, since the last call. Each note is one printable line.
    pub fn take_notes(&mut self) -> Vec<String> {
        self.take_notes_in(Language::En)
    }

    pub(crate) fn take_notes_in(&mut self, language: Language) -> Vec<String> {
        self.notes
            .drain(..)
            .chain(self.skipped.take_note())
            .map(|note| note.say(language))
            .collect()
    }

    /// The one board of the source; a second one is an error.
    pub(crate) fn only(&mut self) -> Result<Board, ReadError> {
        let board = self.next().expect("the first item is a board or an error")?;
        let second = match &self.state {
            State::Grids(grids) => grids.next_line(),
            State::Other(Format::Npy) if !self.lines.bytes(1)?.is_empty() => {
                return Err(Fault::SecondBoard.into());
            }
            _ => self.lines.peek()?.map(|line| line.number),
        };
        second.map_or(Ok(board), |line| Err(Fault::SecondBoard.on_line(line)))
    }

    /// The first line of words that was skipped above the first board.
    #[cfg(feature = "browser")]
    pub(crate) fn title(&self) -> Option<&str> {
        let title = self.skipped.title.as_ref().filter(|(line, _)| *line < self.first_line);
        title.map(|(_, title)| title.as_str())
    }

    fn read(&mut self) -> Result<Option<Board>, ReadError> {
        let is_first = matches!(self.state, State::Unread);
        if is_first {
            self.state = match self.first_look()? {
                Format::Grid => State::Grids(Box::new(Grids::start(
                    &mut self.lines,
                    &self.symbols,
                    &mut self.skipped,
                )?)),
                format => State::Other(format),
            };
            self.first_line = self.lines.cursor().line();
        }
        let board = match &mut self.state {
            State::Grids(grids) => grids.read(&mut self.lines, &self.symbols, &mut self.skipped)?,
            State::Other(Format::Problem(problem)) => {
                let board = problem::read(*problem, &mut self.lines, is_first)?;
                if self.notes.is_empty() {
                    self.notes
                        .extend(board.iter().find_map(|board| problem::size_note(*problem, board)));
                }
                return Ok(board);
            }
            State::Other(Format::Npy) => npy::read(&mut self.lines, is_first)?,
            State::Other(Format::MatrixMarket) if is_first => Some(mtx::read(&mut self.lines)?),
            State::Other(_) if is_first => Some(list::read(&mut self.lines)?),
            _ => None,
        };
        let Some(mut board) = board else { return Ok(None) };
        if matches!((&self.state, &self.reader.walls), (State::Other(_), Walls::All)) {
            board = board.with_walls()?;
        }
        let piece = self.reader.piece.unwrap_or(board.piece());
        Ok(Some(board.with_piece(piece)))
    }

    /// Settles the format and the margin, and skips any titles above a list or a matrix.
    fn first_look(&mut self) -> Result<Format, ReadError> {
        let start = self.lines.bytes(NPY_MAGIC.len())?;
        let format = if start.starts_with(b"PK\x03\x04") {
            return Err(Fault::Archive.into());
        } else if self.reader.format.map_or(start.starts_with(NPY_MAGIC), |it| it == Format::Npy) {
            Format::Npy
        } else {
            self.take_rules()?;
            if self.lines.look(LineReader::next_as_written)?.is_none() {
                return Err(Fault::Empty.on_line(1));
            }
            self.text_format()?
        };
        match (format, &self.reader.walls) {
            (Format::List | Format::MatrixMarket | Format::Npy, Walls::Named(_)) => {
                Err(Fault::WallSymbolsInList.on_line(self.lines.cursor().line()))
            }
            _ => Ok(format),
        }
    }

    /// Takes the line with which a printed [`Board`] names its piece and its walls, if it is there.
    /// The reader's own settings come first.
    fn take_rules(&mut self) -> Result<(), ReadError> {
        if !self.lines.bytes(1)?.starts_with(b"-") {
            return Ok(());
        }
        let first = self.lines.look(LineReader::next_as_written)?;
        let Some(rules) = first.and_then(|line| Rules::of_text(&line.text)) else { return Ok(()) };
        self.lines.next_as_written()?;
        self.reader.piece.get_or_insert(rules.piece);
        if matches!(self.reader.walls, Walls::None) {
            self.reader.walls = match rules.walls {
                WallRule::None => Walls::None,
                WallRule::Marked => Walls::Named(Symbols::with_walls("#")?),
                WallRule::All => Walls::All,
            };
            self.symbols = self.reader.walls.symbols();
        }
        Ok(())
    }

    fn text_format(&mut self) -> Result<Format, ReadError> {
        let has_banner = matches!(self.announced_format()?, Some((Format::MatrixMarket, _)));
        if !has_banner {
            let margin = grid::margin(&mut self.lines, &self.symbols)?;
            self.lines.set_margin(margin);
        }
        if let Some(format @ (Format::Grid | Format::Problem(_))) = self.reader.format {
            return Ok(format);
        }
        let (format, titles) = self.announced_format()?.unwrap_or((Format::Grid, 0));
        for _ in 0..titles {
            self.skipped.add(&self.lines.next()?.expect("a line that was looked at"));
        }
        Ok(self.reader.format.unwrap_or(format))
    }

    /// The format that a line near the top names, and the number of lines above that one.
    fn announced_format(&mut self) -> Result<Option<(Format, usize)>, ReadError> {
        self.lines.look(|lines| {
            let mut commented = None;
            for titles in 0..MOST_TITLE_LINES {
                let Some(line) = lines.next()? else { break };
                if mtx::is_banner(&line) {
                    return Ok(Some((Format::MatrixMarket, titles)));
                } else if list::is_header(&line) {
                    return Ok(Some((Format::List, titles)));
                } else if line.uncommented().is_some_and(|inside| list::is_header(&inside)) {
                    // NumPy writes a header as a comment.
                    commented = Some((Format::List, titles));
                } else if !grid::is_text(&line, &self.symbols) {
                    break;
                }
            }
            Ok(commented)
        })
    }

    /// Another way to read all of a small source, after its first board was refused.
    fn other_fit(&mut self) -> Option<Fit> {
        let source = self.lines.small_source()?;
        let read = |format, bytes: &[u8]| {
            let mut boards = Reader { format, ..Reader::new() }.read(bytes);
            let mut all = std::iter::from_fn(|| boards.read().transpose());
            all.try_fold(0, |side, board| board.map(|board| board.longer_side().max(side))).ok()
        };
        let fits = |problem: &Problem| {
            let format = Some(Format::Problem(*problem));
            format != self.reader.format
                && read(format, source).is_some_and(|side| (2..=problem.max_side()).contains(&side))
        };
        let is_pairs = || {
            let is_long = source.split(|&byte| byte == b'\n').count() > 3
                && source.iter().any(|byte| (b'3'..=b'9').contains(byte));
            is_long && read(None, &[b"allowed 1000000000 1000000000\n", source].concat()).is_some()
        };
        if self.reader.format.is_some() && read(None, source).is_some() {
            Some(Fit::Detected)
        } else {
            Problem::ALL
                .into_iter()
                .find(fits)
                .map(Fit::Problem)
                .or_else(|| is_pairs().then_some(Fit::Pairs))
        }
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        let is_first = matches!(self.state, State::Unread);
        let board = self.read().map_err(|error| {
            let is_announced =
                matches!(self.state, State::Other(_)) && self.reader.format.is_none();
            self.state = State::Failed;
            let fit = if is_first && !is_announced && error.line().is_some() {
                self.other_fit()
            } else {
                None
            };
            error.with_fit(fit)
        });
        board.transpose()
    }
}

impl FusedIterator for Boards<'_> {}

impl fmt::Debug for Boards<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards").field("reader", &self.reader).finish_non_exhaustive()
    }
}
