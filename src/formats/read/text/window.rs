//! The part of a source's decoded bytes that is in memory. An offset counts from their start.

use std::io::{self, Read};
use std::ops::Range;

use super::decode::{Coding, Source, decoded};
use super::file::SharedFile;
use crate::formats::read::Fault;

/// Bytes asked for at a time: few enough to stay in the processor's second cache.
const READ_SIZE: usize = 128 << 10;

pub(crate) struct Window<'a> {
    source: Source<'a>,
    /// Known from the first read on.
    coding: Option<Coding>,
    /// The file and the position of offset 0 in it, before any byte order mark.
    file: Option<(SharedFile, u64)>,
    buffer: Vec<u8>,
    /// The offsets of the bytes in `buffer`.
    held: Range<u64>,
    is_drained: bool,
}

impl<'a> Window<'a> {
    pub(crate) fn new(source: impl Read + 'a) -> Self {
        let (source, buffer) = (Box::new(source), Vec::new());
        Self { source, coding: None, file: None, buffer, held: 0..0, is_drained: false }
    }

    pub(crate) fn of_file(file: SharedFile) -> Self {
        Self { file: Some((file.clone(), file.position())), ..Self::new(file) }
    }

    /// The file, and the position of `offset` in it, unless decoding changes its bytes.
    pub(super) fn file(&self, offset: u64) -> Option<(&SharedFile, u64)> {
        let Some(Coding::Plain(mark)) = self.coding else { return None };
        self.file.as_ref().map(|(file, start)| (file, start + mark + offset))
    }

    /// The bytes in memory from `offset` on, unless that one has been dropped.
    pub(super) fn from(&self, offset: u64) -> Option<&[u8]> {
        let start = offset.checked_sub(self.held.start)?;
        self.buffer.get(start as usize..(self.held.end - self.held.start) as usize)
    }

    /// Reads until `end` is reached or the source ends. Bytes before `keep` may be dropped.
    pub(super) fn reach(&mut self, end: u64, keep: u64) -> io::Result<()> {
        while self.held.end < end && !self.is_drained {
            self.read_more(keep)?;
        }
        Ok(())
    }

    /// Goes on at `offset`, after the bytes up to there were read straight from the file.
    pub(super) fn jump(&mut self, offset: u64) {
        if let Some((file, position)) = self.file(offset).filter(|_| offset > self.held.end) {
            file.set_position(position);
            (self.source, self.held) = (Box::new(file.clone()), offset..offset);
        }
    }

    fn read_more(&mut self, keep: u64) -> io::Result<()> {
        if self.coding.is_none() {
            let (source, coding) =
                decoded(std::mem::replace(&mut self.source, Box::new(io::empty())))?;
            (self.source, self.coding) = (source, Some(coding));
        }
        if keep > self.held.start {
            let kept = keep - self.held.start..self.held.end - self.held.start;
            self.buffer.copy_within(kept.start as usize..kept.end as usize, 0);
            self.held.start = keep;
        }
        // The buffer starts small, so that a small board costs few fresh pages.
        let len = (self.held.end - self.held.start) as usize;
        let wanted = len + (4 * self.held.end).clamp(2048, READ_SIZE as u64) as usize;
        if self.buffer.len() < wanted {
            self.buffer.resize(wanted, 0);
        }
        match self.source.read(&mut self.buffer[len..wanted]) {
            Ok(0) => self.is_drained = true,
            Ok(more) => self.held.end += more as u64,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) if self.coding == Some(Coding::Gzip) && is_bad_data(&error) => {
                return Err(Fault::BadGzip.into());
            }
            Err(error) => return Err(error),
        }
        Ok(())
    }
}

fn is_bad_data(error: &io::Error) -> bool {
    matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::UnexpectedEof)
}
