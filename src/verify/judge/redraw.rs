//! Draws the attacks of a board again on a smaller one. Cropping can't: it keeps distances.

use crate::board::{Board, Cell};
use crate::reduction::line_through;

const MAX_CELLS: u64 = 16;
const MAX_NODES: u32 = 200_000;
/// Drawings of each kind, for each size.
const DRAWINGS: usize = 6;

/// Sets of cells on a `side` × `side` board that share lines exactly as the allowed cells of
/// `board` do. Those that keep the reading order come first, since most programs depend on it.
pub(super) fn redrawn(board: &Board, side: u32) -> Vec<Vec<Cell>> {
    if board.allowed_count() > MAX_CELLS {
        return Vec::new();
    }
    let canvas =
        Board::from_fn(side, side, |_| true).expect("the side is small").with_piece(board.piece());
    let lines = |board: &Board| -> Vec<Crossing> {
        let starts =
            |cell| board.piece().line_kinds().map(|kind| line_through(board, cell, kind).start);
        board.allowed_cells().into_iter().map(starts).collect()
    };
    let (originals, places, cells) = (lines(board), lines(&canvas), canvas.allowed_cells());
    let searches = [true, false].into_iter().flat_map(|keeps_order| {
        let mut search = Search {
            originals: &originals,
            places: &places,
            keeps_order,
            nodes: 0,
            found: Vec::new(),
        };
        search.extend(&mut Vec::new());
        search.found
    });
    searches.map(|chosen| chosen.into_iter().map(|place| cells[place]).collect()).collect()
}

/// The two lines through a cell, each known by its first cell.
type Crossing = [Cell; 2];

struct Search<'a> {
    originals: &'a [Crossing],
    places: &'a [Crossing],
    keeps_order: bool,
    nodes: u32,
    found: Vec<Vec<usize>>,
}

impl Search<'_> {
    /// `chosen` holds the places of the first originals.
    fn extend(&mut self, chosen: &mut Vec<usize>) {
        let Some(&original) = self.originals.get(chosen.len()) else {
            return self.found.push(chosen.clone());
        };
        let shared = |one: Crossing, other: Crossing| [0, 1].map(|kind| one[kind] == other[kind]);
        let first = chosen.last().filter(|_| self.keeps_order).map_or(0, |last| last + 1);
        for place in first..self.places.len() {
            self.nodes += 1;
            if self.nodes > MAX_NODES || self.found.len() == DRAWINGS {
                return;
            }
            let mut earlier = chosen.iter().zip(self.originals);
            if earlier.all(|(&at, &before)| {
                shared(self.places[at], self.places[place]) == shared(before, original)
            }) {
                chosen.push(place);
                self.extend(chosen);
                chosen.pop();
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_spread_out_chain_is_drawn_on_three_by_three_in_the_same_order() {
        let board = Board::from_allowed(9, 9, [(1, 4), (4, 1), (5, 8)]).unwrap();
        assert_eq!(redrawn(&board, 2), Vec::<Vec<Cell>>::new());
        assert_eq!(redrawn(&board, 3)[0], [(0, 1), (1, 0), (1, 2)].map(Cell::from));
    }
}
