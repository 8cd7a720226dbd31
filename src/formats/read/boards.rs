//! The boards of one source: tells the format, and hands the lines to its reader.

use std::fmt;
use std::iter::FusedIterator;

use super::grid::{self, Grids};
use super::text::{LineReader, MOST_HELD, TextLine, Window};
use super::{
    Alphabets, Fault, Format, Input, Notes, ReadError, Reader, Result, Symbols, Walls, list, mtx,
    npy, problem,
};
use crate::base::messages::{Language, Say};
use crate::board::Board;
use crate::formats::printed::{Rules, WallRule};

/// The boards of one source, from [`Reader::read`]. It has at least one item, and ends after an
/// error.
pub struct Boards<'a> {
    reader: Reader,
    input: Input<'a>,
    state: State,
    /// The line on which the first board starts.
    first_line: u64,
}

enum State {
    Unread,
    Grids(Box<Grids>),
    Other(Format),
    Failed,
}

impl<'a> Boards<'a> {
    pub(super) fn new(reader: Reader, window: Window<'a>) -> Self {
        let lines = LineReader::new(window, !reader.is_plain);
        let input = Input { lines, symbols: Symbols::fixed(&[]), notes: Notes::default() };
        Self { reader, input, state: State::Unread, first_line: 0 }
    }

    /// What was skipped or is unusual, since the last call. Each note is one printable line.
    pub fn take_notes(&mut self) -> Vec<String> {
        self.take_notes_in(Language::En)
    }

    pub(crate) fn take_notes_in(&mut self, language: Language) -> Vec<String> {
        self.input.notes.take().iter().map(|note| note.say(language)).collect()
    }

    /// The one board of the source; a second one is an error.
    pub(crate) fn only(&mut self) -> Result<Board> {
        let board = self.next().expect("the first item is a board or an error")?;
        let second = match &self.state {
            State::Grids(grids) => grids.next_line(),
            State::Other(Format::Npy) if !self.input.lines.bytes(1)?.is_empty() => {
                return Err(Fault::SecondBoard.into());
            }
            _ => self.input.lines.peek()?.map(|line| line.number),
        };
        second.map_or(Ok(board), |line| Err(Fault::SecondBoard.on_line(line)))
    }

    /// The first line of words that was skipped above the first board.
    #[cfg(feature = "browser")]
    pub(crate) fn title(&self) -> Option<&str> {
        let title = self.input.notes.title.as_ref().filter(|(line, _)| *line < self.first_line);
        title.map(|(_, title)| title.as_str())
    }

    /// Whether the text or the reader has said which piece it is.
    #[cfg(feature = "browser")]
    pub(crate) fn names_piece(&self) -> bool {
        self.reader.piece.is_some() || self.input.notes.has_drawing
    }

    fn read(&mut self) -> Result<Option<Board>> {
        let is_first = matches!(self.state, State::Unread);
        if is_first {
            let names_symbols =
                self.reader.allowed.is_some() || matches!(self.reader.walls, Walls::Named(_));
            self.state = match self.format()? {
                Format::Grid => State::Grids(Box::new(Grids::start(&mut self.input)?)),
                Format::List | Format::MatrixMarket | Format::Npy if names_symbols => {
                    return Err(Fault::SymbolsInList.on_line(self.input.lines.cursor().line()));
                }
                format => State::Other(format),
            };
            self.first_line = self.input.lines.cursor().line();
        }
        let input = &mut self.input;
        let board = match &mut self.state {
            State::Grids(grids) => grids.read(input)?,
            State::Other(Format::Problem(it)) => return problem::read(*it, input, is_first),
            State::Other(Format::Npy) => npy::read(&mut input.lines, is_first)?,
            State::Other(Format::MatrixMarket) if is_first => Some(mtx::read(&mut input.lines)?),
            State::Other(_) if is_first => Some(list::read(input)?),
            _ => None,
        };
        let Some(mut board) = board else { return Ok(None) };
        if matches!((&self.state, &self.reader.walls), (State::Other(_), Walls::All)) {
            board = board.with_walls()?;
        }
        let piece = self.reader.piece.unwrap_or(board.piece());
        Ok(Some(board.with_piece(piece)))
    }

    /// Settles the symbols, the margin and the format, and skips the text above a list or a matrix.
    fn format(&mut self) -> Result<Format> {
        let (start, asked) = (self.input.lines.bytes(npy::MAGIC.len())?, self.reader.format);
        if start.starts_with(b"PK\x03\x04") {
            return Err(Fault::Archive.into());
        } else if asked.map_or(start.starts_with(npy::MAGIC), |format| format == Format::Npy) {
            return Ok(Format::Npy);
        }
        self.take_rules()?;
        self.settle_symbols()?;
        let mut named = self.named_format()?;
        if named.as_ref().is_none_or(|(format, line)| *format == Format::List && line.is_filler()) {
            self.input.lines.comments.margin = grid::margin(&mut self.input)?;
            match self.named_format()? {
                // A header in a comment counts for more than a margin that would hide it.
                None if named.is_some() => self.input.lines.comments.margin = None,
                behind_margin => named = behind_margin,
            }
        }
        let Input { lines, notes, .. } = &mut self.input;
        let named = named.filter(|_| !matches!(asked, Some(Format::Grid | Format::Problem(_))));
        let Some((format, line)) = named else { return Ok(asked.unwrap_or(Format::Grid)) };
        while lines.look(LineReader::next)?.is_some_and(|next| next.number < line.number) {
            lines.next()?.inspect(|text| notes.skip(text));
        }
        Ok(asked.unwrap_or(format))
    }

    /// Takes the line with which a printed [`Board`] names its piece and its walls, if it is there.
    /// The reader's own settings come first.
    fn take_rules(&mut self) -> Result<()> {
        let first = self.input.lines.look(LineReader::next_as_written)?;
        let rules = first.filter(|line| line.offset == 0).and_then(|it| Rules::of_text(&it.text));
        if let Some(Rules { piece, walls }) = rules {
            self.input.lines.next_as_written()?;
            self.reader.piece.get_or_insert(piece);
            match (&self.reader.walls, walls) {
                (Walls::None, WallRule::Marked) => self.reader.walls = Walls::Named("#".into()),
                (Walls::None, WallRule::All) => self.reader.walls = Walls::All,
                _ => {}
            }
        }
        let rest = self.input.lines.look(LineReader::next_as_written)?;
        rest.map(drop).ok_or_else(|| Fault::Empty.on_line(1))
    }

    fn settle_symbols(&mut self) -> Result<()> {
        self.input.symbols = self.reader.symbols(Symbols::standard)?;
        if let Some(allowed) = &self.reader.allowed {
            grid::learn_other_symbol(&mut self.input, allowed)?;
        } else if grid::is_in_circles(&mut self.input)? {
            self.input.symbols = self.reader.symbols(Symbols::circles)?;
        }
        let cells = self.input.symbols.within(Alphabets::CHARACTERS).map(|(text, _)| text);
        self.input.lines.comments.cells = cells.chain(Symbols::PIECES).collect();
        Ok(())
    }

    /// The format that a line of the text at the top names, and that line.
    fn named_format(&mut self) -> Result<Option<(Format, TextLine)>> {
        let Input { lines, symbols, .. } = &mut self.input;
        lines.look(|lines| {
            let mut commented = None;
            while let Some(line) = lines.next()? {
                if mtx::is_banner(&line) {
                    return Ok(Some((Format::MatrixMarket, line)));
                } else if list::is_header(&line, lines)? {
                    // NumPy writes a header as a comment, but one outside the comments comes first.
                    if !line.is_filler() {
                        return Ok(Some((Format::List, line)));
                    }
                    commented = Some((Format::List, line));
                } else if !grid::is_text(&line, symbols) {
                    break;
                } else if line.offset > MOST_HELD {
                    return Err(Fault::TooMuchFiller.on_line(1));
                }
            }
            Ok(commented)
        })
    }
}

impl Iterator for Boards<'_> {
    type Item = Result<Board, ReadError>;

    fn next(&mut self) -> Option<Self::Item> {
        self.read().inspect_err(|_| self.state = State::Failed).transpose()
    }
}

impl FusedIterator for Boards<'_> {}

impl fmt::Debug for Boards<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Boards").field("reader", &self.reader).finish_non_exhaustive()
    }
}
