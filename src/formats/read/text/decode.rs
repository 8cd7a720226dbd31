//! From a file's bytes to text: gzip, byte order marks and UTF-16.

use std::io::{self, BufRead, BufReader, Cursor, Read};

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE};
use encoding_rs_io::DecodeReaderBytesBuilder;
use flate2::bufread::GzDecoder;

use crate::base::encoding::encoding_of;
use crate::formats::read::Fault;

pub(super) type Source<'a> = Box<dyn Read + 'a>;

pub(crate) const NPY_MAGIC: &[u8] = b"\x93NUMPY";

/// The encoding is told from this many bytes or this many lines, whichever are fewer.
const SAMPLE_BYTES: usize = 1024;
const SAMPLE_LINES: usize = 3;

/// The bytes of `source`, unzipped, with UTF-16 turned into UTF-8 and no byte order mark. If those
/// are the source's own bytes, the number is how many were left out before them.
pub(super) fn decoded(mut source: Source<'_>) -> io::Result<(Source<'_>, Option<u64>)> {
    let (mut start, mut sampled) = sample(&mut source)?;
    let is_zipped = start.starts_with(&[0x1f, 0x8b]);
    if is_zipped {
        let zipped = BufReader::with_capacity(1 << 15, Cursor::new(start).chain(source));
        source = Box::new(Gzip(Some(GzDecoder::new(zipped))));
        (start, sampled) = sample(&mut source)?;
    }
    let encoding = encoding_of(&start[..sampled]);
    let is_utf_16 = [UTF_16LE, UTF_16BE].contains(&encoding) && !start.starts_with(NPY_MAGIC);
    let mark = Encoding::for_bom(&start).map_or(0, |(_, len)| len);
    start.drain(..mark);
    let rest = Cursor::new(start).chain(source);
    Ok(if is_utf_16 {
        (Box::new(DecodeReaderBytesBuilder::new().encoding(Some(encoding)).build(rest)), None)
    } else {
        (Box::new(rest), (!is_zipped).then_some(mark as u64))
    })
}

/// The first bytes, and how many of them to judge by, however the source cuts them up.
fn sample(source: &mut Source<'_>) -> io::Result<(Vec<u8>, usize)> {
    let mut bytes = vec![0; SAMPLE_BYTES];
    let mut len = 0;
    loop {
        let last_line_feed = memchr::memchr_iter(b'\n', &bytes[..len]).nth(SAMPLE_LINES - 1);
        let wanted = last_line_feed.map_or(SAMPLE_BYTES, |at| SAMPLE_BYTES.min(at + 2));
        match if len < wanted { source.read(&mut bytes[len..]) } else { Ok(0) } {
            Ok(0) => {
                bytes.truncate(len);
                return Ok((bytes, len.min(wanted)));
            }
            Ok(more) => len += more,
            Err(error) if error.kind() == io::ErrorKind::Interrupted => {}
            Err(error) => return Err(error),
        }
    }
}

/// The members of a gzip file, one after another. Tapes and `tar` pad them with zeros.
struct Gzip<R>(Option<GzDecoder<R>>);

impl<R: BufRead> Gzip<R> {
    fn unzip(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        while let Some(member) = &mut self.0 {
            let len = member.read(buffer)?;
            if len > 0 || buffer.is_empty() {
                return Ok(len);
            }
            let has_more = skip_zeros(member.get_mut())?;
            self.0 = self.0.take().filter(|_| has_more).map(|it| GzDecoder::new(it.into_inner()));
        }
        Ok(0)
    }
}

/// Says whether anything follows them.
fn skip_zeros(source: &mut impl BufRead) -> io::Result<bool> {
    loop {
        let bytes = source.fill_buf()?;
        match bytes.iter().take_while(|&&byte| byte == 0).count() {
            0 => return Ok(!bytes.is_empty()),
            zeros => source.consume(zeros),
        }
    }
}

impl<R: BufRead> Read for Gzip<R> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.unzip(buffer).map_err(|error| match error.kind() {
            io::ErrorKind::UnexpectedEof => Fault::GzipCutOff.into(),
            io::ErrorKind::InvalidInput | io::ErrorKind::InvalidData => Fault::GzipDamaged.into(),
            _ => error,
        })
    }
}
