//! Every text here is read three ways, which must agree: fast, plain, and a few bytes at a time.

mod dialects;
mod encodings;
mod files;
mod forms;
mod refusals;
mod same_result;
mod two_readings;

use std::io::{self, Read, Write};

use super::Reader;
use crate::board::{Board, Cell, Square};

/// Hands out at most `size` bytes at a time.
struct Trickle<'a> {
    bytes: &'a [u8],
    size: usize,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = buffer.len().min(self.size);
        self.bytes.read(&mut buffer[..len])
    }
}

/// The boards, or the first error as `line:column: cause (help)`.
fn read_by(size: usize, reader: &Reader, bytes: &[u8]) -> Result<Vec<Board>, String> {
    let collect = |boards: super::Boards<'_>| {
        boards.collect::<Result<Vec<_>, _>>().map_err(|error| {
            let (line, column) = (error.line().unwrap_or(0), error.column().unwrap_or(0));
            let text = error.to_string();
            let cause =
                text.strip_prefix(&format!("line {line}, column {column}: ")).unwrap_or(&text);
            format!("{line}:{column}: {cause} ({})", error.help().unwrap_or_default())
        })
    };
    let fast = collect(reader.read(bytes));
    assert_eq!(fast, collect(reader.clone().plain().read(bytes)));
    assert_eq!(fast, collect(reader.read(Trickle { bytes, size })));
    fast
}

/// The boards as `10/01 1W`: rows parted by `/`, boards by a space, `W` for a wall.
fn read(reader: &Reader, text: impl AsRef<[u8]>) -> Result<String, String> {
    let picture = |board: &Board| {
        let symbol = |row, col| match board.square(Cell::new(row, col)).unwrap() {
            Square::Allowed => '1',
            Square::Forbidden => '0',
            Square::Wall => 'W',
        };
        let row = |row| (0..board.cols()).map(|col| symbol(row, col)).collect::<String>();
        (0..board.rows()).map(row).collect::<Vec<_>>().join("/")
    };
    let boards =
        read_by(if text.as_ref().len() > 1 << 20 { 1 << 16 } else { 1 }, reader, text.as_ref())?;
    Ok(boards.iter().map(picture).collect::<Vec<_>>().join(" "))
}

fn gzip(bytes: &[u8]) -> Vec<u8> {
    let mut encoder = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::fast());
    encoder.write_all(bytes).unwrap();
    encoder.finish().unwrap()
}

/// With a byte order mark.
fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    "\u{feff}".encode_utf16().chain(text.encode_utf16()).flat_map(to_bytes).collect()
}
