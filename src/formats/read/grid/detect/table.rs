//! Tables from pandas, R and spreadsheets, and our own drawings: column titles and row labels.
//!
//! Titles and labels are often `0` and `1`, as cells are. So a table is taken for one only if
//! something in it could not be a cell.

use super::size::Spelled;
use crate::formats::read::grid::beside::Beside;
use crate::formats::read::grid::form::{Labels, RowForm};
use crate::formats::read::grid::row::{Row, is_table_rule, label_number};
use crate::formats::read::grid::words::{is_illegible, is_stand_in, starts_with_heading};
use crate::formats::read::text::{Field, LineReader, REPLACED, Separator, TextLine, words};
use crate::formats::read::{Alphabets, Fault, Input, Result, Symbols};

/// The titles that mark a column of labels.
const CORNERS: [&str; 8] = ["", "id", "index", "idx", "row", "no", "unnamed: 0", "행"];
/// With this many numbered rows, two labels can't be cells. One might be a typo.
const ROWS_WITHOUT_TITLES: usize = 4;

/// The form of the rows below, if `line` holds their column titles.
pub(super) fn under_titles(
    line: &TextLine,
    lines: &mut LineReader<'_>,
    symbols: &Symbols,
) -> Result<Option<RowForm>> {
    let text = Field::whole(line);
    let mut titles = match text.separator() {
        Separator::Tabs => text.columns('\t').collect(),
        _ => text.split(),
    };
    let has_corner =
        titles.first().is_some_and(|title| CORNERS.contains(&&*title.text.to_lowercase()));
    titles.drain(..usize::from(has_corner));
    let numbers = numbering(titles.iter().copied(), 1).filter(|&first| first <= 1);
    let is_ruler = numbering(titles.iter().copied(), 5) == Some(0);
    let is_named = are_names(&titles) && (!starts_with_heading(text.text) || is_sequence(&titles));
    if line.is_cut || numbers.is_none() && !is_ruler && !is_named {
        return Ok(None);
    }
    let below = peek_rows(lines, ROWS_WITHOUT_TITLES)?;
    let Some(first) = below.first() else { return Ok(None) };
    if let Some(form) = drawing(first, symbols).filter(|_| is_ruler || numbers == Some(0)) {
        return Ok(Some(form));
    }

    if let [name, row, ..] = &below[..]
        && hides_labels(text, name, row)
        && Row::of_line(row, symbols).is_ok()
        // More numbered rows than two tell by themselves.
        && labelled(&below[1..], symbols, false).is_none_or(|(_, count)| count <= 2)
    {
        return Err(Fault::LabelsOrCells.on(row));
    }

    let are_cells = Row::parse(&titles, symbols, Alphabets::ANY).is_ok();
    if let Some((form, count)) = labelled(&below, symbols, has_corner && !are_cells)
        && (titles.len() == form.cols as usize
            || titles.len() == form.cols as usize + 1 && !has_corner && !are_cells)
    {
        let labels_are_no_cells = match form.labels {
            Labels::Numbers(start) => {
                start + count as u64 > 2 || !form.alphabets.point_to(Alphabets::DIGITS)
            }
            Labels::Ranks(first) => first > 2 || titles.len() == form.cols as usize,
            _ => true,
        };
        let is_aligned = text.at > 0 && text.end() == Field::whole(first).end();
        let is_quoted = text.text.starts_with('"');
        let has_empty_corner = line.has_empty_column() && !first.has_empty_column();
        let titles_leave_room = titles.len() == form.cols as usize
            && !are_cells
            && (has_corner
                || has_empty_corner
                || is_aligned
                || is_quoted
                || count > 1 && is_sequence(&titles));
        if labels_are_no_cells && (count > 1 || form.labels == Labels::Names) || titles_leave_room {
            return Ok(Some(form));
        } else if numbers == Some(0) && [titles.len(), form.cols as usize, count] == [2; 3] {
            return Err(Fault::TitlesOrCells.on(line));
        }
    }
    // `1 2` is a header.
    let are_titles = !has_corner
        && !are_cells
        && titles.len() > if numbers.is_some() || is_ruler { 2 } else { 1 };
    let row = Row::of_line(first, symbols).ok();
    let form = row.filter(|row| !row.is_packed).map(|row| row.form(first));
    let is_row = |form| Beside { form, symbols }.hides_cells(text.text);
    Ok(form.filter(|&form| are_titles && form.cols as usize == titles.len() && !is_row(form)))
}

/// Whether these are titles, a name and a row as pandas prints them if the labels have a name.
fn hides_labels(titles: Field<'_>, name: &TextLine, row: &TextLine) -> bool {
    let (name, row) = (Field::whole(name), Field::whole(row));
    let is_aligned = titles.end() == row.end() && row.text.contains("  ");
    is_aligned && are_names(&name.split()) && Spelled::default().and(name.text).is_none()
}

/// Skips the column titles in `line`, which was just taken, and the rule under them.
pub(super) fn take_titles(line: &TextLine, input: &mut Input<'_>) -> Result<()> {
    input.notes.skip_titles(line);
    if input.lines.peek()?.as_ref().is_some_and(underlines) {
        input.lines.next_filled()?;
    }
    Ok(())
}

/// Whether `line` is a rule with a stretch for each column, as `-- --` and `---+---` are.
fn underlines(line: &TextLine) -> bool {
    let text = Field::whole(line).text;
    let stretches = text.split([' ', '\t', '|', '+']).filter(|stretch| !stretch.is_empty());
    is_table_rule(line)
        || stretches.clone().count() > 1
            && stretches.flat_map(str::chars).all(|c| "-=:".contains(c))
}

/// The form of the rows from the cursor on, if they are numbered but have no titles.
pub(super) fn without_titles(Input { lines, symbols, .. }: &mut Input) -> Result<Option<RowForm>> {
    let rows = peek_rows(lines, ROWS_WITHOUT_TITLES)?;
    let is_no_cell = |label| symbols.cell(label).is_none();
    // Wide rows are parsed only if one of them has a label.
    if !rows.iter().any(|row| words(row.content()).next().is_some_and(is_no_cell)) {
        return Ok(None);
    }
    let Some((form, count)) = labelled(&rows, symbols, false) else { return Ok(None) };
    let ends_in_no_cell = words(rows[count - 1].content()).next().is_some_and(is_no_cell);
    match form.labels {
        Labels::Numbers(_)
            if count == ROWS_WITHOUT_TITLES && (is_no_cell("2") || is_no_cell("3")) =>
        {
            Ok(Some(form))
        }
        Labels::Numbers(_) if count > 1 && ends_in_no_cell => {
            Err(Fault::LabelsOrCells.on(&rows[count - 1]))
        }
        Labels::Ranks(_) if count > 2 && form.cols > 1 => Ok(Some(form)),
        _ => Ok(None),
    }
}

fn peek_rows(lines: &mut LineReader<'_>, count: usize) -> Result<Vec<TextLine>> {
    lines.look(|lines| {
        let mut rows = Vec::new();
        while rows.len() < count
            && let Some(line) = lines.next_filled()?
        {
            if !rows.is_empty() || !underlines(&line) {
                rows.push(line);
            }
        }
        Ok(rows)
    })
}

/// The form of `lines` as rows with labels, and how many of them fit it. Under a title for them,
/// the labels may be anything.
fn labelled(lines: &[TextLine], symbols: &Symbols, has_title: bool) -> Option<(RowForm, usize)> {
    let rows = lines.iter().map_while(|line| {
        let fields = Field::whole(line).split();
        let (&label, cells) = fields.split_first().filter(|(_, cells)| !cells.is_empty())?;
        Some((
            label,
            Row::of_cells(cells.iter().copied(), symbols, Alphabets::ANY).ok()?.form(line),
        ))
    });
    let (labels, forms): (Vec<_>, Vec<_>) = rows.unzip();
    let count = forms.iter().take_while(|form| form.cols == forms[0].cols).count();
    let is_name = |label: &Field<'_>| symbols.cell(label.text).is_none();
    let labels = match numbering(labels[..count].iter().copied(), 1) {
        Some(first @ 0..=1) => Labels::Numbers(first),
        _ if has_title || are_names(&labels[..count]) && labels.iter().all(is_name) => {
            Labels::Names
        }
        _ if count > 1 && is_name(&labels[0]) => {
            let last = numbering(labels[..count].iter().rev().copied(), 1)?;
            Labels::Ranks(last + count as u64 - 1)
        }
        _ => return None,
    };
    let next_is_row = lines.get(count).is_some_and(|line| Row::of_line(line, symbols).is_ok());
    (!next_is_row).then_some((RowForm { labels, ..*forms.first()? }, count))
}

/// Our drawings have two spaces after a row's number, and one between its cells.
fn drawing(first: &TextLine, symbols: &Symbols) -> Option<RowForm> {
    let cells = Field::whole(first).text.strip_prefix("0  ")?;
    let fields = cells.split(' ').map(|text| Field { at: 0, text });
    let row = Row::of_cells(fields, &symbols.in_drawing(), Alphabets::CHARACTERS).ok()?;
    Some(RowForm { labels: Labels::Drawing, ..row.form(first) })
}

/// The first number, if the fields count on from it by `step`.
fn numbering<'a>(fields: impl Iterator<Item = Field<'a>>, step: u64) -> Option<u64> {
    let mut numbers = fields.map(label_number);
    let first = numbers.next()??;
    (1..)
        .zip(numbers)
        .all(|(index, number)| number == first.checked_add(index * step))
        .then_some(first)
}

/// Whether they are words that differ, none of which may stand for a cell.
fn are_names(fields: &[Field<'_>]) -> bool {
    let mut names: Vec<_> = fields.iter().map(|field| field.text).collect();
    let is_name = |name: &&str| {
        name.starts_with(char::is_alphabetic) && !is_stand_in(name) || is_illegible(name)
    };
    if names.is_empty() || !names.iter().all(is_name) && !is_sequence(fields) {
        return false;
    }
    names.sort_unstable();
    names.windows(2).all(|pair| pair[0] != pair[1] || is_illegible(pair[0]))
}

/// Whether they start as `0 1 2`, `a b c` or `V1 V2 V3` do.
fn is_sequence(fields: &[Field<'_>]) -> bool {
    let follows = |pair: &[Field<'_>]| match (pair[0].text.as_bytes(), pair[1].text.as_bytes()) {
        ([stem @ .., last], [next_stem @ .., next]) => {
            stem == next_stem && last.checked_add(1) == Some(*next)
        }
        _ => false,
    };
    let is_letter = |c: char| c.is_alphabetic() || c == REPLACED;
    let are_words = fields.iter().all(|field| field.text.starts_with(is_letter));
    fields.len() > 1
        && (are_words && fields.windows(2).take(4).all(follows)
            || numbering(fields.iter().copied(), 1).is_some_and(|first| first <= 1))
}
