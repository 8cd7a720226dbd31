//! One line of a file.

use std::ops::Range;

/// What stands for bytes that are no UTF-8.
pub(crate) const REPLACED: char = char::REPLACEMENT_CHARACTER;

/// A line that is not blank, or a piece of a very long one.
#[derive(Clone, Debug, Default)]
#[expect(clippy::struct_excessive_bools, reason = "each is a fact of its own, not a state")]
pub(crate) struct TextLine {
    /// Counted from 1.
    pub(crate) number: u64,
    /// The offset of its first byte in the source.
    pub(crate) offset: u64,
    /// As it was written, without its ending.
    pub(crate) text: String,
    /// `text` with a space for each byte of its margin and its comments, if it has any.
    pub(super) blanked: Option<String>,
    /// The inside of its first comment.
    pub(crate) comment: Option<Range<usize>>,
    /// The characters in the earlier pieces of this line.
    pub(crate) chars_before: u64,
    /// Whether another piece of this line follows.
    pub(crate) is_cut: bool,
    pub(crate) is_below_blank: bool,
    /// Whether it lacks the comment mark that the file's board stands behind.
    pub(crate) is_unmarked: bool,
    /// Whether `text` is the file's own bytes.
    pub(crate) is_utf8: bool,
}

impl TextLine {
    /// What is left to read. A byte has the same place here as in `text`.
    pub(crate) fn content(&self) -> &str {
        self.blanked.as_ref().unwrap_or(&self.text)
    }

    /// Whether it holds nothing but comments and separators.
    pub(crate) fn is_filler(&self) -> bool {
        self.content().chars().all(|c| is_space(c) || matches!(c, ',' | ';' | '|' | '"'))
    }

    /// Whether it is a spreadsheet's row that starts further right than the first column.
    pub(crate) fn has_empty_column(&self) -> bool {
        self.text.starts_with([',', ';', '\t'])
    }

    /// Whether it is C's way to comment lines out, which takes a compiler to follow.
    pub(crate) fn is_directive(&self) -> bool {
        self.text.trim_start().starts_with("#if")
    }

    /// The same line, with only `part` left to read.
    pub(crate) fn narrowed(&self, part: Range<usize>) -> Self {
        let blanked = " ".repeat(part.start) + &self.text[part];
        Self { blanked: Some(blanked), comment: None, ..self.clone() }
    }

    /// The line from the mark of its first comment on, as if that were no comment.
    pub(crate) fn with_comment_mark(&self) -> Self {
        let before = &self.text[..self.comment.as_ref().map_or(0, |inside| inside.start)];
        self.narrowed(before.trim_end_matches(['#', '%', '/', '*']).len()..self.text.len())
    }

    /// The inside of the comment, if the line is nothing else.
    pub(crate) fn uncommented(&self) -> Option<Self> {
        self.comment.clone().filter(|_| self.is_filler()).map(|inside| self.narrowed(inside))
    }
}

/// White space, and the invisible characters that come along with text copied from a page.
pub(crate) fn is_space(c: char) -> bool {
    c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}')
}
