//! A file on disk, which several threads can read at once.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::time::SystemTime;

use crate::base::threads::{self, lock};
use crate::formats::read::{Fault, Result};

/// Bytes that a thread takes at a time: few enough to stay in the processor's second cache.
pub(crate) const CHUNK_BYTES: usize = 192 << 10;
/// A thread costs about as much to start as a quarter of this does to read.
const BYTES_PER_THREAD: u64 = 1 << 20;

/// A clone reads on from the same place.
#[derive(Clone)]
pub(crate) struct SharedFile(Arc<Shared>);

struct Shared {
    file: File,
    /// The length and the time of the last change, when the file was opened.
    stamp: (u64, Option<SystemTime>),
    position: AtomicU64,
    threads: Option<NonZeroUsize>,
    /// How many bytes must have been alike before threads start. It doubles each time that they
    /// stop early, so that an uneven file wastes little.
    patience: AtomicUsize,
}

impl SharedFile {
    /// Gives back a pipe, a device or anything else that has no length to rely on.
    pub(crate) fn new(mut file: File, threads: Option<NonZeroUsize>) -> Result<Self, File> {
        let (Ok(stamp @ (1.., _)), Ok(position)) = (stamp(&file), file.stream_position()) else {
            return Err(file);
        };
        let (position, patience) = (position.into(), (CHUNK_BYTES / 4).into());
        Ok(Self(Arc::new(Shared { file, stamp, position, threads, patience })))
    }

    pub(crate) fn len(&self) -> u64 {
        self.0.stamp.0
    }

    pub(super) fn is_worth_sharing(&self, alike_bytes: usize) -> bool {
        alike_bytes >= self.0.patience.load(Ordering::Relaxed)
    }

    /// Hands `jobs`, which cover `bytes` bytes, to the threads in order, until `work` says `false`
    /// for one. Each thread has a buffer for [`Self::bytes`].
    pub(crate) fn share<Job>(
        &self,
        bytes: u64,
        jobs: impl Iterator<Item = Job> + Send,
        work: impl Fn(&mut Vec<u8>, Job) -> io::Result<bool> + Sync,
    ) -> io::Result<()> {
        let jobs = Mutex::new(Some(jobs));
        let take_job = || lock(&jobs).as_mut()?.next();
        let worker = || {
            let mut buffer = Vec::new();
            let mut outcomes = std::iter::from_fn(take_job).map(|job| work(&mut buffer, job));
            let Some(stop) = outcomes.find(|outcome| !matches!(outcome, Ok(true))) else {
                return Ok(());
            };
            if lock(&jobs).take().is_some() {
                let patience = self.0.patience.load(Ordering::Relaxed);
                self.0.patience.store(patience.saturating_mul(2), Ordering::Relaxed);
            }
            stop.map(drop)
        };
        let threads = match bytes / BYTES_PER_THREAD {
            0 | 1 => 1,
            useful => useful.min(threads::count(self.0.threads) as u64),
        };
        threads::run_on(threads as usize, worker).into_iter().collect::<io::Result<()>>()?;
        self.check_unchanged()
    }

    /// Where [`Read`] goes on.
    pub(crate) fn position(&self) -> u64 {
        self.0.position.load(Ordering::Relaxed)
    }

    pub(super) fn set_position(&self, position: u64) {
        self.0.position.store(position, Ordering::Relaxed);
    }

    /// The `len` bytes from `position` on, which the file had when it was opened.
    pub(crate) fn bytes<'b>(
        &self,
        buffer: &'b mut Vec<u8>,
        position: u64,
        len: usize,
    ) -> io::Result<&'b [u8]> {
        buffer.resize(len.max(buffer.len()), 0);
        let mut filled = 0;
        while filled < len {
            match read_at(&self.0.file, &mut buffer[filled..len], position + filled as u64) {
                Ok(0) => return Err(Fault::FileChanged.into()),
                Ok(more) => filled += more,
                Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
                Err(error) => return Err(error),
            }
        }

        Ok(&buffer[..len])
    }

    fn check_unchanged(&self) -> io::Result<()> {
        if stamp(&self.0.file)? == self.0.stamp { Ok(()) } else { Err(Fault::FileChanged.into()) }
    }
}

impl Read for SharedFile {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let len = read_at(&self.0.file, buffer, self.position())?;
        let position = self.position() + len as u64;
        self.set_position(position);

        if len == 0 {
            self.check_unchanged()?;
            // A shell may hand the same standard input to its next command.
            (&self.0.file).seek(io::SeekFrom::Start(position))?;
        }
        Ok(len)
    }
}

fn stamp(file: &File) -> io::Result<(u64, Option<SystemTime>)> {
    let metadata = file.metadata()?;
    #[cfg(not(windows))]
    let is_on_disk = metadata.is_file();
    // There a pipe passes for a file, whose length is the bytes waiting. `GetFileType` tells.
    #[cfg(windows)]
    let is_on_disk = metadata.is_file() && winapi_util::file::typ(file)?.is_disk();
    Ok((if is_on_disk { metadata.len() } else { 0 }, metadata.modified().ok()))
}

#[cfg(unix)]
fn read_at(file: &File, buffer: &mut [u8], position: u64) -> io::Result<usize> {
    std::os::unix::fs::FileExt::read_at(file, buffer, position)
}

#[cfg(windows)]
fn read_at(file: &File, buffer: &mut [u8], position: u64) -> io::Result<usize> {
    std::os::windows::fs::FileExt::seek_read(file, buffer, position)
}

#[cfg(not(any(unix, windows)))]
fn read_at(mut file: &File, buffer: &mut [u8], position: u64) -> io::Result<usize> {
    static TURN: Mutex<()> = Mutex::new(());
    let _turn = TURN.lock();
    file.seek(io::SeekFrom::Start(position)).and_then(|_| file.read(buffer))
}
