//! The reduction from boards to bipartite graphs.
//!
//! Read [`textbook`] first: it is the whole idea, in one short function. The other files build
//! the same graph faster and in less memory, and are tested against it. [`Part`] numbers the lines
//! by arithmetic, and [`reduce`] puts the graph into the store that suits the board.

mod behind;
mod dense;
mod listed;
mod numbered;
mod numbering;
mod part;
mod peel;
mod pieces;
mod plan;
mod textbook;
mod tiles;
mod walls;

#[cfg(test)]
mod tests;

use std::num::NonZeroUsize;
use std::ops::Range;

pub(crate) use listed::Listed;
pub(crate) use numbered::{Lines, numbered_graph};
pub(crate) use numbering::Numbering;
pub(crate) use part::Part;
pub(crate) use pieces::Pieces;
pub use plan::TooManyEdges;
pub(crate) use plan::{ensure_room_to_solve, vertex_bound};
pub use textbook::diagonal_graph;
pub(crate) use textbook::line_through;

use crate::base::threads;
use crate::board::{Board, Layout};
use crate::matching::Vertex;
use crate::matching::store::{Groups, Intervals, Sparse, Store};
use plan::{StoreKind, StorePlan};

/// Below this, starting a thread costs about as much as it saves.
const MIN_ALLOWED_FOR_THREADS: u64 = 20_000;

/// Work to do on the graph of a part, whichever store holds it.
pub(crate) trait Job {
    type Output;

    fn run(self, graph: &impl Store, lines: &Numbering) -> Self::Output;
}

/// The result of `job` on each part of the board, with a thread for each color where that pays.
pub(crate) fn reduce_each<J>(board: &Board, asked: Option<NonZeroUsize>, job: J) -> Vec<J::Output>
where
    J: Job<Output: Send> + Copy + Sync,
{
    let (threads, parts) = (threads_for(board, asked), Part::all_of(board));
    let for_each = (threads / parts.len()).max(1);
    threads::map(threads, parts, |part| reduce(board, part, for_each, job))
}

pub(crate) fn threads_for(board: &Board, asked: Option<NonZeroUsize>) -> usize {
    if board.allowed_count() < MIN_ALLOWED_FOR_THREADS { 1 } else { threads::count(asked) }
}

/// Builds the graph of one part of the board, and does `job` on it.
pub(crate) fn reduce<J: Job>(board: &Board, part: Part, threads: usize, job: J) -> J::Output {
    let all_lines = Numbering::of_all_lines(part);
    match (StorePlan::new(board).store, board.layout()) {
        (StoreKind::Groups, _) => {
            let (lists, lines) = tiles::lists(board, part, threads);
            job.run(&Groups(lists.each_ref()), &lines)
        }
        (StoreKind::Sparse, _) => {
            let Listed { graph, lines } = Listed::new(board, part);
            job.run(&graph, &lines)
        }
        (StoreKind::BitRows, _) if board.has_walls() => {
            let (graph, lines) = walls::bit_rows(board, part);
            job.run(&graph, &lines)
        }
        (StoreKind::BitRows, Layout::Grid(allowed)) => {
            job.run(&dense::bit_rows(allowed, part), &all_lines)
        }
        (StoreKind::BitRows, _) => unreachable!("a long list has become a grid"),
        (StoreKind::Intervals, _) => job.run(&intervals(board, part), &all_lines),
    }
}

/// A line crosses an interval of the other lines, and each forbidden cell is a hole in it.
fn intervals(board: &Board, part: Part) -> Intervals<impl Fn(Vertex) -> Range<Vertex>> {
    let mut holes = Vec::with_capacity((board.area() - board.allowed_count()) as usize);
    board.for_each_forbidden(part.color, |cell| holes.push(part.edge(cell)));
    Intervals::new(
        move |left| part.crossed_by(left),
        Sparse::from_distinct(part.left_len(), part.right_len(), holes.iter().copied()),
    )
}
