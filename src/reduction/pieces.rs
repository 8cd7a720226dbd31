//! A placement between walls and its cover, as bits. Walking to the ends of each line of the cover
//! would take a step for each cell, so they are all found together, 64 cells a step.

use super::behind::{Way, erase_behind};
use crate::base::bits::{self, BitMatrix};
use crate::board::{Board, Cell, Line, LineKind};

/// Those whose left line is in the cover, and those whose right line is.
pub(crate) struct Pieces(pub(crate) [BitMatrix; 2]);

impl Pieces {
    pub(crate) fn count(&self) -> usize {
        self.0.iter().map(BitMatrix::count_ones).sum::<u64>() as usize
    }

    /// In reading order.
    pub(crate) fn placement(&self) -> Vec<Cell> {
        let (mut all, mut cells) = (self.0[0].clone(), Vec::with_capacity(self.count()));
        all.toggle(&self.0[1]);
        all.ones().for_each(|cell| cells.push(cell.into()));
        cells
    }

    pub(crate) fn cover(&self, board: &Board) -> Vec<Line> {
        let walls = board.walls().expect("only a board with walls is peeled");
        let mut cover = Vec::with_capacity(self.count());
        for (pieces, kind) in self.0.iter().zip(board.piece().line_kinds()) {
            let mut off_the_lines = pieces.clone().inverted();
            erase_behind(&mut off_the_lines, pieces, walls, kind, &[Way::Forth, Way::Back]);
            push_lines(&off_the_lines.inverted(), kind, &mut cover);
        }
        cover
    }
}

/// Appends each unbroken run of `cells` in the direction of `kind`.
fn push_lines(cells: &BitMatrix, kind: LineKind, lines: &mut Vec<Line>) {
    let ((down, across), rows) = (kind.step(), cells.rows());
    // Where the latest line on each diagonal or column starts, or each line of this row.
    let mut starts = vec![Cell::new(0, 0); (2 * rows + cells.cols()) as usize];
    let mut beside = bits::zeros(cells.cols());
    for row in 0..rows {
        // First the cells that have none before them, and then those that have none after them.
        for way in [-1, 1] {
            beside.fill(0);
            if let Some(next) = row.checked_add_signed(way * down).filter(|&next| next < rows) {
                bits::copy_from(cells.row(next), (way * across).into(), &mut beside);
            }
            let mut found = 0;
            for (word, (cells, beside)) in (0..).zip(cells.row(row).iter().zip(&beside)) {
                for cell in bits::ones(cells & !beside).map(|bit| Cell::new(row, word * 64 + bit)) {
                    let line = (cell.col + rows).wrapping_add_signed(-across * row.cast_signed());
                    let start = &mut starts[if down == 0 { found } else { line as usize }];
                    match way {
                        -1 => *start = cell,
                        _ => lines.push(Line { start: *start, end: cell, kind }),
                    }
                    found += 1;
                }
            }
        }
    }
}
