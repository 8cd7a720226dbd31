//! The first line of a nested list.

use super::form::{Labels, RowForm};
use crate::formats::read::text::{Field, TextLine, is_space};
use crate::formats::read::{Alphabets, Symbols};

/// Where the list begins, if this line opens one: perhaps after `name =`, `array(` or `new int[][]`.
pub(super) fn list_opening<'a>(text: Field<'a>, symbols: &Symbols) -> Option<Field<'a>> {
    memchr::memchr3(b'[', b'{', b'(', text.text.as_bytes())?;
    let assignment = text.text.find(['=', '(', ',']).filter(|&at| text.text[at..].starts_with('='));
    let value = assignment.map_or(text, |at| text.after(at + 1));
    let call = value.text.trim_start_matches(|c: char| c.is_ascii_alphabetic() || " .".contains(c));
    let argument = call.strip_prefix('(').or(call.strip_prefix("[][]"));
    let argument = argument.map(|after| value.after(value.text.len() - after.len()));
    argument
        .into_iter()
        .chain([value])
        .find(|list| opens_list(list.text, symbols) || list.text == "(" && assignment.is_some())
}

fn opens_list(text: &str, symbols: &Symbols) -> bool {
    let Some(inside) = text.strip_prefix(['[', '{', '(']) else { return false };
    let inside = inside.trim_start_matches(is_space);
    let starts_with_cells = |text: &str| {
        let first = Field { at: 0, text: &text[..text.find(ends_a_cell).unwrap_or(text.len())] };
        let first = first.unquoted().text;
        symbols.cell(first).is_some()
            || !first.is_empty() && first.chars().all(|c| symbols.is_symbol(c, Alphabets::ANY))
    };
    // `[1]` is more likely part of a title than a board of one column, and `[1,]` is R's label.
    let is_title = matches!(inside.as_bytes(), [_, b']', ..] | [_, b',', b']', ..]);
    match inside.strip_prefix('(') {
        Some(tuple) => starts_with_cells(tuple.trim_start_matches(is_space)),

        // A single `(0, 1)` is more likely a cell's place than a row.
        None if text.starts_with('(') => false,
        None => {
            inside.is_empty()
                || inside.starts_with(['[', '{'])
                || starts_with_cells(inside) && !is_title
        }
    }
}

pub(super) fn ends_a_cell(c: char) -> bool {
    matches!(c, '[' | ']' | '{' | '}' | '(' | ')' | ',' | ';') || is_space(c)
}

/// The form of the row on `line`, if the rows were printed one by one with no brackets around all.
pub(super) fn first_listed_row(line: &TextLine, symbols: &Symbols) -> Option<RowForm> {
    let list = list_opening(Field::whole(line), symbols)?.after(1);
    let cells = Field { text: list.text.split([']', '}']).next()?, ..list };
    let fields = Some(cells).filter(|it| !it.text.contains(['[', '{', '(', ';']))?.split();
    let (_, alphabets) = symbols.cell(fields.first()?.text)?;
    let separator = Some(cells.separator());
    Some(RowForm { cols: fields.len() as u32, alphabets, separator, labels: Labels::None })
}
