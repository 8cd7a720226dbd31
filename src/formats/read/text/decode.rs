//! From a file's bytes to those of its text: gzip, and what a byte order mark says.

use std::io::{self, Cursor, Read};

use encoding_rs::{Encoding, UTF_8};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::read::MultiGzDecoder;

pub(super) type Source<'a> = Box<dyn Read + 'a>;

/// How the decoded bytes come from the source's own.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Coding {
    /// They are the same, after a byte order mark of this length.
    Plain(u64),
    Utf16,
    Gzip,
}

/// Bytes that are no UTF-8 pass, since `.npy` files hold them. A line replaces its own.
pub(super) fn decoded(mut source: Source<'_>) -> io::Result<(Source<'_>, Coding)> {
    let mut start = Vec::new();
    source.by_ref().take(3).read_to_end(&mut start)?;
    let coding = match Encoding::for_bom(&start) {
        Some((encoding, len)) if encoding == UTF_8 => Coding::Plain(len as u64),
        Some(_) => Coding::Utf16,
        None if start.starts_with(&[0x1f, 0x8b]) => Coding::Gzip,
        None => Coding::Plain(0),
    };
    source = Box::new(Cursor::new(start).chain(source));
    if coding == Coding::Gzip {
        source = Box::new(MultiGzDecoder::new(source));
    }
    let text = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    Ok((Box::new(text), coding))
}
