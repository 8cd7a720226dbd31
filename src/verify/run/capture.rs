//! A program's output. It goes to a file, which is whole once the program has ended, however
//! busy the machine is and whoever else still holds it open.

use std::fs::File;
use std::io::{self, Read, Seek};

use crate::base::encoding::encoding_of;
use crate::verify::judge::outcome::MAX_OUTPUT;

pub(super) struct Capture(File);

impl Capture {
    pub(super) fn new() -> io::Result<Self> {
        tempfile::tempfile().map(Self)
    }

    /// For the program to write to.
    pub(super) fn handle(&self) -> io::Result<File> {
        self.0.try_clone()
    }

    pub(super) fn len(&self) -> u64 {
        self.0.metadata().map_or(0, |file| file.len())
    }

    /// The text, with `…` for a middle that was dropped. `kept` bytes stay at each end.
    pub(super) fn text(mut self, kept: usize) -> io::Result<String> {
        let mut bytes = Vec::new();
        self.0.rewind()?;
        self.0.take(MAX_OUTPUT).read_to_end(&mut bytes)?;
        let (head, rest) = bytes.split_at(bytes.len().min(kept));
        let (middle, tail) = rest.split_at(rest.len().saturating_sub(kept));
        let gap = match middle.trim_ascii() {
            _ if middle.is_empty() => "",
            [] => "\n",
            _ => "\n…\n",
        };
        Ok(decoded(&[head, gap.as_bytes(), tail].concat()))
    }
}

/// A program and the tools that it starts may each print in an encoding of their own.
fn decoded(bytes: &[u8]) -> String {
    let lines = bytes.split_inclusive(|&byte| byte == b'\n');
    lines
        .map(|line| {
            str::from_utf8(line).map_or_else(|_| encoding_of(line).decode(line).0, Into::into)
        })
        .collect()
}

#[cfg(test)]
mod tests {
    use super::decoded;

    #[test]
    fn each_line_has_its_own_encoding() {
        let bytes = ["오류\n".as_bytes(), b"\xbf\xc0\xb7\xf9\n", b"\xff7"].concat();
        assert_eq!(decoded(&bytes), "오류\n오류\nÿ7");
    }
}
