//! One board of a worksheet, with everything that its questions and its answers need.

use petgraph::graph::UnGraph;
use petgraph::visit::EdgeRef;

use crate::board::{Board, Cell, Line, LineKind, Piece};
use crate::generate::Random;
use crate::messages::catalog::worksheet::Unfit;
use crate::reduction::{diagonal_graph, line_through};
use crate::solve::{self, Improvement, improve};

/// Past this side, a diagonal's circle is too small to write a number in.
pub(crate) const MAX_SIDE: u32 = 10;
/// The nodes that fit side by side across a page.
const MAX_LINES: usize = 26;
/// The orders of the cells that greedy is tried in, when it is right in reading order.
const GREEDY_ORDERS: usize = 200;

pub(crate) struct Exercise {
    pub(super) board: Board,
    /// The lines that hold an allowed cell: those of the left side, then those of the right.
    pub(super) lines: [Vec<Line>; 2],
    /// A placement to which no piece can be added.
    pub(super) greedy: Vec<Cell>,
    /// The augmenting paths that lead from `greedy` to `best`, in order.
    pub(super) paths: Vec<Improvement>,
    pub(super) best: Vec<Cell>,
}

impl Exercise {
    /// Greedy takes the cells in reading order, or else in an order that makes it fail.
    pub(crate) fn new(board: Board) -> Result<Self, Unfit> {
        let graph = fitting_graph(&board)?;
        let (cells, mut random) = (graph.edge_count() as u32, Random::new(0));
        let shuffled = std::iter::repeat_with(|| random.permutation(cells)).take(GREEDY_ORDERS);
        let in_reading_order = greedy(&graph, 0..cells);
        let failing = std::iter::once(in_reading_order.clone())
            .chain(shuffled.map(|order| greedy(&graph, order)))
            .find(|placement| improve(&board, placement).is_some());
        Ok(Self::from_greedy(board, &graph, failing.unwrap_or(in_reading_order)))
    }

    /// `None` unless greedy fails in reading order, and the board fits a page.
    pub(super) fn where_greedy_fails(board: Board) -> Option<Self> {
        let graph = fitting_graph(&board).ok()?;
        let greedy = greedy(&graph, 0..graph.edge_count() as u32);
        Some(Self::from_greedy(board, &graph, greedy)).filter(Self::greedy_fails)
    }

    fn from_greedy(board: Board, graph: &UnGraph<Line, Cell>, greedy: Vec<Cell>) -> Self {
        let (mut best, mut paths) = (greedy.clone(), Vec::new());
        while let Some(path) = improve(&board, &best) {
            best.retain(|cell| !path.take.contains(cell));
            best.extend(&path.put);
            paths.push(path);
        }
        let lines = board.piece().line_kinds().map(|kind| {
            let mut lines = lines_of(graph, kind);
            // The two colors stand apart, so that no edge of one crosses an edge of the other.
            let color = |line: &Line| (board.piece() == Piece::Bishop).then(|| line.start.color());
            lines.sort_by_key(|line| (color(line), kind.number(line.start), line.start));
            lines
        });
        Self { board, lines, greedy, paths, best }
    }

    pub(crate) fn greedy_fails(&self) -> bool {
        !self.paths.is_empty()
    }

    /// One long augmenting path is harder to find than several short ones.
    pub(super) fn difficulty(&self) -> usize {
        self.paths.iter().map(|path| path.put.len().pow(2)).sum()
    }

    /// Whether all the lines of one side are a smallest cover, which leaves nothing to discover.
    pub(super) fn has_obvious_cover(&self) -> bool {
        self.lines.iter().any(|lines| lines.len() == self.best.len())
    }

    /// The two ends of a cell's edge.
    pub(super) fn ends(&self, cell: Cell) -> [Line; 2] {
        self.board.piece().line_kinds().map(|kind| line_through(&self.board, cell, kind))
    }

    /// A line's number, with a letter if walls cut its diagonal into several.
    pub(super) fn number(&self, line: Line) -> String {
        self.name(line).split_off(1)
    }

    pub(super) fn name(&self, line: Line) -> String {
        let position = |line: &Line| (line.kind, line.kind.number(line.start));
        let lines = self.lines.iter().flatten().copied();
        line.name_among(
            &lines.filter(|other| position(other) == position(&line)).collect::<Vec<_>>(),
        )
    }
}

fn fitting_graph(board: &Board) -> Result<UnGraph<Line, Cell>, Unfit> {
    let (rows, cols) = (board.rows(), board.cols());
    if rows.max(cols) > MAX_SIDE {
        return Err(Unfit::TooLarge { rows, cols, limit: MAX_SIDE });
    }
    let graph = diagonal_graph(board).expect("the board is small");
    let [left, right] = board.piece().line_kinds().map(|kind| lines_of(&graph, kind).len());
    match left.max(right) {
        lines if lines > MAX_LINES => Err(Unfit::TooManyLines { lines, limit: MAX_LINES }),
        _ => Ok(graph),
    }
}

fn lines_of(graph: &UnGraph<Line, Cell>, kind: LineKind) -> Vec<Line> {
    graph.node_weights().copied().filter(|line| line.kind == kind).collect()
}

/// Goes through the edges with these indices, and takes each whose two nodes are still free.
fn greedy(graph: &UnGraph<Line, Cell>, order: impl IntoIterator<Item = u32>) -> Vec<Cell> {
    let edges: Vec<_> = graph.edge_references().collect();
    let order = order.into_iter().map(|index| edges[index as usize]);
    let taken = solve::greedy(order, |edge| [edge.source(), edge.target()]);
    taken.iter().map(|edge| *edge.weight()).collect()
}
