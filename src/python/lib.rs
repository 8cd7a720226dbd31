//! `bishops._native`, the library's side of the Python module.

#![expect(clippy::needless_pass_by_value, reason = "PyO3 hands over its arguments")]

mod source;

use bishops::{Cell, Line, OutOfMemory, ReadError, entry, forced, ways};
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::{buffer::PyBuffer, prelude::*, types::PyBytes};
use source::{Source, items};

type Outcome<T> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

#[pyclass(frozen)]
struct Board {
    board: bishops::Board,
    #[pyo3(get)]
    notes: Vec<String>,
}

#[pymethods]
impl Board {
    #[new]
    fn new(
        py: Python,
        cells: Source,
        piece: Option<&str>,
        all_walls: bool,
        mask: Option<Source>,
    ) -> PyResult<Self> {
        detached(py, || {
            let mut notes = Vec::new();
            let mut board = cells.board(&mut notes)?;
            if let Some(mask) = &mask {
                board = entry::with_wall_mask(board, &mask.board(&mut notes)?)?;
            } else if all_walls {
                board = board.with_walls()?;
            }
            let piece = piece.map_or(Ok(board.piece()), str::parse)?;
            Ok(Self { board: board.with_piece(piece), notes })
        })
    }

    fn solve(&self, py: Python) -> PyResult<(usize, Py<PyBytes>, Py<PyBytes>)> {
        let best = detached(py, || Ok(bishops::solve(&self.board)?))?;
        let cover = best.cover().unwrap_or_default().iter();
        let lines = cover.map(|&Line { kind, start, end }| {
            [kind as u32, start.row, start.col, end.row, end.col]
        });
        Ok((best.count(), packed_cells(py, best.placement())?, packed(py, best.count(), lines)?))
    }

    fn check(&self, py: Python, cells: PyBuffer<i64>) -> PyResult<(bool, String)> {
        detached(py, || Ok(entry::check_cells(&self.board, items(&cells)?.as_chunks().0)?))
    }

    fn ways(&self, py: Python, pieces: Option<usize>) -> PyResult<Vec<u8>> {
        let exactly = |pieces| ways::exactly(&self.board, pieces);
        detached(py, || Ok(pieces.map_or_else(|| ways::best(&self.board), exactly)?.to_bytes_le()))
    }

    fn forced(&self, py: Python) -> PyResult<Vec<Py<PyBytes>>> {
        let cells = detached(py, || Ok(forced::cells(&self.board)?))?;
        [cells.always, cells.sometimes, cells.never].iter().map(|it| packed_cells(py, it)).collect()
    }
}

/// The size of a maximum matching, its pairs, and each side of its cover.
#[pyfunction]
fn match_lists(
    py: Python,
    starts: PyBuffer<u32>,
    rights: PyBuffer<u32>,
    right_len: u32,
) -> PyResult<(usize, Py<PyBytes>, [Py<PyBytes>; 2])> {
    let work = || entry::match_lists(items(&starts)?, items(&rights)?, right_len);
    let (pairs, cover) = detached(py, work)?;
    let count = cover.iter().map(Vec::len).sum();
    let [lefts, rights] = cover.map(|side| packed(py, side.len(), side.iter().map(|&it| [it])));
    Ok((count, packed(py, count, pairs.map(Into::into))?, [lefts?, rights?]))
}

/// Does `work` while Python's other threads run.
fn detached<T: Send>(py: Python, work: impl FnOnce() -> Outcome<T> + Send) -> PyResult<T> {
    py.detach(work).map_err(|error| {
        let help = error.downcast_ref().and_then(ReadError::help);
        let why = help.map_or_else(|| error.to_string(), |help| format!("{error}\nhelp: {help}"));
        let is_short_of_memory = error.source().unwrap_or(&*error).is::<OutOfMemory>()
            || matches!(error.downcast_ref(), Some(ways::Error::OutOfMemory { .. }));
        if is_short_of_memory { PyMemoryError::new_err(why) } else { PyValueError::new_err(why) }
    })
}

/// Tuples take longer to make than most answers take to find, so Python makes them on demand.
fn packed<const N: usize>(
    py: Python,
    len: usize,
    records: impl Iterator<Item = [u32; N]>,
) -> PyResult<Py<PyBytes>> {
    let bytes = PyBytes::new_with(py, 4 * N * len, |bytes| {
        let slots = bytes.as_chunks_mut().0.as_chunks_mut().0.iter_mut();
        slots.zip(records).for_each(|(slot, record)| *slot = record.map(u32::to_ne_bytes));
        Ok(())
    });
    Ok(bytes?.unbind())
}

fn packed_cells(py: Python, cells: &[Cell]) -> PyResult<Py<PyBytes>> {
    packed(py, cells.len(), cells.iter().map(|cell| [cell.row, cell.col]))
}

#[pymodule]
mod _native {
    #[pymodule_export]
    use super::{Board, match_lists};
}
