//! What web pages and Windows editors leave in source code, and what can safely be done about it.

use encoding_rs::{Encoding, UTF_8};

use super::notes::{BuildNote, Intruder};

/// Microsoft's `scanf`, which takes a size after each string or character.
const SAFE_SCANF: &str = "scanf_s";

pub(crate) struct Mended {
    /// In UTF-8, with the same lines.
    pub(crate) text: String,
    /// One for each kind of change.
    pub(crate) changes: Vec<BuildNote>,
    /// What was left as it is, with its line.
    pub(crate) suspects: Vec<(usize, BuildNote)>,
}

pub(crate) fn mend(bytes: &[u8]) -> Mended {
    let text = UTF_8.decode(bytes).0;
    let mut mended = Mended { text: String::new(), changes: Vec::new(), suspects: Vec::new() };
    let mut found: Vec<(Intruder, Vec<usize>)> = Vec::new();
    for (text, line) in text.split_inclusive('\n').zip(1..) {
        let mut replaced = |intruder| match found.iter_mut().find(|(seen, _)| *seen == intruder) {
            Some((_, lines)) if lines.last() == Some(&line) => {}
            Some((_, lines)) => lines.push(line),
            None => found.push((intruder, vec![line])),
        };
        let mut plain = String::new();
        for c in text.chars() {
            match intruder(c) {
                Some((intruder, replacement)) => {
                    replaced(intruder);
                    plain.push_str(replacement);
                }
                None => plain.push(c),
            }
        }
        if plain.contains(SAFE_SCANF) && plain.split(SAFE_SCANF).skip(1).all(needs_no_sizes) {
            replaced(Intruder::SafeScanf);
            plain = plain.replace(SAFE_SCANF, "scanf");
        } else if plain.contains(SAFE_SCANF) {
            mended.suspects.push((line, BuildNote::ScanfWithSizes { line }));
        }
        if let Some(quote) = plain.chars().find(|c| "‘’“”".contains(*c)) {
            mended.suspects.push((line, BuildNote::CurlyQuote { line, quote }));
        }
        mended.text.push_str(&plain);
    }
    let mark = Encoding::for_bom(bytes).map(|(encoding, _)| encoding.name());
    mended.changes.extend(mark.map(|encoding| BuildNote::Marked { encoding }));
    mended.changes.extend(found.into_iter().map(|(intruder, lines)| match lines.len() - 1 {
        0 => BuildNote::Replaced { line: lines[0], intruder },
        more => BuildNote::ReplacedOften { line: lines[0], more, intruder },
    }));
    mended
}

/// What a character is, if it only looks like a space or like nothing or could not be read, and what stands for it.
fn intruder(c: char) -> Option<(Intruder, &'static str)> {
    let code = || format!("U+{:04X}", u32::from(c));
    match c {
        '\u{a0}' => Some((Intruder::NoBreakSpace, " ")),
        char::REPLACEMENT_CHARACTER => Some((Intruder::NotUtf8, "?")),
        '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}' => {
            Some((Intruder::OtherSpace { code: code() }, " "))
        }
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}' => {
            Some((Intruder::Invisible { code: code() }, ""))
        }
        _ => None,
    }
}

/// Whether `scanf` reads these arguments alike. It ignores a size only at the very end.
fn needs_no_sizes(arguments: &str) -> bool {
    let Some(format) = arguments.split('"').nth(1) else { return false };
    let mut conversions = format.split('%').skip(1).collect::<Vec<_>>();
    conversions.pop();
    conversions.iter().all(|conversion| {
        let kind = conversion.trim_start_matches(|c: char| c.is_ascii_digit() || "hl".contains(c));
        !kind.starts_with(['s', 'c', '[', 'S', 'C'])
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn pasted_characters_are_replaced_and_their_first_line_is_named() {
        let mended = mend("a\nb\u{a0}\u{a0}c\u{200b}\n\u{a0}“d”".as_bytes());
        assert_eq!(mended.text, "a\nb  c\n “d”");
        assert_eq!(
            mended.changes,
            [
                BuildNote::ReplacedOften { line: 2, more: 1, intruder: Intruder::NoBreakSpace },
                BuildNote::Replaced {
                    line: 2,
                    intruder: Intruder::Invisible { code: "U+200B".into() }
                },
            ]
        );
        assert_eq!(mended.suspects, [(3, BuildNote::CurlyQuote { line: 3, quote: '“' })]);
    }

    #[test]
    fn a_byte_order_mark_is_followed_and_other_bytes_are_replaced() {
        let text = "x = 1\n# 비숍\n";
        let wide = format!("\u{feff}{text}").encode_utf16().flat_map(u16::to_le_bytes).collect();
        let mended = mend(&Vec::into_boxed_slice(wide));
        assert_eq!(
            (&*mended.text, mended.changes),
            (text, vec![BuildNote::Marked { encoding: "UTF-16LE" }])
        );

        let mended = mend(&encoding_rs::EUC_KR.encode(text).0);
        assert!(mended.text.starts_with("x = 1\n# ?") && mended.text.ends_with('\n'));
        assert_eq!(mended.changes, [BuildNote::Replaced { line: 2, intruder: Intruder::NotUtf8 }]);
    }

    #[test]
    fn scanf_s_is_replaced_only_where_scanf_reads_the_same_arguments() {
        for (call, is_safe) in [
            (r#"scanf_s("%d %lld", &a, &b);"#, true),
            (r#"scanf_s("%d %s", &a, row, 101);"#, true),
            (r#"scanf_s(" %c %d", &c, 1, &b);"#, false),
            ("scanf_s(format, &a);", false),
        ] {
            let mended = mend(call.as_bytes());
            assert_eq!((mended.text != call, mended.suspects.is_empty()), (is_safe, is_safe));
        }
    }
}
