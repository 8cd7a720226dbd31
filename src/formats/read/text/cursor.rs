//! Places in a source, and the distances between them.

use super::comments::Open;

/// A place in the source.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Cursor {
    pub(crate) offset: u64,
    pub(super) lines_before: u64,
    pub(super) chars_before: u64,
    pub(super) open: Open,
}

impl Cursor {
    /// The number of the line that it is on.
    pub(crate) fn line(self) -> u64 {
        self.lines_before + 1
    }

    /// The place after text of this extent has come `times` over.
    pub(crate) fn advanced(self, stride: Stride, times: u64) -> Self {
        let chars_before = match stride.lines * times {
            0 => self.chars_before + stride.chars * times,
            _ => stride.chars,
        };
        let offset = self.offset + stride.bytes as u64 * times;
        Self {
            offset,
            lines_before: self.lines_before + stride.lines * times,
            chars_before,
            ..self
        }
    }
}

/// The extent of some text.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Stride {
    pub(crate) bytes: usize,
    /// Its line endings.
    pub(super) lines: u64,
    /// Its characters after the last line ending.
    pub(super) chars: u64,
}

impl Stride {
    /// Of whole lines, or of binary data if there are none.
    pub(crate) fn new(bytes: usize, lines: u64) -> Self {
        Self { bytes, lines, chars: 0 }
    }

    pub(crate) fn between(start: Cursor, end: Cursor) -> Self {
        let lines = end.lines_before - start.lines_before;
        let chars = end.chars_before - if lines == 0 { start.chars_before } else { 0 };
        Self { bytes: (end.offset - start.offset) as usize, lines, chars }
    }

    pub(crate) fn with_bytes(self, bytes: usize) -> Self {
        Self { bytes, ..self }
    }
}
