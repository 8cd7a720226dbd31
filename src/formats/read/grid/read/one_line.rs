//! A whole board on one line: `N` and exactly N² cells, as `cin` would take it.

use super::sheet::Sheet;
use crate::board::Board;
use crate::board::limits::MAX_GRID_SIDE;
use crate::formats::read::grid::row::Row;
use crate::formats::read::text::{Field, LineReader};
use crate::formats::read::{Alphabets, Fault, Result, Symbols};

pub(super) fn read(lines: &mut LineReader<'_>, symbols: &Symbols) -> Result<Board> {
    let mut line = lines.next_filled()?.expect("the form was told from this line");
    let mut fields = Field::whole(&line).split();
    let side = fields.remove(0).side(&line, MAX_GRID_SIDE)?;
    let needed = u64::from(side).pow(2);
    let mut sheet = Sheet::new(side);
    let (mut count, mut alphabets, mut row) = (0, Alphabets::ANY, Vec::new());
    loop {
        let cells = Row::of_cells(fields.into_iter(), symbols, alphabets)
            .map_err(|misfit| misfit.in_line(&line, symbols))?;
        alphabets = cells.alphabets;
        for square in cells.squares {
            count += 1;
            row.push(square);
            if row.len() == side as usize {
                sheet.push(&row).map_err(|error| error.on_line(line.number))?;
                row.clear();
            }
        }
        if !line.is_cut || lines.peek()?.is_none_or(|next| next.number != line.number) {
            break;
        }
        line = lines.next_filled()?.expect("a line that was peeked at");
        fields = Field::whole(&line).split();
    }
    if count != needed {
        let fault = Fault::OneLine { side, needed, found: count };
        return Err(fault.at(&line, Field::whole(&line).end()).with_legend(symbols, alphabets));
    }
    Ok(sheet.into_board())
}
