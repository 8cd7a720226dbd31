//! Boards given as a list of cells: `allowed ROWS COLS` or `forbidden ROWS COLS`, then `row col`.

use super::pairs::Pairs;
use super::text::{Field, LineReader, TextLine, exactly};
use super::wording::Note;
use super::{Fault, Input, Result};
use crate::board::limits::{MAX_ALLOWED_LIST_SIDE, MAX_FORBIDDEN_LIST_SIDE};
use crate::board::{Board, Layout};

/// Whether `line`, which was just taken, is meant as a list's header, even as a faulty one. Skipped
/// as a title, it would let the list pass for a grid of two columns.
pub(super) fn is_header(line: &TextLine, lines: &mut LineReader<'_>) -> Result<bool> {
    let inside = line.uncommented();
    let text = inside.as_ref().unwrap_or(line).content();
    let mut words = text.split(|c: char| !c.is_alphanumeric()).filter(|word| !word.is_empty());
    let name = words.next().unwrap_or_default().to_lowercase();
    if !name.starts_with("allow") && !name.starts_with("forb")
        || !words.clone().all(|word| word.starts_with(|c: char| c.is_ascii_digit()))
    {
        return Ok(false);
    }
    let has_size = words.count() >= 2 || text.contains(['x', '×']);
    if has_size && ["allowed", "forbidden"].contains(&name.as_str()) {
        return Ok(true);
    }
    // `Forbidden` and `Allowance 2024` are titles, unless a list follows.
    let is_pair = |line: TextLine| {
        exactly(&line, ["row", "col"]).is_ok_and(|pair| pair.iter().all(|it| it.is_number()))
    };
    Ok((has_size || inside.is_none())
        && lines.look(|lines| {
            Ok(lines.next_filled()?.is_some_and(is_pair)
                && lines.next_filled()?.is_none_or(is_pair))
        })?)
}

pub(super) fn read(Input { lines, notes, .. }: &mut Input<'_>) -> Result<Board> {
    let line = lines.next()?.expect("an empty file has been refused");
    let header = &line.uncommented().unwrap_or(line);
    let word = Field::whole(header)
        .split()
        .first()
        .map(|word| word.text.to_lowercase())
        .unwrap_or_default();
    let (layout, limit): (fn(_) -> _, _) = match word.as_str() {
        "allowed" => (Layout::Allowed, MAX_ALLOWED_LIST_SIDE),
        "forbidden" => (Layout::Forbidden, MAX_FORBIDDEN_LIST_SIDE),
        _ => return Err(Fault::NoListHeader.on(header)),
    };
    let [_, rows, cols] = exactly(header, [&word, "ROWS", "COLS"])?;
    let (rows, cols) = (rows.side(header, limit)?, cols.side(header, limit)?);

    match lines.peek()? {
        Some(first) if is_column_titles(&first) => _ = lines.next_filled()?,
        Some(first) if Field::whole(&first).is_like_default_titles() => {
            notes.remarks.push(Note::MayBeTitles { line: first.number });
        }
        _ => {}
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
