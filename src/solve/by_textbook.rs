//! The textbook's way: the whole graph, and Hopcroft–Karp from the empty matching.

use std::time::{Duration, Instant};

use super::{MAX_PLAIN_EDGES, Method, Proof, SolveError};
use crate::backtrack::Unfinished;
use crate::board::Board;
use crate::matching::Mates;
use crate::matching::hopcroft_karp::run_phase;
use crate::matching::store::Store;
use crate::reduction::numbered_graph;

pub(super) fn solve(board: &Board, budget: Duration) -> Result<Proof, SolveError> {
    let unfinished = |why| SolveError::Unfinished(Method::HopcroftKarp, why);
    Unfinished::unless_within(board.allowed_count(), MAX_PLAIN_EDGES, Unfinished::ALLOWED_CELLS)
        .map_err(unfinished)?;
    let started = Instant::now();
    let (lines, edges) =
        numbered_graph(board).map_err(|error| SolveError::OutOfMemory(error.memory))?;
    let graph = lines.joined_by(edges);
    let mut mates = Mates::new(graph.left_len(), graph.right_len());
    let cover = loop {
        if started.elapsed() >= budget {
            return Err(unfinished(Unfinished::GaveUp { nodes: None }));
        }
        if let Some(cover) = run_phase(&graph, &mut mates, &mut |_| {}) {
            break cover;
        }
    };
    let lefts = cover.left.iter().map(|&left| lines.0[0][left as usize]);
    let rights = cover.right.iter().map(|&right| lines.0[1][right as usize]);
    let placement = mates.edges().map(|edge| lines.cell(edge)).collect();
    Ok(Proof { placement, cover: lefts.chain(rights).collect() })
}
