//! Paragraphs and tables for an 80-column terminal, where a Korean letter takes two columns.

pub(crate) use textwrap::core::display_width;
use textwrap::{Options, WordSplitter};

/// `text` broken at spaces, with `indent` before every line.
pub(crate) fn wrapped(text: &str, indent: &str) -> String {
    let options = Options::new(78).initial_indent(indent).subsequent_indent(indent);
    textwrap::fill(text, options.break_words(false).word_splitter(WordSplitter::NoHyphenation))
}

/// Where a column's entries stand, and its width.
#[derive(Clone, Copy)]
pub(crate) enum Column {
    Left(usize),
    Right(usize),
}

/// One row of a table.
pub(crate) fn aligned(entries: &[String], columns: &[Column]) -> String {
    let padded = entries.iter().zip(columns).map(|(entry, &column)| {
        let padding = |width: usize| " ".repeat(width.saturating_sub(display_width(entry)));
        match column {
            Column::Left(width) => format!("{entry}{}", padding(width)),
            Column::Right(width) => format!("{}{entry}", padding(width)),
        }
    });
    padded.collect::<Vec<_>>().join("  ").trim_end().into()
}
