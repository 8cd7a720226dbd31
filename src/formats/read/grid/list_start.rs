//! The first line of a nested list.

use super::form::{Labels, RowForm};
use crate::formats::read::symbols::Symbols;
use crate::formats::read::text::{Field, TextLine, is_space};

/// Where the list begins, if this line opens one: perhaps after `name =`, `array(` or `new int[][]`.
pub(super) fn list_opening<'a>(text: Field<'a>, symbols: &Symbols) -> Option<Field<'a>> {
    memchr::memchr2(b'[', b'{', text.text.as_bytes())?;
    let assignment = text.text.find(['=', '(', ',']).filter(|&at| text.text[at..].starts_with('='));
    let mut rest = assignment.map_or(text, |at| text.after(at + 1));
    let after_name =
        rest.text.trim_start_matches(|c: char| c.is_ascii_alphabetic() || " .".contains(c));
    if let Some(after) = after_name.strip_prefix('(').or(after_name.strip_prefix("[][]")) {
        rest = rest.after(rest.text.len() - after.len());
    }
    let inside = rest.text.strip_prefix(['[', '{'])?.trim_start_matches(is_space);
    let first = &inside[..inside.find(ends_a_cell).unwrap_or(inside.len())];
    // `[1]` is more likely part of a title than a board of one column, and `[1,]` is R's label.
    let is_title = matches!(inside.as_bytes(), [_, b']', ..] | [_, b',', b']', ..]);
    let first = Field { at: 0, text: first }.unquoted().text;
    let is_cells = symbols.cell(first).is_some()
        || !first.is_empty() && first.chars().all(|c| symbols.symbol(c).is_some());
    (inside.is_empty() || inside.starts_with(['[', '{']) || is_cells && !is_title).then_some(rest)
}

pub(super) fn ends_a_cell(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | ',' | ';') || is_space(c)
}

/// The form of the row on `line`, if the rows were printed one by one with no brackets around all.
pub(super) fn first_listed_row(line: &TextLine, symbols: &Symbols) -> Option<RowForm> {
    let list = list_opening(Field::whole(line), symbols)?.after(1);
    let cells = Field { text: list.text.split([']', '}']).next()?, ..list };
    if cells.text.contains(['[', '{', ';']) || cells.text.is_empty() {
        return None;
    }
    let fields = cells.split();
    let (_, alphabet) = symbols.cell(fields.first()?.text)?;
    let separator = Some(cells.separator());
    Some(RowForm { cols: fields.len() as u32, alphabet, separator, labels: Labels::None })
}
