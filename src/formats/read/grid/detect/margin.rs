//! Whether a whole file stands behind a margin, as a board copied out of a program does.

use super::SAMPLE_BYTES;
use super::sense::Sense;
use crate::formats::read::text::{Margin, Mark, TextLine, is_space};
use crate::formats::read::{Input, Result};

/// Different margins that are tried, each by reading the sample again.
const MOST_TRIED: usize = 12;

/// The margin to read behind: none if there is a board without one.
pub(crate) fn margin(input: &mut Input<'_>) -> Result<Option<Margin>> {
    let open_board = first_board(input, None);
    let last_line = open_board.as_ref().map_or(u64::MAX, |line| line.number);
    let mut margins = Vec::new();
    input.lines.look(|lines| {
        while lines.cursor().offset < SAMPLE_BYTES
            && lines.cursor().line() <= last_line
            && let Some(line) = lines.next_as_written()?
        {
            let is_block = line.text.trim_start_matches(is_space).starts_with("/*");
            let mark = Mark::of(&line.text)
                .filter(|it| matches!(it, Mark::Comment(_)) || !line.is_filler());
            let marks = if is_block {
                vec![Some(Mark::Comment("*")), None]
            } else {
                Vec::from_iter(mark.map(Some))
            };
            for margin in marks.into_iter().map(|mark| Margin { mark, is_block }) {
                if !margins.contains(&margin) && margins.len() < MOST_TRIED {
                    margins.push(margin);
                }
            }
        }
        Ok(())
    })?;
    // `# 3` above `# . . #`: the rows only seem to be outside the comment.
    margins.retain(|margin| {
        let is_marked = |line: &TextLine| {
            margin.mark.is_some_and(|it| it.strip(line.text.trim_start()).is_some())
        };
        open_board.as_ref().is_none_or(is_marked)
    });
    let boards =
        margins.into_iter().filter_map(|it| Some((first_board(input, Some(it))?.number, it)));
    Ok(boards.min_by_key(|(line, _)| *line).map(|(_, margin)| margin))
}

/// The first line of the first board behind `margin`. Any error is left for the real reading.
fn first_board(
    Input { lines, symbols, .. }: &mut Input,
    margin: Option<Margin>,
) -> Option<TextLine> {
    let mark_as_cell = match margin {
        Some(Margin { mark: Some(Mark::Comment(mark)), is_block: false }) => symbols.cell(mark),
        _ => None,
    };
    lines.comments.margin = margin;
    let found = lines.look(|lines| {
        let mut above: Option<(TextLine, Sense)> = None;
        while (above.is_some() || lines.cursor().offset < SAMPLE_BYTES)
            && let Some(line) = lines.next_filled()?
        {
            let sense = Sense::of(&line, symbols);
            if line.is_unmarked || sense.is_text() {
                above = None;
            } else if let Some((first, first_sense)) = above.filter(|_| !sense.opens_list) {
                // In `# 3` above `# . .`, the second `#` is a cell.
                let is_cell = mark_as_cell.is_some_and(|(_, own)| sense.is_row_of(own));
                return Ok((!is_cell || first_sense.heads(sense)).then_some(first));
            } else if sense.opens_list || sense.is_whole_board() && sense.size.is_none() {
                return Ok(Some(line));
            } else {
                above = Some((line, sense));
            }
        }
        Ok(None)
    });
    lines.comments.margin = None;
    found.ok().flatten()
}
