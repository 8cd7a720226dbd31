//! From what `bishops/_input.py` has prepared to a board.

use std::{fs::File, path::PathBuf, ptr};

use bishops::{Board, Reader};
use pyo3::buffer::{Element, PyBuffer};
use pyo3::{FromPyObject, pybacked::PyBackedBytes};

use crate::Outcome;

#[derive(FromPyObject)]
pub enum Source {
    Text(PyBackedBytes),
    File(PathBuf),
    /// The sides, and the rows and the columns of the allowed cells.
    Listed(u64, u64, PyBuffer<u32>, PyBuffer<u32>),
    /// Rows × columns × the bytes of an entry, and the bits that a zero may have set.
    Array(PyBuffer<u8>, u64),
}

impl Source {
    /// The board. What the reader of a text skipped is added to `notes`.
    pub fn board(&self, notes: &mut Vec<String>) -> Outcome<Board> {
        let side = |side| u32::try_from(side).map_err(|_| format!("a side of {side} is too long"));
        let mut boards = match self {
            Self::Text(text) => Reader::new().read(&text[..]),
            Self::File(path) => Reader::new().read_file(File::open(path)?),
            Self::Listed(rows, cols, at_rows, at_cols) => {
                let cells = items(at_rows)?.iter().copied().zip(items(at_cols)?.iter().copied());
                return Ok(Board::from_allowed(side(*rows)?, side(*cols)?, cells)?);
            }
            Self::Array(array, signs) => {
                let fill = match array.shape()[2] {
                    1 => mark_nonzero::<1>,
                    2 => mark_nonzero::<2>,
                    4 => mark_nonzero::<4>,
                    _ => mark_nonzero::<8>,
                };
                let [rows, cols] = [0, 1].map(|axis| side(array.shape()[axis] as u64));
                return Ok(Board::from_rows(rows?, cols?, |row, to| fill(array, *signs, row, to))?);
            }
        };
        let board = boards.next().ok_or("there is no board")??;
        if boards.next().transpose()?.is_some() {
            return Err("the text holds more than one board".into());
        }
        notes.extend(boards.take_notes());
        Ok(board)
    }
}

fn mark_nonzero<const SIZE: usize>(array: &PyBuffer<u8>, signs: u64, row: u32, flags: &mut [u8]) {
    let (first, stride) = (array.get_ptr(&[row as usize, 0, 0]).cast::<u8>(), array.strides()[1]);
    if SIZE == 1 && stride == 1 {
        // SAFETY: the row has a byte for each flag, side by side.
        return unsafe { ptr::copy_nonoverlapping(first, flags.as_mut_ptr(), flags.len()) };
    }
    for (col, flag) in (0..).zip(flags) {
        let mut entry = [0; 8];
        // SAFETY: the row has an entry of `SIZE` bytes for each flag, a stride apart.
        unsafe { ptr::copy_nonoverlapping(first.offset(col * stride), entry.as_mut_ptr(), SIZE) };
        *flag = u8::from(u64::from_le_bytes(entry) & !signs != 0);
    }
}

pub fn items<T: Element>(buffer: &PyBuffer<T>) -> Outcome<&[T]> {
    // SAFETY: the memory lives as long as the buffer. Callers are told not to write to it meanwhile.
    Ok(unsafe { buffer.as_slice_ptr().ok_or("the array has gaps")?.as_ref() })
}
