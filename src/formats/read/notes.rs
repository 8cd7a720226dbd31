//! What was skipped around the boards, or has a second reading.

use super::text::{Field, REPLACED, TextLine, is_space};
use super::wording::Note;
use crate::base::messages::{Say, Text, shortened};

/// Skipped lines that are quoted in one note.
const QUOTED: usize = 3;
const MAX_TITLE_CHARS: usize = 120;

#[derive(Default)]
pub(crate) struct Notes {
    /// Whether a board was one of our drawings, which show their piece.
    pub(crate) has_drawing: bool,
    pub(crate) remarks: Vec<Note>,
    quotes: Vec<Note>,
    skipped: u64,
    /// The first line of words that was skipped, and its number.
    pub(crate) title: Option<(u64, String)>,
}

impl Notes {
    /// A line of text, or a comment. Lines of mere separators are not worth a note.
    pub(crate) fn skip(&mut self, line: &TextLine) {
        let inside = line.uncommented();
        let words = Field::whole(inside.as_ref().unwrap_or(line)).text.trim_end_matches([',', ';']);
        let is_legible = words.contains(char::is_alphanumeric) && !words.contains(REPLACED);
        if is_legible && !words.starts_with("```") {
            let words = words.trim_start_matches(|c| "*>".contains(c) || is_space(c)).chars();
            self.title.get_or_insert_with(|| (line.number, words.take(MAX_TITLE_CHARS).collect()));
        }
        if !words.is_empty() {
            self.skip_titles(line);
        }
    }

    /// The column titles of a table, which are no title of the board.
    pub(crate) fn skip_titles(&mut self, line: &TextLine) {
        self.skipped += 1;
        if self.quotes.len() < QUOTED {
            let text = shortened(line.text.trim_matches(is_space));
            self.quotes.push(Note::Line { line: line.number, text });
        }
    }

    /// The notes since the last call.
    pub(crate) fn take(&mut self) -> Vec<Note> {
        let quotes = std::mem::take(&mut self.quotes);
        let lines = Text::from_fn(|language| {
            quotes.iter().map(|quote| quote.say(language)).collect::<Vec<_>>().join(", ")
        });
        match std::mem::take(&mut self.skipped) - quotes.len() as u64 {
            _ if quotes.is_empty() => {}
            0 => self.remarks.push(Note::Skipped { lines }),
            more => self.remarks.push(Note::SkippedMore { lines, more }),
        }
        std::mem::take(&mut self.remarks)
    }
}
