//! The work of each method: on the learner's board, and on random boards of growing size.

mod amount;
mod tree_size;

use std::sync::LazyLock;

use serde::Serialize;

pub(crate) use self::amount::{Amount, with_commas};
use self::tree_size::Levels;
use super::trace::Trace;
use crate::backtrack::{Budget, Options, Unfinished, pruned};
use crate::base::messages::{Text, messages};
use crate::board::Piece;
use crate::formats::generate::{Family, FileFormat, Recipe};
use crate::teach::graph::Graph;

/// The calls after which a search that has to be run is stopped.
pub(crate) const MAX_CALLS: u64 = 100_000;

/// The chart shows the median of the boards `gen half --size N --seed S`, for S from 1 to this.
pub(crate) const SEEDS: u64 = 5;
const SIZES: [u32; 10] = [4, 8, 12, 16, 24, 32, 40, 48, 56, 64];
/// Counting the trees of the plain searches takes time 2^N.
const MAX_PLAIN_SIZE: u32 = 16;

#[derive(Debug, Serialize)]
pub(crate) struct Cost {
    #[serde(skip)]
    pub(crate) kind: CostedMethod,
    id: &'static str,
    pub(crate) method: Text,
    pub(crate) work: Amount,
}

/// The leaves of the tree that takes or skips each cell: one for each placement.
#[derive(Debug, Serialize)]
pub(crate) struct Leaves {
    pub(crate) even: Amount,
    pub(crate) odd: Amount,
    /// Of one search of the whole board.
    pub(crate) product: Amount,
    /// Of a search for each color.
    pub(crate) sum: Amount,
}

#[derive(Debug, Serialize)]
pub(crate) struct Curve {
    id: &'static str,
    method: Text,
    pub(crate) points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Point {
    pub(crate) size: u32,
    pub(crate) work: Amount,
}

const METHODS: [(CostedMethod, &str); 4] = [
    (CostedMethod::Whole, "whole"),
    (CostedMethod::Split, "split"),
    (CostedMethod::Pruned, "pruned"),
    (CostedMethod::Matching, "matching"),
];

/// The work of each method that can run on this board.
pub(crate) fn measure(graph: &Graph, piece: Piece, trace: &Trace) -> (Vec<Cost>, Leaves) {
    let (whole, split, leaves) = plain_searches(graph);
    let works = [
        Some(whole),
        (piece == Piece::Bishop).then_some(split),
        pruned_search(graph, piece),
        Some(Amount::counted(trace.moves)),
    ];
    let costs = METHODS.into_iter().zip(works).filter_map(|((kind, id), work)| {
        Some(Cost { kind, id, method: Text::of(&kind), work: work? })
    });
    (costs.collect(), leaves)
}

/// A curve for each method, in the order of [`METHODS`].
pub(crate) fn growth() -> &'static [Curve; 4] {
    static CURVES: LazyLock<[Curve; 4]> = LazyLock::new(|| {
        let mut curves =
            METHODS.map(|(kind, id)| Curve { id, method: Text::of(&kind), points: Vec::new() });
        for size in SIZES {
            let boards: Vec<_> = (1..=SEEDS).map(|seed| work_on_random_board(size, seed)).collect();
            for (method, curve) in curves.iter_mut().enumerate() {
                let mut works: Vec<_> = boards.iter().filter_map(|works| works[method]).collect();
                works.sort_unstable();
                curve.points.extend(works.get(works.len() / 2).map(|&work| Point { size, work }));
            }
        }
        curves
    });
    &CURVES
}

fn work_on_random_board(size: u32, seed: u64) -> [Option<Amount>; 4] {
    let recipe = Recipe {
        family: Family::Half,
        rows: size,
        cols: size,
        density: None,
        holes: None,
        wall_share: None,
        seed,
        format: FileFormat::Grid,
    };
    let graph = Graph::new(&recipe.board(0.0).expect("the board is small"));
    let plain = (size <= MAX_PLAIN_SIZE).then(|| plain_searches(&graph));
    let (whole, split) = plain.map(|(whole, split, _)| (whole, split)).unzip();
    let pruned = pruned_search(&graph, Piece::Bishop);
    [whole, split, pruned, Some(Amount::counted(Trace::new(&graph).moves))]
}

/// The calls without the color split and with it, and the leaves.
fn plain_searches(graph: &Graph) -> (Amount, Amount, Leaves) {
    let trees = graph.crossings_by_part().map(|cells| Levels::count(&cells));
    let parts = graph.edges.iter().map(|edge| graph.nodes[edge.left].part);
    let whole = Levels::interleaved(&trees, parts);
    let [even, odd] = &trees;
    let leaves = Leaves {
        even: Amount::counted(even.leaves()),
        odd: Amount::counted(odd.leaves()),
        product: Amount::counted(whole.leaves()),
        sum: Amount::counted(even.leaves().saturating_add(odd.leaves())),
    };
    let split = even.calls().saturating_add(odd.calls());
    (Amount::counted(whole.calls()), Amount::counted(split), leaves)
}

/// `None` if walls make more lines than its masks hold.
fn pruned_search(graph: &Graph, piece: Piece) -> Option<Amount> {
    let mut budget = Budget::new(Options::new().node_budget(MAX_CALLS));
    let parts = if piece == Piece::Bishop { 2 } else { 1 };
    for cells in &graph.crossings_by_part()[..parts] {
        match pruned::search(cells, &mut budget, |_| {}) {
            Ok(_) => {}
            Err(Unfinished::GaveUp { .. }) => return Some(Amount::at_least(MAX_CALLS)),
            Err(_) => return None,
        }
    }
    Some(Amount::counted(budget.nodes()))
}

messages!(
    /// A way to solve a board.
    #[derive(Copy, Eq)]
    CostedMethod {
        Whole => "Backtracking, whole board", "백트래킹: 판 전체";
        Split => "Backtracking, each color apart", "백트래킹: 색을 나눠서";
        Pruned => "Backtracking, with pruning too", "백트래킹: 가지치기까지";
        Matching => "Hopcroft–Karp", "호프크로프트–카프";
    }
);
