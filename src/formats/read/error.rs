//! The error of every reader: a place, a cause and what to do.

use std::{fmt, io};

use super::advice::{Advice, advice};
use super::symbols::{Alphabets, Symbols};
use super::text::{Field, REPLACED, TextLine};
use super::wording::{Fault, Placed};
use crate::base::memory::OutOfMemory;
use crate::base::messages::{CONTEXT, Language, Say, Text, printable, shortened};
use crate::board::BoardError;

/// Why a board could not be read.
///
/// It prints as one line, `line 3, column 5: cause`. Text from the input is cut short and has its
/// control characters escaped.
#[derive(Debug)]
pub struct ReadError(Box<Details>);

#[derive(Debug)]
struct Details {
    fault: Fault,
    /// The line and the column.
    place: Option<(u64, u64)>,
    /// The text before the fault, and from it on.
    excerpt: Option<(String, String)>,
    advice: Option<Text>,
    /// Whether the grid may be in an alphabet that is not known.
    may_be_other_alphabet: bool,
    source: Option<io::Error>,
}

impl ReadError {
    /// The line of the fault, counted from 1, if it is on a line.
    #[must_use]
    pub fn line(&self) -> Option<u64> {
        self.0.place.map(|(line, _)| line)
    }

    /// The column of the fault in characters, counted from 1, if it is on a line.
    #[must_use]
    pub fn column(&self) -> Option<u64> {
        self.0.place.map(|(_, column)| column)
    }

    /// What to do about it.
    #[must_use]
    pub fn help(&self) -> Option<&str> {
        self.advice(Language::En)
    }

    pub(crate) fn advice(&self, language: Language) -> Option<&str> {
        self.0.advice.as_ref().map(|advice| advice.get(language))
    }

    #[cfg(feature = "cli")]
    pub(crate) fn may_be_other_alphabet(&self) -> bool {
        self.0.may_be_other_alphabet
    }

    /// The place, the cause and an excerpt that points to it, on several lines.
    #[cfg(feature = "browser")]
    pub(crate) fn report(&self, name: &str, language: Language) -> String {
        let cause = self.0.fault.say(language);
        let Some((line, column)) = self.0.place else { return format!("{name}: {cause}") };
        let excerpt = self.0.excerpt.as_ref().map(|(before, after)| {
            let margin = " ".repeat(line.to_string().len());
            let indent = " ".repeat(textwrap::core::display_width(before));
            format!("\n {line} | {before}{after}\n {margin} | {indent}^")
        });
        format!("{name}:{line}:{column}: {cause}{}", excerpt.unwrap_or_default())
    }

    /// Says what the symbols mean, unless there is advice already.
    pub(super) fn with_legend(mut self, symbols: &Symbols, alphabets: Alphabets) -> Self {
        self.0.may_be_other_alphabet = symbols.are_standard() && self.0.fault != Fault::EmptyCell;
        self.0.advice.get_or_insert_with(|| symbols.legend(alphabets));
        self
    }

    /// Adds why the line was taken for a row.
    pub(super) fn beside_board(mut self) -> Self {
        let pieces = [self.0.advice.take().unwrap_or_default(), Text::of(&Advice::SettleRow)];
        self.0.advice = Some(Text::joined(&pieces, "; "));
        self
    }

    /// Makes this the reason why there is no board at all.
    pub(super) fn for_want_of_board(mut self) -> Self {
        self.0.fault = Fault::NoRow { why: Text::of(&self.0.fault) };
        self
    }

    /// Places the error at the start of a line, which may be a missing one.
    pub(super) fn on_line(mut self, line: u64) -> Self {
        self.0.place = Some((line, 1));
        self
    }

    /// Places the error at a byte of a line.
    pub(super) fn at(mut self, line: &TextLine, byte: usize) -> Self {
        let &TextLine { number, chars_before, ref text, .. } = line;
        let (before, after) = text.split_at(byte);
        let start = before.char_indices().rev().take(CONTEXT).last().map_or(0, |(at, _)| at);
        let dots = if start > 0 || chars_before > 0 { "…" } else { "" };
        self.0.excerpt = Some((
            format!("{dots}{}", printable(&before[start..].replace('\t', " "))),
            shortened(&after.replace('\t', " ")),
        ));
        self.0.place = Some((number, chars_before + before.chars().count() as u64 + 1));
        if line.content().contains(REPLACED) {
            self.0.advice.get_or_insert_with(|| Text::of(&Advice::SaveAsUtf8));
        }
        self
    }
}

impl Fault {
    pub(super) fn at(self, line: &TextLine, byte: usize) -> ReadError {
        ReadError::from(self).at(line, byte)
    }

    /// At the first thing on `line`.
    pub(super) fn on(self, line: &TextLine) -> ReadError {
        self.at(line, Field::whole(line.uncommented().as_ref().unwrap_or(line)).at)
    }

    pub(super) fn on_line(self, line: u64) -> ReadError {
        ReadError::from(self).on_line(line)
    }
}

/// The place and the cause.
impl Say for ReadError {
    fn say(&self, language: Language) -> String {
        match self.0.place {
            Some((line, column)) => {
                Placed::At { line, column, cause: Text::of(&self.0.fault) }.say(language)
            }
            None => self.0.fault.say(language),
        }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.say(Language::En))
    }
}

impl std::error::Error for ReadError {
    fn source(&self) -> Option<&(dyn std::error::Error + 'static)> {
        match &self.0.fault {
            Fault::Unbuildable { error } => error.source(),
            _ => self.0.source.as_ref().map(|error| error as _),
        }
    }
}

#[doc(hidden)]
impl From<Fault> for ReadError {
    fn from(fault: Fault) -> Self {
        let advice = advice(&fault).as_ref().map(Text::of);
        let (place, excerpt, source, may_be_other_alphabet) = Default::default();
        Self(Box::new(Details { fault, place, excerpt, advice, may_be_other_alphabet, source }))
    }
}

/// Lets a fault pass through [`io::Read`].
impl From<Fault> for io::Error {
    fn from(fault: Fault) -> Self {
        Self::new(io::ErrorKind::InvalidData, fault)
    }
}

impl std::error::Error for Fault {}

#[doc(hidden)]
impl From<io::Error> for ReadError {
    fn from(error: io::Error) -> Self {
        let ours = error.get_ref().and_then(|inner| inner.downcast_ref::<Fault>()).cloned();
        let mut wrapped =
            Self::from(ours.unwrap_or_else(|| Fault::Unreadable { why: Text::of(&error) }));
        wrapped.0.source = Some(error);
        wrapped
    }
}

#[doc(hidden)]
impl From<BoardError> for ReadError {
    fn from(error: BoardError) -> Self {
        Fault::Unbuildable { error }.into()
    }
}

#[doc(hidden)]
impl From<OutOfMemory> for ReadError {
    fn from(error: OutOfMemory) -> Self {
        BoardError::OutOfMemory(error).into()
    }
}
