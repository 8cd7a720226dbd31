//! Takes comments out of lines, so that no reader ever sees what is commented out.

use std::ops::Range;

use super::line::{TextLine, is_space};

const BLOCKS: [[&str; 2]; 2] = [["/*", "*/"], ["<!--", "-->"]];

/// What stands before every line of a board that was copied out of a program or a spreadsheet.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Margin {
    pub(crate) mark: Option<Mark>,
    /// Whether the lines are between `/*` and `*/`.
    pub(crate) is_block: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Mark {
    Comment(&'static str),
    /// A separator, this many times.
    EmptyColumns(char, usize),
    /// A number and a tab, as `cat -n` writes them.
    LineNumber,
}

impl Mark {
    /// The mark with which `line` starts.
    pub(crate) fn of(line: &str) -> Option<Self> {
        let text = line.trim_start_matches(is_space);
        match text.chars().next()? {
            '1' if line.starts_with("     1\t") => Some(Self::LineNumber),
            mark @ (',' | ';') => {
                Some(Self::EmptyColumns(mark, text.len() - text.trim_start_matches(mark).len()))
            }
            _ => ["//", "#", "*", ">", "%"]
                .into_iter()
                .find(|it| text.starts_with(it))
                .map(Self::Comment),
        }
    }

    /// The rest of `text`, if it starts with this mark.
    pub(crate) fn strip(self, text: &str) -> Option<&str> {
        match self {
            Self::Comment("//") => Some(text.strip_prefix("//")?.trim_start_matches(['/', '!'])),
            Self::Comment(mark) => text.strip_prefix(mark),
            Self::EmptyColumns(mark, count) => {
                (0..count).try_fold(text, |text, _| text.strip_prefix(mark))
            }
            Self::LineNumber => {
                let (number, rest) = text.split_once('\t').unwrap_or((text, ""));
                number.parse::<u64>().ok().map(|_| rest)
            }
        }
    }
}

/// What is open at the start of a line.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Open {
    /// The end of a block comment, and the line on which that began.
    pub(super) comment: Option<(&'static str, u64)>,
    margin_block: bool,
}

/// How the comments of a file are told.
#[derive(Clone, Debug, Default)]
pub(crate) struct Comments {
    /// A `#` is a cell, not a comment mark, unless a word with other characters than these follows.
    pub(crate) cells: String,
    pub(crate) margin: Option<Margin>,
}

impl Comments {
    /// Blanks out the margin and the comments. Says whether a comment runs to the end of the line.
    pub(super) fn strip(&self, line: &mut TextLine, open: &mut Open) -> bool {
        let mut rest = match self.margin {
            Some(margin) => strip_margin(margin, line, open),
            None => 0..line.text.len(),
        };
        loop {
            let (start, inside) = match open.comment {
                Some(_) => (rest.start, rest.start),
                None => match self.find(&line.text, rest.clone()) {
                    Some((mark, end)) => {
                        open.comment = end.map(|end| (end, line.number));
                        (mark.start, mark.end)
                    }
                    None => return false,
                },
            };
            let closed = open.comment.and_then(|(end, _)| {
                line.text[inside..rest.end].find(end).map(|at| inside + at..inside + at + end.len())
            });
            let end = closed.clone().unwrap_or(rest.end..rest.end);
            line.comment.get_or_insert(inside..end.start);
            blank(line, start..end.end);
            if closed.is_none() {
                return true;
            }
            (open.comment, rest.start) = (None, end.end);
        }
    }

    /// The first mark that begins a comment, and the mark that ends it if it is a block.
    fn find(
        &self,
        text: &str,
        within: Range<usize>,
    ) -> Option<(Range<usize>, Option<&'static str>)> {
        let is_mark = |byte: &u8| matches!(byte, b'/' | b'#' | b'%' | b'<');
        let bytes = &text.as_bytes()[within.clone()];
        // Most bytes are no mark, and this test is vectorized.
        let has_mark = |block: &[u8]| block.iter().fold(false, |any, byte| any | is_mark(byte));
        let start = bytes.chunks(64).position(has_mark)? * 64;
        let marks = (within.start + start..).zip(&bytes[start..]);
        marks.filter(|(_, byte)| is_mark(byte)).find_map(|(at, &mark)| {
            let (before, rest) =
                (text[within.start..at].chars().next_back(), &text[at..within.end]);
            if let Some([start, end]) =
                BLOCKS.into_iter().find(|[start, _]| rest.starts_with(start))
            {
                // `src/*.txt` is a path.
                let is_path = before.is_some_and(char::is_alphabetic)
                    && !rest[start.len()..].starts_with(is_space);
                return (!is_path).then_some((at..at + start.len(), Some(end)));
            }
            let stands_apart = before.is_none_or(|c| is_space(c) || ",;[]{}()".contains(c));
            let run = || rest.bytes().take_while(|&byte| byte == mark).count();
            let is_comment = match mark {
                b'/' => rest.starts_with("//") && before != Some(':'),
                b'%' => stands_apart && !self.cells.contains('%'),
                b'#' if is_spreadsheet_error(rest) => false,
                b'#' if stands_apart || before.is_some_and(|c| c.is_ascii_digit()) => {
                    let content =
                        text[within.start..at].trim_end_matches(|c| is_space(c) || c == ',');
                    content.ends_with([']', '}']) && rest.starts_with("# ")
                        || self.starts_with_text(&rest[run()..])
                            && (content.is_empty() || !is_digit_cells(rest))
                }
                _ => false,
            };
            is_comment.then(|| (at..at + run(), None))
        })
    }

    fn starts_with_text(&self, text: &str) -> bool {
        let word = text.trim_start_matches(is_space).chars();
        let word: String = word.take_while(|&c| !is_space(c) && !",;|]}/%".contains(c)).collect();
        // One cell may stand in quotes. More are a row of a list that has been commented out.
        let cells = if word.len() == 3 { word.trim_matches(['"', '\'']) } else { &word };
        cells.contains(|c| !self.cells.contains(c))
    }
}

/// `#N/A`, `#REF!` and the like stand in a cell.
fn is_spreadsheet_error(text: &str) -> bool {
    let rest = text[1..].trim_start_matches(|c: char| c.is_ascii_uppercase() || "/0".contains(c));
    text.starts_with("#N/A") || rest.len() + 2 < text.len() && rest.starts_with(['!', '?'])
}

/// In `1 0 # 1`, the `#` may be meant as a wall. The start of the text is enough to tell.
fn is_digit_cells(text: &str) -> bool {
    text.chars().take(100).all(|c| is_space(c) || "01#,;".contains(c))
}

/// Gives the part of the line that is inside the margin.
fn strip_margin(margin: Margin, line: &mut TextLine, open: &mut Open) -> Range<usize> {
    let whole = line.text.len();
    let mut inside = line.text.trim_matches(is_space);
    let mut start = whole - line.text.trim_start_matches(is_space).len();
    let mut is_marked = line.chars_before > 0 || open.margin_block && margin.mark.is_none();
    let (was_open, before) = (open.margin_block, inside.len());
    if margin.is_block && !was_open && inside.starts_with("/*") {
        inside = after_stars(&inside[2..]);
        (is_marked, open.margin_block) = (true, true);
    } else if line.chars_before == 0
        && let Some(rest) = margin.mark.and_then(|mark| mark.strip(inside))
        && !inside.starts_with("*/")
    {
        (inside, is_marked) = (rest, true);
    }
    start += before - inside.len();
    let mut end = whole;
    if open.margin_block
        && !inside.contains("/*")
        && let Some(rest) = inside.strip_suffix("*/")
    {
        let without_stars = rest.trim_end_matches('*');
        let is_apart = without_stars.chars().next_back().is_none_or(is_apart_from_cells);
        end = start + if is_apart { without_stars.len() } else { rest.len() };
        open.margin_block = false;
    }
    if open.margin_block != was_open || end < whole {
        line.comment = Some(start..start);
    }
    line.is_unmarked = !is_marked;
    // Tabs before the first cell tell its column.
    blank(line, whole - line.text.trim_start_matches(is_space).len()..start);
    blank(line, end..whole);
    start..end
}

/// Stars that touch other symbols are cells.
fn after_stars(text: &str) -> &str {
    let rest = text.trim_start_matches('*');
    if rest.chars().next().is_none_or(is_apart_from_cells) { rest } else { text }
}

fn is_apart_from_cells(c: char) -> bool {
    is_space(c) || c.is_ascii_digit()
}

fn blank(line: &mut TextLine, part: Range<usize>) {
    if !part.is_empty() {
        let blanked = line.blanked.get_or_insert_with(|| line.text.clone());
        blanked.replace_range(part.clone(), &" ".repeat(part.len()));
    }
}
