//! Takes exactly the bytes that it is told to expect, as a problem's own tests have them.

use crate::base::messages::{Say, Text, messages};

/// The first place at which a file is not as it must be.
#[derive(Debug)]
pub(crate) struct Violation {
    /// The offset of the byte.
    pub(crate) at: usize,
    pub(crate) breach: Text,
}

#[derive(Clone)]
pub(crate) struct Scanner<'a> {
    bytes: &'a [u8],
    pub(crate) at: usize,
}

impl<'a> Scanner<'a> {
    pub(crate) fn new(bytes: &'a [u8]) -> Self {
        Self { bytes, at: 0 }
    }

    /// A line of `len` of `symbols`.
    pub(crate) fn row(
        &mut self,
        len: u64,
        symbols: &'static str,
        separator: Option<u8>,
    ) -> Result<(), Violation> {
        for col in 1..=len {
            if !self.rest().first().is_some_and(|byte| symbols.as_bytes().contains(byte)) {
                return Err(self.unexpected(Thing::Symbol { symbols }));
            }
            self.at += 1;
            if col == len { Some(b'\n') } else { separator }
                .map_or(Ok(()), |byte| self.byte(byte))?;
        }
        Ok(())
    }

    pub(crate) fn violation(&self, breach: impl Say) -> Violation {
        Violation { at: self.at, breach: Text::of(&breach) }
    }

    pub(crate) fn rest(&self) -> &'a [u8] {
        &self.bytes[self.at..]
    }

    pub(crate) fn byte(&mut self, byte: u8) -> Result<(), Violation> {
        if self.rest().first() != Some(&byte) {
            return Err(self.unexpected(thing(&[byte])));
        }
        self.at += 1;
        Ok(())
    }

    pub(crate) fn unexpected(&self, expected: impl Say) -> Violation {
        self.violation(Breach::Unexpected {
            expected: Text::of(&expected),
            found: thing(self.rest()),
        })
    }
}

/// What `bytes` start with.
fn thing(bytes: &[u8]) -> Thing {
    match *bytes {
        [] => Thing::EndOfFile,
        [b' ', ..] => Thing::Space,
        [b'\t', ..] => Thing::Tab,
        [b'\n', ..] => Thing::LineFeed,
        [b'\r', ..] => Thing::Return,
        [0xef, 0xbb, 0xbf, ..] | [0xff, 0xfe, ..] | [0xfe, 0xff, ..] => Thing::ByteOrderMark,
        [0x1f, 0x8b, ..] => Thing::Gzip,
        [byte, ..] if byte.is_ascii_graphic() => Thing::Character { character: byte.into() },
        [byte, ..] => Thing::Byte { hex: format!("0x{byte:02X}") },
    }
}

messages!(
    Breach {
        Unexpected { expected: Text, found: Thing } => "expected {expected}, but found {found}",
            "{expected}{expected:이|가} 와야 할 자리에 {found}{found:이|가} 있습니다";
    }
);

messages!(
    Thing {
        Symbol { symbols: &'static str } => "one of the symbols `{symbols}`", "`{symbols}` 중 한 글자";
        Character { character: char } => "`{character}`", "`{character}` 글자";
        Byte { hex: String } => "the byte {hex}", "{hex} 바이트";
        Space => "a space", "공백";
        Tab => "a tab", "탭";
        LineFeed => "a line feed", "줄바꿈";
        Return => "a carriage return, as Windows writes before a line feed", "Windows식 줄바꿈의 CR 문자";
        ByteOrderMark => "a byte order mark", "BOM 표시";
        Gzip => "gzip data", "gzip 데이터";
        EndOfFile => "the end of the file", "파일의 끝";
    }
);
