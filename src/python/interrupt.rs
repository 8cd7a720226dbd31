//! Ctrl-C during long work, with no check inside the algorithms.

use std::sync::Arc;
use std::sync::mpsc::{self, RecvTimeoutError};
use std::time::Duration;
use std::{panic, thread};

use pyo3::prelude::*;

const BETWEEN_CHECKS: Duration = Duration::from_millis(50);

/// Does `work` on a thread of its own, while this one heeds signals. If a handler raises, the work
/// is left to end by itself.
pub fn interruptible<T: Send + 'static>(
    py: Python,
    work: impl Fn() -> T + Send + Sync + 'static,
) -> PyResult<T> {
    let work = Arc::new(work);
    let (job, (is_running, mut end)) = (Arc::clone(&work), mpsc::channel::<()>());
    let Ok(worker) = thread::Builder::new().spawn(move || {
        let _dropped_at_the_end = is_running;
        job()
    }) else {
        return Ok(py.detach(|| work()));
    };
    loop {
        let end = &mut end;
        if py.detach(move || end.recv_timeout(BETWEEN_CHECKS)) != Err(RecvTimeoutError::Timeout) {
            return Ok(worker.join().unwrap_or_else(|panic| panic::resume_unwind(panic)));
        }
        py.check_signals()?;
    }
}
