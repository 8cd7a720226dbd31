//! Lines of `row col` as programs write them, read from the bytes. Any other line is left to the
//! plain way, which also gives all the errors.

use crate::board::Cell;

/// No longer line is taken.
pub(super) const LONGEST_LINE: usize = 96;

#[derive(Clone, Copy)]
pub(super) struct Bounds {
    pub(super) rows: u32,
    pub(super) cols: u32,
    /// The number of the first row and column.
    pub(super) first: u32,
}

/// The numbers after `row col` on each line. A line is a cell unless they are all zero.
#[derive(Clone, Copy)]
pub(crate) struct Values {
    pub(crate) count: usize,
    pub(crate) may_be_zero: bool,
}

impl Values {
    pub(super) const NONE: Self = Self { count: 0, may_be_zero: false };
}

#[derive(Clone, Copy, Default)]
pub(super) struct Run {
    pub(super) bytes: usize,
    pub(super) lines: u64,
}

impl Bounds {
    /// Takes up to `limit` lines that start in the first `until` bytes of `text`.
    pub(super) fn read(
        self,
        text: &[u8],
        until: usize,
        limit: u64,
        values: Values,
        cells: &mut Vec<Cell>,
    ) -> Run {
        let mut run = Run::default();
        while run.bytes < until
            && run.lines < limit
            && let Some(line) = text[run.bytes..].first_chunk()
            && let Some((cell, len)) = self.line(line, values)
        {
            cells.extend(cell);
            run = Run { bytes: run.bytes + len, lines: run.lines + 1 };
        }
        run
    }

    /// The cell of a line unless its values are zero, and its length with the ending.
    #[inline]
    fn line(self, line: &[u8; LONGEST_LINE], values: Values) -> Option<(Option<Cell>, usize)> {
        let (row, rest) = index(line)?;
        let rest = match rest {
            [b' ' | b'\t', rest @ ..] => rest,
            [b',', b' ', rest @ ..] | [b',', rest @ ..] if values.count == 0 => rest,
            _ => return None,
        };
        let (col, mut rest) = index(rest)?;
        let mut is_cell = values.count == 0;
        for _ in 0..values.count {
            let ([b' ' | b'\t', b' ', text @ ..] | [b' ' | b'\t', text @ ..]) = rest else {
                return None;
            };
            let (is_nonzero, after) = value(text)?;
            (is_cell, rest) = (is_cell | is_nonzero, after);
        }
        let ([b'\n', rest @ ..] | [b'\r' | b' ', b'\n', rest @ ..]) = rest else {
            return None;
        };
        let (row, col) = (row.wrapping_sub(self.first.into()), col.wrapping_sub(self.first.into()));
        (row < self.rows.into() && col < self.cols.into() && (is_cell || values.may_be_zero)).then(
            || (is_cell.then(|| Cell::new(row as u32, col as u32)), LONGEST_LINE - rest.len()),
        )
    }
}

/// A number of up to ten digits. The first eight are read at once.
#[inline]
fn index(text: &[u8]) -> Option<(u64, &[u8])> {
    const EACH_BYTE: u64 = 0x0101_0101_0101_0101;
    let digits = u64::from_le_bytes(*text.first_chunk()?) ^ (EACH_BYTE * u64::from(b'0'));
    // A byte is above 9 if it, or 6 more, reaches 16. A carry starts only at such a byte.
    let others = (digits | digits.wrapping_add(EACH_BYTE * 6)) & (EACH_BYTE * 0xf0);
    let mut len = others.trailing_zeros() as usize / 8;
    // Each step joins neighboring groups of digits: ones, pairs, fours.
    let mut value = digits.checked_shl(64 - 8 * len as u32)?;
    value = (value * 10 + (value >> 8)) & 0x00ff_00ff_00ff_00ff;
    value = (value * 100 + (value >> 16)) & 0x0000_ffff_0000_ffff;
    value = (value.wrapping_mul(10_000) + (value >> 32)) & 0xffff_ffff;
    while (8..10).contains(&len)
        && let Some(digit @ b'0'..=b'9') = text.get(len)
    {
        (value, len) = (value * 10 + u64::from(digit - b'0'), len + 1);
    }
    Some((value, &text[len..]))
}

/// Whether a number such as `-1.5e-3` is not zero.
#[inline]
fn value(text: &[u8]) -> Option<(bool, &[u8])> {
    fn digits(text: &[u8]) -> (&[u8], &[u8]) {
        text.split_at(text.iter().take_while(|byte| byte.is_ascii_digit()).count())
    }
    let (whole, rest) = digits(text.strip_prefix(b"-").unwrap_or(text));
    let (fraction, mut rest) = rest.strip_prefix(b".").map_or((&[][..], rest), digits);
    if let [b'e' | b'E', b'+' | b'-', exponent @ ..] | [b'e' | b'E', exponent @ ..] = rest {
        rest = Some(digits(exponent)).filter(|(digits, _)| !digits.is_empty())?.1;
    }
    let is_nonzero = whole.iter().chain(fraction).any(|&digit| digit != b'0');
    (whole.len() + fraction.len() > 0).then_some((is_nonzero, rest))
}
