//! The symbols of a grid that is in none of the standard alphabets.

use std::collections::BTreeMap;

use super::SAMPLE_BYTES;
use crate::board::Square;
use crate::formats::read::symbols::{Symbols, plain};
use crate::formats::read::text::words;
use crate::formats::read::{Alphabets, Input, Result};

/// Lines of cells that settle whether a grid is in `O` and `X`. A pipe may not have sent more.
const DECIDING_LINES: usize = 3;

/// Whether the top of the file has a circle, and no fewer circles and crosses than standard cells.
pub(crate) fn is_in_circles(Input { lines, symbols, .. }: &mut Input<'_>) -> Result<bool> {
    let (mut has_circle, mut lead, mut deciding) = (false, 0, 0);
    let (circles, crosses) = (Symbols::CIRCLES.concat(), Symbols::CROSSES.concat());
    let is_mark = |c: char| circles.contains(c) || crosses.contains(c);
    let is_glue = |c: char| !c.is_alphanumeric() && !is_mark(c) && !"/-_".contains(c);
    // The user may have made a circle a wall.
    let is_circle = |c: char| circles.contains(c) && !symbols.is_symbol(c, Alphabets::ANY);
    lines.look(|lines| {
        while deciding < DECIDING_LINES
            && lines.cursor().offset < SAMPLE_BYTES
            && let Some(line) = lines.next_as_written()?
        {
            let (mut marks, others): (Vec<_>, Vec<_>) =
                words(&line.text).partition(|word| word.chars().all(is_mark));
            let is_cells = |word: &&str| {
                symbols.cell(word).is_some()
                    || word.chars().all(|c| symbols.is_symbol(c, Alphabets::ANY))
            };
            let (cells, rest): (Vec<_>, Vec<_>) = others.into_iter().partition(is_cells);
            // A row may be glued to a tag or a quotation mark.
            let pieces = rest.into_iter().flat_map(|word| word.split(is_glue));
            marks.extend(pieces.filter(|piece| piece.chars().all(is_mark)));
            let standard = cells.concat().len();
            let here = marks.concat().contains(is_circle);
            lead += marks.concat().len().cast_signed() - standard.cast_signed();
            deciding += usize::from(here || standard > 0);
            has_circle |= here;
        }
        Ok(has_circle && lead >= 0)
    })
}

/// Takes the symbol that stands most often beside `allowed`, or the commonest of all if there is no
/// allowed cell yet. A third symbol is refused later, so a wrong choice can't give a wrong board.
pub(crate) fn learn_other_symbol(input: &mut Input<'_>, allowed: &str) -> Result<()> {
    let Input { lines, symbols, .. } = input;
    let (mut counts, mut has_allowed) = (BTreeMap::<String, [usize; 2]>::new(), false);
    let is_allowed = |cell: &&str| matches!(symbols.cell(cell), Some((Square::Allowed, _)));
    lines.look(|lines| {
        while lines.cursor().offset < SAMPLE_BYTES
            && let Some(line) = lines.next_as_written()?
        {
            let mut cells: Vec<_> = words(&line.text).collect();
            let is_run = |word: &&str| cells.len() == 1 || word.contains(allowed);
            if allowed.chars().count() == 1
                && !cells.iter().any(is_allowed)
                && cells.iter().any(is_run)
            {
                cells = cells.iter().flat_map(|run| run.split_inclusive(|_| true)).collect();
            }
            let is_row = cells.iter().any(is_allowed);
            has_allowed |= is_row;
            for other in cells.into_iter().filter(|cell| symbols.cell(cell).is_none()) {
                counts.entry(plain(other).to_owned()).or_default()[usize::from(!is_row)] += 1;
            }
        }
        Ok(())
    })?;
    // Failing that, a row of nothing else will do, but not a header or a title.
    let candidates =
        counts.into_iter().filter(|(_, [beside, apart])| *beside > 0 || *apart > 2 || !has_allowed);
    if let Some(wider) = candidates.max_by_key(|it| it.1).and_then(|it| symbols.with_other(&it.0)) {
        *symbols = wider;
    }
    Ok(())
}
