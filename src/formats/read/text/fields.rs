//! A line cut into fields, and fields read as numbers.

use super::line::{TextLine, is_space};
use crate::base::messages::shortened;
use crate::board::limits::MAX_LISTED_CELLS;
use crate::formats::read::{Fault, ReadError, Result};

/// What stands between two separators, without spaces or quotes around it.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Field<'a> {
    /// Its first byte in the line.
    pub(crate) at: usize,
    pub(crate) text: &'a str,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Separator {
    Spaces,
    /// Spaces separate here too, but two tabs in a row hold an empty field.
    Tabs,
    Mark(char),
}

impl<'a> Field<'a> {
    /// All that is left to read on `line`.
    pub(crate) fn whole(line: &'a TextLine) -> Self {
        Self { at: 0, text: line.content() }.trimmed()
    }

    fn trimmed(self) -> Self {
        let text = self.text.trim_start_matches(is_space);
        Self { at: self.end() - text.len(), text: text.trim_end_matches(is_space) }
    }

    /// The rest after `len` bytes.
    pub(crate) fn after(self, len: usize) -> Self {
        Self { at: self.at + len, text: &self.text[len..] }.trimmed()
    }

    pub(crate) fn end(self) -> usize {
        self.at + self.text.len()
    }

    pub(crate) fn shown(self) -> String {
        shortened(self.text)
    }

    pub(crate) fn separator(self) -> Separator {
        let has = |mark| self.text.contains(mark);
        let is_decimal = |word: &str| matches!(word.as_bytes(), [b'0'..=b'9', b',', b'0'..=b'9', rest @ ..] if !rest.contains(&b','));
        let has_decimals =
            || self.text.contains(is_space) && self.text.split_whitespace().all(is_decimal);
        // R prints the titles `[,1]` and the labels `[1,]`.
        let first_word = self.text.split(' ').next().unwrap_or_default();
        if self.text.starts_with('|') {
            Separator::Mark('|')
        } else if first_word.starts_with("[,")
            || first_word.starts_with('[') && first_word.ends_with(",]")
        {
            Separator::Spaces
        } else if has(',') && !self.text.trim_end_matches(';').contains(';') && !has_decimals() {
            Separator::Mark(',')
        } else if has(';') {
            Separator::Mark(';')
        } else if self.text.trim_end_matches('|').contains('|') {
            Separator::Mark('|')
        } else if has('\t') {
            Separator::Tabs
        } else {
            Separator::Spaces
        }
    }

    /// The fields within this text, without the empty ones at the end.
    pub(crate) fn split(self) -> Vec<Self> {
        let mut fields = Vec::new();
        match self.separator() {
            Separator::Mark(mark) => {
                fields.extend(self.columns(mark).skip(self.text.starts_with('|').into()));
            }
            Separator::Spaces | Separator::Tabs => {
                for column in self.text.split('\t') {
                    let before = fields.len();
                    let words = column.split(is_space).filter(|word| !word.is_empty());
                    fields.extend(words.map(|word| self.part(word).unquoted()));
                    if fields.len() == before {
                        fields.push(self.part(&column[..0]));
                    }
                }
            }
        }
        while fields.last().is_some_and(|field| field.text.is_empty()) {
            fields.pop();
        }
        fields
    }

    /// The fields between one `mark` and the next. A mark between quotes is part of its field.
    pub(crate) fn columns(self, mark: char) -> impl Iterator<Item = Self> {
        let (is_balanced, mut is_quoted) =
            (self.text.matches('"').count().is_multiple_of(2), false);
        let is_mark = move |c: char| {
            is_quoted ^= is_balanced && c == '"';
            c == mark && !is_quoted
        };
        self.text.split(is_mark).map(move |text| self.part(text).trimmed().unquoted())
    }

    /// Whether it is `0,1` or `0  1`, as pandas titles its columns. `0 1` is how people type a row.
    pub(crate) fn is_like_default_titles(self) -> bool {
        let fields = self.split();
        (self.separator() != Separator::Spaces || self.text.contains("  "))
            && fields.len() > 1
            && (0_u32..).zip(fields).all(|(index, field)| field.text == index.to_string())
    }

    fn part(self, text: &'a str) -> Self {
        Self { at: self.at + (text.as_ptr().addr() - self.text.as_ptr().addr()), text }
    }

    pub(crate) fn unquoted(self) -> Self {
        match self.text.as_bytes() {
            [open @ (b'"' | b'\''), .., close] if open == close => {
                self.part(&self.text[1..self.text.len() - 1])
            }
            _ => self,
        }
    }

    /// Whether it is a number of any kind, such as `-3` or `2.5e3`.
    pub(crate) fn is_number(self) -> bool {
        let unsigned = self.text.strip_prefix(['-', '+']).unwrap_or(self.text);
        unsigned.starts_with(|c: char| c.is_ascii_digit())
            && (unsigned.len() == 1 || unsigned.parse::<f64>().is_ok())
    }

    /// Its value if it is all digits. One too large for a `u64` gives the largest.
    pub(crate) fn whole_number(self) -> Option<u64> {
        let is_digits = !self.text.is_empty() && self.text.bytes().all(|b| b.is_ascii_digit());
        is_digits.then(|| self.text.parse().unwrap_or(u64::MAX))
    }

    /// Its value as a row or a column, which MATLAB and NumPy may write as `3.000e+00`.
    pub(crate) fn index(self) -> Option<u64> {
        self.whole_number().or_else(|| {
            let value = self.text.parse::<f64>().ok().filter(|_| self.text.contains('.'))?;
            // `1.000` may be a thousand.
            let is_grouped = self.text.rsplit('.').next() == Some("000");
            #[expect(clippy::cast_sign_loss, reason = "the range has been checked")]
            (value.fract() == 0.0 && (0.0..1e15).contains(&value) && !is_grouped)
                .then_some(value as u64)
        })
    }

    /// Its value as the number of lines that follow.
    pub(crate) fn count(self, line: &TextLine) -> Result<u64> {
        let count = self.whole_number().filter(|&count| count <= MAX_LISTED_CELLS);
        count.ok_or_else(|| Fault::BadCount { text: self.shown() }.at(line, self.at))
    }

    /// Its value as the length of a side.
    pub(crate) fn side(self, line: &TextLine, limit: u32) -> Result<u32> {
        let fault = match self.whole_number() {
            Some(side @ 1..) if side <= limit.into() => return Ok(side as u32),
            Some(1..) => Fault::SideTooLong { side: self.shown(), limit },
            _ => Fault::BadSize { text: self.shown() },
        };
        Err(fault.at(line, self.at))
    }
}

/// The fields of a line that must hold one for each of `names`.
pub(crate) fn exactly<'a, const N: usize>(
    line: &'a TextLine,
    names: [&str; N],
) -> Result<[Field<'a>; N]> {
    let fields = Field::whole(line).split();
    fields[..]
        .try_into()
        .ok()
        .filter(|_| !line.is_cut)
        .ok_or_else(|| expected(line, &names, &fields))
}

/// The error for a line that has `found` where it should have one field for each of `names`.
pub(crate) fn expected(line: &TextLine, names: &[&str], found: &[Field<'_>]) -> ReadError {
    let at = found.get(names.len()).map_or(Field::whole(line).end(), |extra| extra.at);
    Fault::Expected { fields: names.join(" ") }.at(line, at)
}

/// Whether `c` may stand between two cells in some notation.
pub(crate) fn parts_cells(c: char) -> bool {
    is_space(c) || ",;|\"'[]{}()".contains(c)
}

/// The words of a line, whatever its notation.
pub(crate) fn words(text: &str) -> impl Iterator<Item = &str> + Clone {
    text.split(parts_cells).filter(|word| !word.is_empty())
}
