//! What a line at the top of a board is. The steps go from the plainest sign to the faintest.

use super::above::Above;
use super::sense::Sense;
use super::{Found, table};
use crate::board::Square;
use crate::formats::read::grid::form::{Notation, RowForm};
use crate::formats::read::grid::row::{Row, is_table_rule};
use crate::formats::read::text::{Field, LineReader, TextLine};
use crate::formats::read::{Alphabets, Fault, Input, Result, Symbols};

/// Lines of text that may stand between the number of boards and the first board.
const MOST_TITLE_LINES: usize = 8;

pub(super) enum Role {
    Text,
    BoardCount(u64),
    Header,
    Titles(RowForm),
    /// The line is the board's own, and is left to be read.
    Start(Notation),
}

/// A line that has been taken, and what is known around it.
struct Candidate<'l> {
    line: &'l TextLine,
    sense: Sense,
    /// Of the line below.
    next: Sense,
    above: &'l Above,
    found: &'l Found,
}

type Step = fn(&Candidate<'_>, &mut Input<'_>) -> Result<Option<Role>>;

const STEPS: [Step; 6] = [column_titles, text, answer, sized_row, board_count, default_titles];

pub(super) fn of(line: &TextLine, above: &Above, found: &Found, input: &mut Input) -> Result<Role> {
    let sense = Sense::of(line, &input.symbols);
    // Pairs in parentheses under a board are the places of its pieces.
    let is_placement =
        found.count > 0 && line.content().contains("[(") | line.content().contains("((");
    if line.is_filler() || sense.opens_list && is_placement {
        return Ok(Role::Text);
    } else if sense.opens_list {
        return Ok(Role::Start(Notation::Nested));
    } else if line.is_cut && !sense.is_whole_board() {
        return Err(sense.row.map_or(Fault::LineTooLong, |_| Fault::GridTooLarge).on(line));
    } else if line.is_cut {
        return Ok(Role::Start(Notation::OneLine));
    }
    let next = input.lines.look(|lines| Sense::next(lines, &input.symbols))?;
    let candidate = Candidate { line, sense, next, above, found };
    let role = STEPS.iter().find_map(|step| step(&candidate, input).transpose());
    role.unwrap_or_else(|| header_or_cells(&candidate, input))
}

/// Names or numbers that fit the columns below them are titles.
fn column_titles(it: &Candidate<'_>, input: &mut Input<'_>) -> Result<Option<Role>> {
    if it.above.spells_size(it.line) {
        return Ok(None);
    }
    Ok(table::under_titles(it.line, &mut input.lines, &input.symbols)?.map(Role::Titles))
}

/// A line that is neither numbers nor cells is text, and so is a rule such as `#####`.
fn text(it: &Candidate<'_>, Input { symbols, .. }: &mut Input<'_>) -> Result<Option<Role>> {
    let text = Field::whole(it.line);
    let is_cell = |field: &Field<'_>| field.text.is_empty() || symbols.cell(field.text).is_some();
    if it.sense.is_text() {
        // Cells with gaps between them are no text, even beside a header.
        let misfit =
            Row::of_line(it.line, symbols).err().filter(|_| text.split().iter().all(is_cell));
        return misfit.map_or(Ok(Some(Role::Text)), |misfit| Err(misfit.in_line(it.line, symbols)));
    }
    let has_no_characters = it.found.last.map_or(it.next.numbers > 0, |last| {
        !matches!(last.notation, Notation::Rows(rows) if rows.alphabets.point_to(Alphabets::CHARACTERS))
    });
    let is_rule = text.text.chars().all(|c| "#*".contains(c))
        && has_no_characters
        && !it.next.is_row_of(Alphabets::CHARACTERS);
    Ok(is_rule.then_some(Role::Text))
}

/// A lone number under a label such as `Output` is the posted answer, unless rows follow it.
fn answer(
    it: &Candidate<'_>,
    Input { lines, symbols, .. }: &mut Input<'_>,
) -> Result<Option<Role>> {
    let is_answer = it.above.expects_answer
        && it.sense.numbers == 1
        && (it.found.count > 0 || it.next.is_text())
        && (!it.sense.heads(it.next) || it.next.heads(below(2, lines, symbols)?));
    Ok(is_answer.then_some(Role::Text))
}

/// Under `N=4`, a line of four cells is the first row.
#[expect(clippy::unnecessary_wraps, reason = "every step has this type")]
fn sized_row(it: &Candidate<'_>, _: &mut Input<'_>) -> Result<Option<Role>> {
    let is_row = it.above.heads(it.sense) && (it.above.is_certain() || !it.sense.heads(it.next));
    Ok(it.sense.row.filter(|_| is_row).map(|row| Role::Start(Notation::Rows(row))))
}

/// A number at the top is the number of boards if a board with a header of its own follows.
fn board_count(
    it: &Candidate<'_>,
    Input { lines, symbols, .. }: &mut Input<'_>,
) -> Result<Option<Role>> {
    let is_at_top = it.sense.numbers == 1 && it.found.count == 0 && it.found.promised.is_none();
    let Some((count, _)) = it.sense.size.filter(|_| is_at_top) else { return Ok(None) };
    let is_followed = lines.look(|lines| {
        let mut senses = (0..=MOST_TITLE_LINES).map(|_| Sense::next(lines, symbols));
        let first = senses.find(|sense| !sense.as_ref().is_ok_and(|sense| sense.is_text()));
        let first = first.transpose()?.unwrap_or_default();
        let Some((rows, _)) = first.size else {
            return Ok(first.one_line.is_some_and(|(side, is_whole)| is_whole && side > 1));
        };
        let second = Sense::next(lines, symbols)?;
        // `1 1` or `1 2` under `2` is far more likely a row.
        let is_row = it.sense.heads(first) && it.sense.heads(second)
            || count == 2 && first.numbers == 2 && rows == 1;
        Ok(first.heads(second) && !is_row)
    })?;
    Ok(is_followed.then_some(Role::BoardCount(count)))
}

/// `0,1` is both a row and what pandas writes above two columns. A rule under it, or cells that are
/// spelled otherwise, make it titles. Other cells above a rule are a row if one repeats.
fn default_titles(it: &Candidate<'_>, input: &mut Input<'_>) -> Result<Option<Role>> {
    if !it.sense.is_like(it.next) || it.found.count > 0 {
        return Ok(None);
    }
    let Some(below) = input.lines.peek()? else { return Ok(None) };
    let (text, has_rule) = (Field::whole(it.line), is_table_rule(&below));
    let is_refused = if text.is_like_default_titles() {
        if has_rule || Field::whole(&below).split()[0].text.len() > 1 {
            return Ok(it.next.row.map(Role::Titles));
        }
        true
    } else {
        has_rule && matches!(text.split()[..], [one, other] if one.text != other.text)
    };
    if is_refused { Err(Fault::TitlesOrRow.on(it.line)) } else { Ok(None) }
}

/// What is left is a header, a row or a whole board, whichever the line below agrees with. If it
/// agrees with none, the likeliest reading gets to name the fault.
fn header_or_cells(
    it: &Candidate<'_>,
    Input { lines, symbols, .. }: &mut Input<'_>,
) -> Result<Role> {
    let &Candidate { line, sense, next, found, .. } = it;
    let follows_rows = found.last.is_some_and(|last| last.size.is_some());
    // `1 0` beside `1 #` is a damaged grid, not two boards of one cell in two alphabets.
    let is_damaged_grid =
        next.is_whole_board() && next.fields == sense.fields && next.row.or(sense.row).is_some();
    let is_one_line = sense.is_whole_board()
        && !is_damaged_grid
        && (sense.row.is_none() || next.row.is_none() && next.numbers != 2);
    Ok(match sense.row {
        _ if sense.heads(next) && !sense.is_like(next) => Role::Header,
        Some(row) if sense.heads(next) && has_its_rows(sense, lines, symbols)? => {
            size_or_row(it, row, lines, symbols)?
        }
        Some(row) if sense.is_like(next) || follows_rows => Role::Start(Notation::Rows(row)),
        _ if is_one_line => Role::Start(Notation::OneLine),
        Some(row) if !is_likely_header(sense, next) => Role::Start(Notation::Rows(row)),
        _ if sense.fields > 2 => match Row::of_line(line, symbols) {
            Err(misfit)
                if sense.one_line.is_none()
                    || next.row.is_some() && next.fields == sense.fields =>
            {
                return Err(misfit.in_line(line, symbols));
            }
            _ => Role::Start(Notation::OneLine),
        },
        _ if found.count > 0 && lines.peek()?.is_none() => return Err(Fault::LoneNumber.on(line)),
        _ => Role::Header,
    })
}

/// For a line such as `1 2` when `2` is a cell, above just as many rows as it would call for.
fn size_or_row(
    it: &Candidate<'_>,
    row: RowForm,
    lines: &mut LineReader<'_>,
    symbols: &Symbols,
) -> Result<Role> {
    let rows = it.sense.size.unwrap_or_default().0;
    let (after, second) = (below(rows + 1, lines, symbols)?, below(rows + 2, lines, symbols)?);
    let is_one_of_several = it.found.count > 0 || after.heads(second) && !after.is_like(it.sense);
    // A first row without an allowed cell, such as two walls, could not change the count.
    let could_count =
        Row::of_line(it.line, symbols).is_ok_and(|row| row.squares.contains(&Square::Allowed));
    match it.above.size(None, Notation::Rows(row))? {
        Some(size) if u64::from(size.rows) == rows + 1 => Ok(Role::Start(Notation::Rows(row))),
        None if could_count && !is_one_of_several => Err(Fault::SizeOrRow.on(it.line)),
        _ => Ok(Role::Header),
    }
}

/// Whether just as many rows follow as `header` says.
pub(super) fn has_its_rows(
    header: Sense,
    lines: &mut LineReader<'_>,
    symbols: &Symbols,
) -> Result<bool> {
    let rows = header.size.unwrap_or_default().0;
    let [last, after, second] =
        [0, 1, 2].map(|more| below(rows.saturating_add(more), lines, symbols));
    let (last, after) = (last?, after?);
    Ok(last.row.is_some() && (after.row.is_none() || after.heads(second?)))
}

/// For a line that is both a size and a row, such as `10`: a row would be about as wide as the next.
fn is_likely_header(sense: Sense, next: Sense) -> bool {
    let Some(((rows, _), row)) = sense.size.zip(sense.row) else { return false };
    let is_other_width = match next.row {
        Some(next) => next.cols.abs_diff(row.cols) > 2,
        None => next.fields > row.cols as usize + 2,
    };
    row.cols == 1 || next.opens_list || rows > 1 && is_other_width
}

/// The sense of the line that stands `count` lines further down.
fn below(count: u64, lines: &mut LineReader<'_>, symbols: &Symbols) -> Result<Sense> {
    lines.look(|lines| (0..count).try_fold(Sense::default(), |_, _| Sense::next(lines, symbols)))
}
