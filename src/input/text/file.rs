//! A file on disk, which several threads can read at once.

use std::fs::File;
use std::io::{self, Read, Seek};
use std::num::NonZeroUsize;
use std::sync::atomic::{AtomicU64, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex};
use std::thread;
use std::time::SystemTime;

use crate::messages::catalog::input::Fault;
use crate::threads::{self, spawn_beside};

/// Bytes that a thread takes at a time: few enough to stay in the processor's second cache.
pub(in crate::input) const CHUNK_BYTES: usize = 192 << 10;
/// A thread costs about as much to start as a quarter of this does to read.
const BYTES_PER_THREAD: u64 = 1 << 20;

/// Is told the number of bytes each time that some are read.
pub(crate) type Watch = Box<dyn Fn(usize) + Send + Sync>;

/// A clone reads on from the same place.
#[derive(Clone)]
pub(in crate::input) struct SharedFile(Arc<Shared>);

struct Shared {
    file: File,
    /// The length and the time of the last change, when the file was opened.
    stamp: (u64, Option<SystemTime>),
    position: AtomicU64,
    threads: Option<NonZeroUsize>,
    /// How many bytes must have been alike before threads start. It doubles each time that they
    /// stop early, so that an uneven file wastes little.
    patience: AtomicUsize,
    watch: Watch,
}

impl SharedFile {
    /// Gives back a pipe, a device or anything else that has no length to rely on.
    pub(in crate::input) fn new(
        mut file: File,
        threads: Option<NonZeroUsize>,
        watch: Watch,
    ) -> Result<Self, (File, Watch)> {
        let (Ok(stamp @ (1.., _)), Ok(position)) = (stamp(&file), file.stream_position()) else {
            return Err((file, watch));
        };
        let (position, patience) = (position.into(), (CHUNK_BYTES / 4).into());
        Ok(Self(Arc::new(Shared { file, stamp, position, threads, patience, watch })))
    }

    pub(in crate::input) fn len(&self) -> u64 {
        self.0.stamp.0
    }

    pub(super) fn is_worth_sharing(&self, alike_bytes: usize) -> bool {
        alike_bytes >= self.0.patience.load(Ordering::Relaxed)
    }

    /// Hands `jobs`, which cover `bytes` bytes, to the threads in order, until `work` says `false`
    /// for one. Each thread has a buffer for [`Self::bytes`].
    pub(in crate::input) fn share<Job>(
        &self,
        bytes: u64,
        jobs: impl Iterator<Item = Job> + Send,
        work: impl Fn(&mut Vec<u8>, Job) -> io::Result<bool> + Sync,
    ) -> io::Result<()> {
        let jobs = Mutex::new(Some(jobs));
        let take_job = || jobs.lock().ok()?.as_mut()?.next();
        let worker = || {
            let mut buffer = Vec::new();
            let mut outcomes = std::iter::from_fn(take_job).map(|job| work(&mut buffer, job));
            let Some(stop) = outcomes.find(|outcome| !matches!(outcome, Ok(true))) else {
                return Ok(());
            };
            if jobs.lock().is_ok_and(|mut jobs| jobs.take().is_some()) {
                let patience = self.0.patience.load(Ordering::Relaxed);
                self.0.patience.store(patience.saturating_mul(2), Ordering::Relaxed);
            }
            stop.map(drop)
        };
        let threads = match bytes / BYTES_PER_THREAD {
            0 | 1 => 1,
            useful => useful.min(threads::count(self.0.threads) as u64),
        };
        thread::scope(|scope| {
            // If the system refuses a thread, the others do its share.
            let spawn = |_| spawn_beside(scope, worker).ok();
            let helpers: Vec<_> = (1..threads).filter_map(spawn).collect();
            worker()?;
            helpers.into_iter().try_for_each(|helper| {
                helper.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            })
        })?;
        self.check_unchanged()
    }

    /// Where [`Read`] goes on.
    pub(in crate::input) fn position(&self) -> u64 {
        self.0.position.load(Ordering::Relaxed)
    }

    pub(super) fn set_position(&self, position: u64) {
        self.0.position.store(position, Ordering::Relaxed);
    }

    /// The `len` bytes from `position` on, which the file had when it was opened.
    pub(in crate::input) fn bytes<'b>(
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
        (self.0.watch)(len);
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
        (self.0.watch)(len);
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
    Ok((if metadata.is_file() { metadata.len() } else { 0 }, metadata.modified().ok()))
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
    file.seek(io::SeekFrom::Start(position))?;
    file.read(buffer)
}
