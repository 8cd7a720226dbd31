//! The text around boards, summed up for a note.

use super::text::{Field, TextLine, is_space};
use super::wording::Note;
use crate::base::messages::{Say, Text, shortened};

/// Lines quoted in one note.
const QUOTED: usize = 3;
const MAX_TITLE_CHARS: usize = 120;

#[derive(Default)]
pub(super) struct Skipped {
    quotes: Vec<Note>,
    count: u64,
    /// The first line of words that was skipped, and its number.
    pub(super) title: Option<(u64, String)>,
}

impl Skipped {
    /// A line of text, or a comment. Lines of mere separators are not worth a note.
    pub(super) fn add(&mut self, line: &TextLine) {
        let inside = line.uncommented();
        let words = Field::whole(inside.as_ref().unwrap_or(line)).text.trim_end_matches([',', ';']);
        if words.contains(char::is_alphanumeric) && !words.starts_with("```") {
            let words = words.trim_start_matches(|c| "*>".contains(c) || is_space(c));
            self.title.get_or_insert_with(|| {
                (line.number, words.chars().take(MAX_TITLE_CHARS).collect())
            });
        }
        if !words.is_empty() {
            self.add_titles(line);
        }
    }

    /// The column titles of a table, which are no title of the board.
    pub(super) fn add_titles(&mut self, line: &TextLine) {
        self.count += 1;
        if self.quotes.len() < QUOTED {
            let text = shortened(line.text.trim_matches(is_space));
            self.quotes.push(Note::Line { line: line.number, text });
        }
    }

    /// The note on what was added since the last call.
    pub(super) fn take_note(&mut self) -> Option<Note> {
        let (quotes, count) = (std::mem::take(&mut self.quotes), std::mem::take(&mut self.count));
        let lines = Text::from_fn(|language| {
            quotes.iter().map(|quote| quote.say(language)).collect::<Vec<_>>().join(", ")
        });
        match count - quotes.len() as u64 {
            _ if quotes.is_empty() => None,
            0 => Some(Note::Skipped { lines }),
            more => Some(Note::SkippedMore { lines, more }),
        }
    }
}
