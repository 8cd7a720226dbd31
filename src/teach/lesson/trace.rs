//! What the real Hopcroft–Karp loop does on a graph, from the empty matching on.

use crate::matching::by_hand::alternating;
use crate::matching::hopcroft_karp::{Event, maximize};
use crate::matching::store::Sparse;
use crate::matching::{Mates, Vertex};
use crate::teach::graph::{EdgeId, Graph, NodeId};

pub(crate) struct Trace {
    /// The last one is the search that finds no path.
    pub(super) phases: Vec<Phase>,
    pub(super) cover: Vec<NodeId>,
    /// The moves of all the searches.
    pub(super) moves: u64,
}

#[derive(Default)]
pub(crate) struct Phase {
    pub(super) free: Vec<NodeId>,
    /// For each step to the right, the edges by which new nodes were reached.
    pub(super) reached: Vec<Vec<EdgeId>>,
    pub(super) paths: Vec<Path>,
}

pub(crate) struct Path {
    /// From the free left end on: an edge to put, one to take, and so on.
    pub(super) edges: Vec<EdgeId>,
    /// The nodes that the search backed out of since the path before.
    pub(super) dead_ends: Vec<NodeId>,
}

impl Trace {
    pub(super) fn new(graph: &Graph) -> Self {
        let lefts = graph.left_len();
        let sides = (lefts as u32, (graph.nodes.len() - lefts) as u32);
        let edges =
            graph.edges.iter().map(|edge| (edge.left as Vertex, (edge.right - lefts) as Vertex));
        let store = Sparse::new(sides.0, sides.1, edges.collect());
        let edge = |left: Vertex, right: Vertex| {
            graph.edge_between(left as NodeId, lefts + right as NodeId)
        };

        let (mut phases, mut dead_ends, mut moves) = (Vec::<Phase>::new(), Vec::new(), 0);
        let cover = maximize(&store, &mut Mates::new(sides.0, sides.1), |event| {
            if matches!(event, Event::SearchStarted { .. }) {
                phases.push(Phase::default());
                dead_ends.clear();
            }
            let phase = phases.last_mut().expect("a search has started");
            match event {
                Event::SearchStarted { free } => {
                    phase.free.extend(free.iter().map(|&left| left as NodeId));
                }
                Event::Reached { layer, left, right } => {
                    phase.reached.resize_with(layer as usize + 1, Vec::new);
                    phase.reached[layer as usize].push(edge(left, right));
                }
                Event::Advanced { .. } => {}
                Event::Retreated { left } => dead_ends.push(left as NodeId),
                Event::Flipped { path } => {
                    let edges = alternating(path).map(|(left, right)| edge(left, right)).collect();
                    phase.paths.push(Path { edges, dead_ends: std::mem::take(&mut dead_ends) });
                }
            }
            moves +=
                u64::from(!matches!(event, Event::SearchStarted { .. } | Event::Flipped { .. }));
        });
        let rights = cover.right.iter().map(|&right| lefts + right as NodeId);
        Self {
            phases,
            cover: cover.left.iter().map(|&left| left as NodeId).chain(rights).collect(),
            moves,
        }
    }
}
