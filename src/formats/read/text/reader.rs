//! A source cut into lines, with a way to look ahead and a way to see the bytes themselves.

use std::borrow::Cow;

use super::comments::Comments;
use super::cursor::{Cursor, Stride};
use super::file::SharedFile;
use super::line::{TextLine, is_space};
use super::window::Window;
use crate::formats::read::{Fault, Result};

/// A longer line comes in pieces. The widest row in the widest notation is under 3 MB.
const PIECE_SIZE: usize = 4 << 20;
/// The most bytes that are kept for going back.
pub(crate) const MOST_HELD: u64 = 32 << 20;
const CTRL_Z: char = '\x1a';

pub(crate) struct LineReader<'a> {
    window: Window<'a>,
    pub(crate) comments: Comments,
    /// Whether readers may work on [`Self::bytes`]. Tests turn it off to get a second opinion.
    pub(crate) allows_shortcuts: bool,
    cursor: Cursor,
    /// The offset from which bytes are kept for going back.
    held: Option<u64>,
    /// The same, for [`Self::look`].
    looking_from: Option<u64>,
}

impl<'a> LineReader<'a> {
    pub(crate) fn new(window: Window<'a>, allows_shortcuts: bool) -> Self {
        let (comments, cursor, held, looking_from) = Default::default();
        Self { window, comments, allows_shortcuts, cursor, held, looking_from }
    }

    /// Takes the next line that is not blank, with its comments blanked out.
    pub(crate) fn next(&mut self) -> Result<Option<TextLine>> {
        let Some(mut line) = self.next_as_written()? else {
            return match self.cursor.open.comment {
                Some((end, line)) => Err(Fault::UnclosedComment { end }.on_line(line)),
                None => Ok(None),
            };
        };
        if self.comments.strip(&mut line, &mut self.cursor.open) && line.is_cut {
            return Err(Fault::LineTooLong.at(&line, 0));
        }
        Ok(Some(line))
    }

    /// Takes the next line that holds more than comments and separators.
    pub(crate) fn next_filled(&mut self) -> Result<Option<TextLine>> {
        loop {
            match self.next()? {
                Some(line) if line.is_filler() => {}
                other => return Ok(other),
            }
        }
    }

    /// The line that [`Self::next_filled`] would take.
    pub(crate) fn peek(&mut self) -> Result<Option<TextLine>> {
        self.look(Self::next_filled)
    }

    /// Lets `read` take lines, and then goes back.
    pub(crate) fn look<T>(&mut self, read: impl FnOnce(&mut Self) -> Result<T>) -> Result<T> {
        let (start, outer) = (self.cursor, self.looking_from);
        self.looking_from.get_or_insert(start.offset);
        let seen = read(self);
        self.looking_from = outer;
        self.go_back(start)?;
        seen
    }

    pub(crate) fn cursor(&self) -> Cursor {
        self.cursor
    }

    /// The place of a byte in the line just taken, which is ASCII and has no comment.
    pub(crate) fn cursor_in(&self, line: &TextLine, at: usize) -> Cursor {
        let (offset, chars_before) = (line.offset + at as u64, line.chars_before + at as u64);
        Cursor { offset, lines_before: line.number - 1, chars_before, ..self.cursor }
    }

    /// Keeps the bytes from `cursor` on, until the next call of this, of `release` or of `go_on`.
    pub(crate) fn hold(&mut self, cursor: Cursor) -> Cursor {
        self.held = Some(cursor.offset);
        cursor
    }

    pub(crate) fn release(&mut self) {
        self.held = None;
    }

    /// Returns to a place that is held.
    pub(crate) fn go_back(&mut self, cursor: Cursor) -> Result<()> {
        if self.window.from(cursor.offset).is_none() {
            return Err(Fault::TooMuchFiller.on_line(cursor.line()));
        }
        self.cursor = cursor;
        Ok(())
    }

    /// Goes on from a later place. A fast path has read the bytes up to there.
    pub(crate) fn go_on(&mut self, cursor: Cursor) {
        self.window.jump(cursor.offset);
        (self.cursor, self.held) = (cursor, None);
    }

    /// The bytes between two places, if they are still held.
    pub(crate) fn between(&self, start: Cursor, end: Cursor) -> Option<&[u8]> {
        self.window.from(start.offset)?.get(..(end.offset - start.offset) as usize)
    }

    /// The bytes from the cursor on: at least `wanted`, if the source has them.
    pub(crate) fn bytes(&mut self, wanted: usize) -> Result<&[u8]> {
        let offset = self.cursor.offset;
        let kept = self.held.into_iter().chain(self.looking_from);
        let keep = kept.filter(|&start| start <= offset && offset - start <= MOST_HELD).min();
        self.window.reach(offset + wanted as u64, keep.unwrap_or(offset))?;
        Ok(self.window.from(offset).expect("the cursor is in the window"))
    }

    /// Whether the cursor is inside a comment, where no fast path may start.
    pub(crate) fn is_in_comment(&self) -> bool {
        self.cursor.open.comment.is_some()
    }

    /// The file and the cursor's position in it, if it is worth reading on several threads now
    /// that a fast path has taken `alike_bytes` in a row.
    pub(crate) fn file_to_share(&self, alike_bytes: usize) -> Option<(SharedFile, u64)> {
        let (file, position) = self.window.file(self.cursor.offset)?;
        file.is_worth_sharing(alike_bytes).then(|| (file.clone(), position))
    }

    /// Takes the next line that is not blank. One with a tab is a spreadsheet's empty row.
    pub(crate) fn next_as_written(&mut self) -> Result<Option<TextLine>> {
        let mut is_below_blank = false;
        while let Some(line) = self.next_piece()? {
            if line.text.bytes().fold(false, |any, byte| any | is_binary(byte)) {
                let at = line.text.bytes().position(is_binary).unwrap_or_default();
                return Err(Fault::Binary.at(&line, at));
            }
            if !line.text.chars().all(|c| is_space(c) && c != '\t') {
                return Ok(Some(TextLine { is_below_blank, ..line }));
            }
            is_below_blank = true;
        }
        Ok(None)
    }

    fn next_piece(&mut self) -> Result<Option<TextLine>> {
        let mut searched = 0;
        let len = loop {
            let bytes = self.bytes(searched + 1)?;
            let piece = &bytes[..bytes.len().min(PIECE_SIZE)];
            match memchr::memchr2(b'\n', b'\r', &piece[searched..]) {
                Some(found) => break searched + found,
                None if piece.len() == PIECE_SIZE => break cut_point(piece),
                None if piece.len() == searched => break searched,
                None => searched = piece.len(),
            }
        };
        let has_return = self.bytes(len)?.get(len) == Some(&b'\r');
        let cursor = self.cursor;
        let (bytes, rest) = self.bytes(len + if has_return { 3 } else { 0 })?.split_at(len);
        let ending = match rest {
            [] if len == 0 => return Ok(None),
            // Text that was written twice in text mode.
            [b'\r', b'\r', b'\n', ..] => 3,
            [b'\r', b'\n', ..] => 2,
            [b'\r' | b'\n', ..] => 1,
            _ => 0,
        };
        let text = String::from_utf8_lossy(bytes);
        let mut line = TextLine::default();
        (line.number, line.offset) = (cursor.line(), cursor.offset);
        (line.chars_before, line.is_cut) = (cursor.chars_before, ending == 0 && !rest.is_empty());
        (line.is_utf8, line.text) = (matches!(text, Cow::Borrowed(_)), text.into_owned());

        let mut stride = Stride::new(len + ending, 1);
        if line.is_cut {
            (stride.lines, stride.chars) = (0, line.text.chars().count() as u64);
        } else {
            line.text.truncate(line.text.trim_end_matches(CTRL_Z).len());
        }
        self.cursor = cursor.advanced(stride, 1);
        Ok(Some(line))
    }
}

/// Where to cut a long line: after a separator if there is one, and never at the very end.
fn cut_point(piece: &[u8]) -> usize {
    let inner = &piece[..piece.len() - 1];
    let separator = inner.iter().rposition(|byte| b" \t,;".contains(byte));
    separator.map_or(inner.len(), |at| at + 1)
}

/// No text holds these. An escape is left to the grammar: it may be color in a title.
fn is_binary(byte: u8) -> bool {
    matches!(byte, 0..=0x06 | 0x0e..=0x19 | 0x1c..=0x1f)
}
