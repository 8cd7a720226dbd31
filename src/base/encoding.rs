//! Which encoding some bytes are in: boards, source files and what programs print.

use encoding_rs::{EUC_KR, Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// UTF-8, or what Windows saves: UTF-16, Korean CP949, or else the Western code page.
pub(crate) fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    // No other text has zero bytes, so a line ending or nothing but ASCII gives UTF-16 away.
    let is_utf_16 = |unit: fn([u8; 2]) -> u16| {
        let mut units = bytes.as_chunks().0.iter().copied().map(unit);
        bytes.len() >= 2
            && units.clone().all(|unit| unit >= 9)
            && (units.clone().any(|unit| unit == 10 || unit == 13) || units.all(|unit| unit < 128))
    };
    // CP949 would pair a Western no-break space with the letter after it. Real Korean text has
    // pairs of two high bytes, and hardly ever that space's byte.
    let is_korean = || {
        bytes.windows(2).any(|pair| pair[0] > 0xa0 && pair[1] > 0xa0)
            && !bytes.contains(&0xa0)
            && !EUC_KR.decode_without_bom_handling(bytes).1
    };
    match Encoding::for_bom(bytes) {
        Some((marked, _)) => marked,
        None if is_utf_16(u16::from_le_bytes) => UTF_16LE,
        None if is_utf_16(u16::from_be_bytes) => UTF_16BE,
        None if str::from_utf8(bytes).is_ok() => UTF_8,
        None if is_korean() => EUC_KR,
        None => WINDOWS_1252,
    }
}
