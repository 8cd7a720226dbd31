//! NumPy's `.npy` files. A nonzero entry is an allowed cell.
//!
//! A file is a mark, a version, a header such as `{'descr': '<f8', 'fortran_order': False,
//! 'shape': (3, 4), }`, and the entries. Saving to an open file appends further arrays.

use super::grid::Sheet;
use super::text::{LineReader, Stride};
use super::{Fault, Result};
use crate::base::bits::{self, BitMatrix};
use crate::base::memory;
use crate::base::messages::shortened;
use crate::board::limits::{MAX_GRID_SIDE, check_sides};
use crate::board::{Board, Cell};

pub(super) const MAGIC: &[u8] = b"\x93NUMPY";

/// NumPy itself refuses a header of more than 10,000 bytes.
const LONGEST_HEADER: usize = 1 << 16;

struct Header {
    entry: Entry,
    is_by_columns: bool,
    rows: u32,
    cols: u32,
}

/// How to tell zero and NaN, with an entry's bytes read as an unsigned number.
#[derive(Clone, Copy)]
struct Entry {
    size: usize,
    is_big_endian: bool,
    /// All bits but a float's sign.
    magnitude: u64,
    /// A greater magnitude is NaN.
    infinity: u64,
}

/// The next array, or `None` at the end of the file.
pub(super) fn read(source: &mut LineReader<'_>, is_first: bool) -> Result<Option<Board>> {
    if !starts_array(source, is_first)? {
        return Ok(None);
    }
    let Header { entry, is_by_columns, rows, cols } = header(source)?;
    let (runs, run_len) = if is_by_columns { (cols, rows) } else { (rows, cols) };
    let mut sheet = Sheet::new(run_len);
    for run in 0..runs {
        let cell = |index: usize| {
            if is_by_columns { Cell::new(index as u32, run) } else { Cell::new(run, index as u32) }
        };
        let len = run_len as usize * entry.size;
        let bytes = source.bytes(len)?;
        let bytes =
            bytes.get(..len).ok_or(Fault::ArrayCutOff { cell: cell(bytes.len() / entry.size) })?;
        entry
            .pack(bytes, sheet.room(1)?.allowed)
            .map_err(|index| Fault::ArrayNan { cell: cell(index) })?;
        sheet.keep(1);
        skip(source, len);
    }
    starts_array(source, false)?;
    let (mut allowed, _) = sheet.into_bits();
    if is_by_columns {
        memory::ensure(BitMatrix::bytes(rows, cols))?;
        allowed = transposed(&allowed);
    }
    Ok(Some(Board::from_bits(allowed, None)))
}

fn transposed(matrix: &BitMatrix) -> BitMatrix {
    let mut turned = BitMatrix::new(matrix.cols(), matrix.rows());
    for top in (0..matrix.rows()).step_by(64) {
        for left in (0..matrix.cols()).step_by(64) {
            let mut block = [[0]; 64];
            for (bits, row) in block.iter_mut().zip(top..matrix.rows()) {
                *bits = [matrix.row(row)[left as usize / 64]];
            }
            bits::transpose(&mut block);
            for ([bits], col) in block.into_iter().zip(left..matrix.cols()) {
                turned.row_mut(col)[top as usize / 64] = bits;
            }
        }
    }
    turned
}

fn starts_array(source: &mut LineReader<'_>, is_first: bool) -> Result<bool> {
    match source.bytes(MAGIC.len())? {
        bytes if bytes.starts_with(MAGIC) => Ok(true),
        _ if is_first => Err(Fault::NotAnArray.into()),
        [] => Ok(false),
        _ => Err(Fault::AfterArray.into()),
    }
}

fn skip(source: &mut LineReader<'_>, len: usize) {
    source.go_on(source.cursor().advanced(Stride::new(len, 0), 1));
}

fn header(source: &mut LineReader<'_>) -> Result<Header> {
    let (start, len) = match source.bytes(12)?[MAGIC.len()..] {
        [1, 0, low, high, ..] => (10, u16::from_le_bytes([low, high]).into()),
        [2 | 3, 0, a, b, c, d, ..] => (12, u32::from_le_bytes([a, b, c, d]) as usize),
        _ => return Err(Fault::BadArrayHeader.into()),
    };
    let bytes = source.bytes(start + len.min(LONGEST_HEADER))?;
    let bytes =
        bytes[start..].get(..len).filter(|_| len <= LONGEST_HEADER).ok_or(Fault::BadArrayHeader)?;
    let text = String::from_utf8_lossy(bytes).replace('"', "'").replace([' ', '\n'], "");
    skip(source, start + len);

    let value = |key: &str| {
        text.split_once(&format!("'{key}':")).map(|(_, rest)| rest).ok_or(Fault::BadArrayHeader)
    };
    let name = value("descr")?.trim_start_matches('\'');
    let name =
        name.split_once("','").filter(|_| !name.starts_with('[')).map_or(name, |(name, _)| name);
    let entry = Entry::named(name.trim_end_matches(['\'', ',', '}']))
        .ok_or(Fault::ArrayType { name: shortened(name) })?;
    let is_by_columns = match value("fortran_order")? {
        order if order.starts_with("True") => true,
        order if order.starts_with("False") => false,
        _ => return Err(Fault::BadArrayHeader.into()),
    };
    let shape = value("shape")?.strip_prefix('(').and_then(|rest| rest.split_once(')'));
    // Python 2 wrote `3L`.
    let sides = shape
        .ok_or(Fault::BadArrayHeader)?
        .0
        .split_terminator(',')
        .map(|side| side.trim_end_matches('L').parse());
    let sides: Vec<u64> = sides.collect::<Result<_, _>>().map_err(|_| Fault::BadArrayHeader)?;
    let [rows, cols] = sides[..] else {
        return Err(Fault::ArrayShape { dimensions: sides.len() }.into());
    };
    let side = |side: u64| {
        u32::try_from(side)
            .map_err(|_| Fault::SideTooLong { side: side.to_string(), limit: MAX_GRID_SIDE })
    };
    let (rows, cols) = (side(rows)?, side(cols)?);
    check_sides(rows, cols, MAX_GRID_SIDE)?;
    Ok(Header { entry, is_by_columns, rows, cols })
}

impl Entry {
    /// From NumPy's name for it, such as `|b1` or `>f8`.
    fn named(name: &str) -> Option<Self> {
        let &[order @ (b'<' | b'>' | b'|' | b'='), kind, size @ (b'1' | b'2' | b'4' | b'8')] =
            name.as_bytes()
        else {
            return None;
        };
        let (magnitude, infinity) = match (kind, size) {
            (b'b', b'1') | (b'i' | b'u', _) => (u64::MAX, u64::MAX),
            (b'f', b'2') => (0x7fff, 0x7c00),
            (b'f', b'4') => (0x7fff_ffff, f32::INFINITY.to_bits().into()),
            (b'f', b'8') => (u64::MAX >> 1, f64::INFINITY.to_bits()),
            _ => return None,
        };
        let (size, is_big_endian) = (usize::from(size - b'0'), order == b'>');
        Some(Self { size, is_big_endian, magnitude, infinity })
    }

    /// Writes a bit for each entry of `bytes`. The error is the index of the first NaN.
    fn pack(self, bytes: &[u8], words: &mut [u64]) -> Result<(), usize> {
        match self.size {
            1 => {
                bits::pack_nonzero(bytes, words);
                Ok(())
            }
            2 => self.pack_sized::<2>(bytes.as_chunks().0, words),
            4 => self.pack_sized::<4>(bytes.as_chunks().0, words),
            _ => self.pack_sized::<8>(bytes.as_chunks().0, words),
        }
    }

    fn pack_sized<const N: usize>(
        self,
        entries: &[[u8; N]],
        words: &mut [u64],
    ) -> Result<(), usize> {
        let magnitude = |entry: &[u8; N]| {
            let number = u64::from_le_bytes(std::array::from_fn(|at| *entry.get(at).unwrap_or(&0)));
            self.magnitude
                & if self.is_big_endian { number.swap_bytes() >> (64 - 8 * N) } else { number }
        };
        let flags: Vec<u8> = entries.iter().map(|entry| u8::from(magnitude(entry) != 0)).collect();
        bits::pack_nonzero(&flags, words);
        entries.iter().position(|entry| magnitude(entry) > self.infinity).map_or(Ok(()), Err)
    }
}
