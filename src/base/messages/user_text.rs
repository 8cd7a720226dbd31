//! Text from outside, made safe to show in a message.

use std::fmt::Write;

/// Characters shown of a user's text, or on each side of a fault in it.
pub(crate) const CONTEXT: usize = 24;

/// Text from outside with its control characters escaped, so that it is safe on a terminal.
pub(crate) fn printable(text: &str) -> String {
    let mut safe = String::with_capacity(text.len());
    for c in text.chars() {
        // These are invisible, or reorder the text around them.
        let hidden = matches!(c, '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{2069}' | '\u{feff}');
        if c.is_control() || hidden {
            let _ = write!(safe, "{}", c.escape_default());
        } else {
            safe.push(c);
        }
    }
    safe
}

#[cfg(feature = "cli")]
pub(crate) fn printable_path(path: impl AsRef<std::path::Path>) -> String {
    printable(&path.as_ref().to_string_lossy())
}

/// The printable start of `text`.
pub(crate) fn shortened(text: &str) -> String {
    match text.char_indices().nth(CONTEXT) {
        Some((end, _)) => printable(&text[..end]) + "…",
        None => printable(text),
    }
}
