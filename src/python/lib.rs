//! `bishops._native`, the library's side of the Python module.

#![expect(clippy::needless_pass_by_value, reason = "PyO3 hands over its arguments")]

mod interrupt;
mod source;

use std::sync::Arc;

use bishops::{Cell, Line, OutOfMemory, ReadError, entry, forced, ways};
use interrupt::interruptible;
use pyo3::exceptions::{PyMemoryError, PyValueError};
use pyo3::{buffer::PyBuffer, prelude::*, types::PyBytes};
use source::{Source, items};

type Failure = Box<dyn std::error::Error + Send + Sync>;
type Outcome<T> = Result<T, Failure>;

/// Up to this many allowed cells, a matching is over before anyone could press Ctrl-C.
const QUICK_TO_MATCH: u64 = 100_000;
/// The same for counting placements, which takes exponential time.
const QUICK_TO_COUNT: u64 = 64;

#[pyclass(frozen)]
struct Board {
    board: Arc<bishops::Board>,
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
            Ok(Self { board: board.with_piece(piece).into(), notes })
        })
    }

    #[getter]
    fn shape(&self) -> (u32, u32) {
        (self.board.rows(), self.board.cols())
    }

    fn solve(&self, py: Python) -> PyResult<(usize, Py<PyBytes>, Py<PyBytes>)> {
        let best = self.run(py, QUICK_TO_MATCH, |board| Ok(bishops::solve(board)?))?;
        let cover = best.cover().unwrap_or_default().iter();
        let lines = cover.map(|&Line { kind, start, end }| {
            [kind as u32, start.row, start.col, end.row, end.col]
        });
        Ok((best.count(), packed_cells(py, best.placement())?, packed(py, best.count(), lines)?))
    }

    fn check(&self, py: Python, cells: PyBuffer<i64>) -> PyResult<(bool, String)> {
        // The buffer is our own copy, so nobody changes it after a Ctrl-C.
        self.run(py, QUICK_TO_MATCH, move |board| {
            Ok(entry::check_cells(board, items(&cells)?.as_chunks().0)?)
        })
    }

    fn ways(&self, py: Python, pieces: Option<usize>) -> PyResult<Vec<u8>> {
        self.run(py, QUICK_TO_COUNT, move |board| {
            let exactly = |pieces| ways::exactly(board, pieces);
            Ok(pieces.map_or_else(|| ways::best(board), exactly)?.to_bytes_le())
        })
    }

    fn forced(&self, py: Python) -> PyResult<Vec<Py<PyBytes>>> {
        let cells = self.run(py, QUICK_TO_MATCH, |board| Ok(forced::cells(board)?))?;
        [cells.always, cells.sometimes, cells.never].iter().map(|it| packed_cells(py, it)).collect()
    }
}

impl Board {
    /// Does `work`, which Ctrl-C can leave if the board has more than `quick` allowed cells.
    fn run<T: Send + 'static>(
        &self,
        py: Python,
        quick: u64,
        work: impl Fn(&bishops::Board) -> Outcome<T> + Send + Sync + 'static,
    ) -> PyResult<T> {
        if self.board.allowed_count() <= quick {
            return detached(py, || work(&self.board));
        }
        let board = Arc::clone(&self.board);
        interruptible(py, move || work(&board))?.map_err(exception)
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
    py.detach(work).map_err(exception)
}

fn exception(error: Failure) -> PyErr {
    let help = error.downcast_ref().and_then(ReadError::help);
    let why = help.map_or_else(|| error.to_string(), |help| format!("{error}\nhelp: {help}"));
    let is_short_of_memory = error.source().unwrap_or(&*error).is::<OutOfMemory>()
        || matches!(error.downcast_ref(), Some(ways::Error::OutOfMemory { .. }));
    if is_short_of_memory { PyMemoryError::new_err(why) } else { PyValueError::new_err(why) }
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
