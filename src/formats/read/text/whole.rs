//! A file that is no board, such as an answer.

use std::io::Read;

use super::{LineReader, Window};
use crate::base::messages::{Text, messages};
use crate::formats::read::{Fault, Result};

/// The text of `source` in any encoding that a board may have, with its line numbers kept. More
/// than `limit` bytes are an error.
pub(crate) fn read_text(source: impl Read, limit: u64) -> Result<String> {
    let mut lines = LineReader::new(Window::new(source), false);
    let (mut text, mut number) = (String::new(), 1);
    while let Some(line) = lines.next_as_written()? {
        let breaks = line.number - std::mem::replace(&mut number, line.number);
        if (text.len() + line.text.len()) as u64 + breaks > limit {
            return Err(Fault::Unreadable { why: Text::of(&Length::PastAnyAnswer) }.on_line(number));
        }
        text.extend((0..breaks).map(|_| '\n'));
        text.push_str(&line.text);
    }
    Ok(text)
}

messages!(
    Length {
        PastAnyAnswer => "this is far longer than any answer", "답이라기에는 너무 깁니다";
    }
);
