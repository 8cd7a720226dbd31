//! Boards given as a list of cells: `allowed ROWS COLS` or `forbidden ROWS COLS`, then `row col`.

use super::error::ReadError;
use super::pairs::Pairs;
use super::text::{Field, LineReader, TextLine, exactly};
use super::wording::Fault;
use crate::board::limits::{MAX_ALLOWED_LIST_SIDE, MAX_FORBIDDEN_LIST_SIDE};
use crate::board::{Board, Layout};

/// Whether `line` is meant as a list's header, even if it is a faulty one. Skipped as a title, it
/// would let the list pass for a grid of two columns.
pub(super) fn is_header(line: &TextLine) -> bool {
    let mut words =
        line.content().split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let starts = |word: &str, stem: &str| {
        word.get(..stem.len()).is_some_and(|start| start.eq_ignore_ascii_case(stem))
    };
    words.next().is_some_and(|word| starts(word, "allow") || starts(word, "forb"))
        && words.all(|word| word.starts_with(|c: char| c.is_ascii_digit()))
}

pub(super) fn read(lines: &mut LineReader<'_>) -> Result<Board, ReadError> {
    let line = lines.next()?.expect("an empty file has been refused");
    let header = &line.uncommented().unwrap_or(line);
    let text = Field::whole(header);
    let word = text.split().first().map(|word| word.text.to_lowercase()).unwrap_or_default();
    let (layout, limit): (fn(_) -> _, _) = match word.as_str() {
        "allowed" => (Layout::Allowed, MAX_ALLOWED_LIST_SIDE),
        "forbidden" => (Layout::Forbidden, MAX_FORBIDDEN_LIST_SIDE),
        _ => return Err(Fault::NoListHeader.at(header, text.at)),
    };
    let [_, rows, cols] = exactly(header, [&word, "ROWS", "COLS"])?;
    let (rows, cols) = (rows.side(header, limit)?, cols.side(header, limit)?);

    if lines.peek()?.as_ref().is_some_and(is_column_titles) {
        lines.next_filled()?;
    }
    let mut pairs = Pairs::new(rows, cols, 0);
    pairs.read(lines, u64::MAX)?;
    Ok(Board::from_list(rows, cols, layout(pairs.cells))?)
}

/// Only titles in this order: under `col,row` or `x,y` the cells would be misread.
fn is_column_titles(line: &TextLine) -> bool {
    exactly(line, ["row", "col"]).is_ok_and(|[row, col]| {
        let is_one_of =
            |field: Field<'_>, names: &[&str]| names.contains(&field.text.to_lowercase().as_str());
        is_one_of(row, &["row", "r", "i", "행"])
            && is_one_of(col, &["col", "column", "c", "j", "열"])
    })
}
