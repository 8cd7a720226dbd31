//! One line of a file.

use std::ops::Range;

use crate::formats::read::error::Place;

/// A line that is not blank, or a piece of a very long one.
#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own, not a state")]
pub(in crate::formats::read) struct TextLine {
    /// Counted from 1.
    pub(in crate::formats::read) number: u64,
    /// The offset of its first byte in the source.
    pub(in crate::formats::read) offset: u64,
    /// As it was written, without its ending.
    pub(in crate::formats::read) text: String,
    /// `text` with a space for each byte of its margin and its comments, if it has any.
    pub(super) blanked: Option<String>,
    /// The inside of its first comment.
    pub(in crate::formats::read) comment: Option<Range<usize>>,
    /// The characters in the earlier pieces of this line.
    pub(in crate::formats::read) chars_before: u64,
    /// Whether another piece of this line follows.
    pub(in crate::formats::read) is_cut: bool,
    /// Whether it ends in a carriage return, with or without a line feed.
    pub(in crate::formats::read) has_return: bool,
    pub(in crate::formats::read) is_below_blank: bool,
    /// Whether it lacks the comment mark that the file's board stands behind.
    pub(in crate::formats::read) is_unmarked: bool,
    /// Whether `text` is the file's own bytes.
    pub(in crate::formats::read) is_utf8: bool,
}

impl TextLine {
    /// What is left to read. A byte has the same place here as in `text`.
    pub(in crate::formats::read) fn content(&self) -> &str {
        self.blanked.as_ref().unwrap_or(&self.text)
    }

    /// Whether it holds nothing but comments and separators.
    pub(in crate::formats::read) fn is_filler(&self) -> bool {
        self.content().chars().all(|c| is_space(c) || matches!(c, ',' | ';' | '|' | '"'))
    }

    /// Whether it is C's way to comment lines out, which takes a compiler to follow.
    pub(in crate::formats::read) fn is_directive(&self) -> bool {
        self.text.trim_start().starts_with("#if")
    }

    /// The same line, with only `part` left to read.
    pub(in crate::formats::read) fn narrowed(&self, part: Range<usize>) -> Self {
        let blanked = " ".repeat(part.start) + &self.text[part];
        Self { blanked: Some(blanked), comment: None, ..self.clone() }
    }

    /// The line from the mark of its first comment on, as if that were no comment.
    pub(in crate::formats::read) fn with_comment_mark(&self) -> Self {
        let before = &self.text[..self.comment.as_ref().map_or(0, |inside| inside.start)];
        self.narrowed(before.trim_end_matches(['#', '%', '/', '*']).len()..self.text.len())
    }

    /// The inside of the comment, if the line is nothing else.
    pub(in crate::formats::read) fn uncommented(&self) -> Option<Self> {
        self.comment.clone().filter(|_| self.is_filler()).map(|inside| self.narrowed(inside))
    }
}

impl Place for TextLine {
    fn parts(&self) -> (u64, u64, &str) {
        (self.number, self.chars_before, &self.text)
    }
}

/// White space, and the invisible characters that come along with text copied from a page.
pub(in crate::formats::read) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}
