//! Whether a whole file stands inside a comment, as a board copied out of a program does.

use super::sense::Sense;
use crate::formats::read::error::ReadError;
use crate::formats::read::symbols::{Alphabet, Symbols};
use crate::formats::read::text::{LineReader, Margin, TextLine, is_space};

/// How far to look for a board outside the comments. One that comes later is refused.
const LOOKAHEAD_BYTES: u64 = 128 << 10;

/// The margin to read behind: none if there is a board outside the comments.
pub(in crate::formats::read) fn margin(
    lines: &mut LineReader<'_>,
    symbols: &Symbols,
) -> Result<Option<Margin>, ReadError> {
    let open_board = first_board(lines, symbols, None);
    let last_line = open_board.as_ref().map_or(u64::MAX, |line| line.number);
    let mut margins = Vec::new();
    lines.look(|lines| {
        while lines.cursor().offset < LOOKAHEAD_BYTES
            && lines.cursor().line() <= last_line
            && let Some(line) = lines.next_as_written()?
        {
            let text = line.text.trim_start_matches(is_space);
            let mark = Margin::MARKS.into_iter().find(|mark| text.starts_with(mark));
            let is_block = text.starts_with("/*");
            let marks =
                if is_block { vec![Some("*"), None] } else { Vec::from_iter(mark.map(Some)) };
            let found = marks.into_iter().map(|mark| Margin { mark, is_block });
            margins.extend(found.filter(|margin| !margins.contains(margin)).collect::<Vec<_>>());
        }
        Ok(())
    })?;
    // `# 3` above `# . . #`: the rows only seem to be outside the comment.
    let seems_open = |margin: &Margin| {
        let is_marked = |line: &TextLine| {
            margin.mark.is_some_and(|mark| line.text.trim_start().starts_with(mark))
        };
        open_board.as_ref().is_none_or(is_marked)
    };
    let boards = margins.into_iter().filter(seems_open).filter_map(|margin| {
        first_board(lines, symbols, Some(margin)).map(|line| (line.number, margin))
    });
    Ok(boards.min_by_key(|(line, _)| *line).map(|(_, margin)| margin))
}

/// The first line of the first board behind `margin`. Any error is left for the real reading.
fn first_board(
    lines: &mut LineReader<'_>,
    symbols: &Symbols,
    margin: Option<Margin>,
) -> Option<TextLine> {
    let is_cell_mark = margin.is_some_and(|it| !it.is_block && matches!(it.mark, Some("#" | "*")));
    lines.set_margin(margin);
    let found = lines.look(|lines| {
        let mut above: Option<(TextLine, Sense)> = None;
        while (above.is_some() || lines.cursor().offset < LOOKAHEAD_BYTES)
            && let Some(line) = lines.next_filled()?
        {
            let sense = Sense::of(&line, symbols);
            if line.is_unmarked || sense.is_text() {
                above = None;
            } else if let Some((first, first_sense)) = above.filter(|_| !sense.opens_list) {
                // In `# 3` above `# . .`, the second `#` is a cell.
                let is_cell = is_cell_mark
                    && sense.is_row_of(Alphabet::Characters)
                    && !first_sense.heads(sense);
                return Ok((!is_cell).then_some(first));
            } else if sense.opens_list || sense.is_whole_board() && sense.size.is_none() {
                return Ok(Some(line));
            } else {
                above = Some((line, sense));
            }
        }
        Ok(None)
    });
    lines.set_margin(None);
    found.ok().flatten()
}
