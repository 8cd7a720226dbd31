//! From the search that learners arrive with to the graph, drawn from the real backtrackers.

use super::Script;
use crate::backtrack::{Budget, Event, Options, cells};
use crate::board::Piece;
use crate::lesson::cost::{Amount, Leaves, MAX_CALLS};
use crate::lesson::graph::Graph;
use crate::lesson::squares;
use crate::lesson::step::{Figure, Question, Step, joined};
use crate::lesson::tree::Tree;
use crate::messages::Text;
use crate::messages::catalog::lesson::Backtracking;

/// For bishops and for rooks: a board on which the bound cuts, and one on which it never does.
const EXAMPLES: [[&str; 2]; 2] = [
    [".x.x/xxx./.x.x/x.xx", ".x.x./xxx.x/.x.x./x.x.x/.xxx."],
    ["..x/.../x..", "xx.xx/x.x.x/...../x..xx/xx.xx"],
];

impl Script<'_> {
    /// `all_calls` are those of one search of the whole board.
    pub(in crate::lesson) fn backtracking(&self, leaves: &Leaves, all_calls: Amount) -> Vec<Step> {
        let mut steps = self.first_descent();
        steps.extend(self.colors(leaves));
        steps.extend([self.cut(), self.no_cut()]);
        steps.extend(self.turn(all_calls).map(|step| Step { two_columns: true, ..step }));
        steps.into_iter().map(|step| Step { is_unnumbered: true, ..step }).collect()
    }

    /// Down to the first leaf, where call number n has decided n cells, and one step back.
    fn first_descent(&self) -> Vec<Step> {
        let (tree, edges) = (Tree::take_or_skip(self.graph), &self.graph.edges);
        let at = |call: usize, step: Step| Step {
            tree: tree.until(call),
            ..step.placing(&tree.calls[call].placement)
        };
        let leaf = &tree.calls[edges.len()].placement;
        let skipped = (0..edges.len()).find(|edge| !leaf.contains(edge));
        let taken = skipped.unwrap_or(edges.len()) - 1;

        let start =
            self.step("search", Figure::Tree, |name| Backtracking::Start { cell: name.cell_of(0) });
        let tables = self.step("search-tables", Figure::Search, |name| {
            let [one, other] = edges[taken].ends().map(|end| name.node(end));
            let tables = match self.piece {
                Piece::Bishop => Backtracking::DiagonalTables,
                Piece::Rook => Backtracking::RookTables,
            };
            joined(&[&tables, &Backtracking::Marks { cell: name.cell_of(taken), one, other }])
        });
        let mut steps = vec![at(1, start), at(taken + 1, tables)];

        if let Some(skipped) = skipped {
            let next = leaf.get(skipped).copied();
            if let Some(edge) = next {
                let ask = self.step("ask-next", Figure::Search, |name| Backtracking::AskNext {
                    cell: name.cell_of(taken),
                });
                let ask = Step { focus: Some(taken), ..ask.asking(Question::Next { edge }) };
                steps.push(at(skipped, ask));
            }
            let used = edges[..skipped].iter().find_map(|edge| edge.shared_with(&edges[skipped]));
            let skip = self.step("search-skip", Figure::Search, |name| {
                let (cell, line) = (name.cell_of(skipped), name.nodes(used.as_slice()));
                let next = next.map(|next| Backtracking::NextSafe { cell: name.cell_of(next) });
                let next = next.as_ref().map(Text::of).unwrap_or_default();
                joined(&[&Backtracking::Skip { cell, name: line }, &next])
            });
            steps.push(at(next.unwrap_or(skipped) + 1, skip));
        }

        let (count, last) = (leaf.len(), leaf[leaf.len() - 1]);
        let undo = self.step("search-undo", Figure::Search, |name| {
            let [one, other] = edges[last].ends().map(|end| name.node(end));
            Backtracking::Undo { count, piece: self.piece, cell: name.cell_of(last), one, other }
        });
        steps.push(at(edges.len() + 1, undo));
        steps
    }

    fn colors(&self, leaves: &Leaves) -> Vec<Step> {
        let [even, odd, product, sum] =
            [leaves.even, leaves.odd, leaves.product, leaves.sum].map(Amount::text);
        let size = match self.piece {
            Piece::Rook => Backtracking::RookSize { leaves: product },
            Piece::Bishop if leaves.product.is_lower_bound => Backtracking::HugeSum { product },
            Piece::Bishop => Backtracking::Sum { even, odd, product, sum },
        };
        let colors = Step::saying("search-colors", Figure::Colors, &Backtracking::Colors);
        let colors = (self.piece == Piece::Bishop).then(|| colors.placing(&[self.example()]));
        colors.into_iter().chain([Step::saying("search-leaves", Figure::Leaves, &size)]).collect()
    }

    fn cut(&self) -> Step {
        self.first_cut(self.graph, &Text::default()).unwrap_or_else(|| {
            let (graph, note) = (self.example_graph(0), Text::of(&Backtracking::OtherBoard));
            let step = self.first_cut(&graph, &note).expect("the example has a cut");
            Step { aside: Some(graph), placement: Vec::new(), ..step }
        })
    }

    fn first_cut(&self, graph: &Graph, note: &Text) -> Option<Step> {
        let is_split = self.piece == Piece::Bishop;
        let color = if is_split { Text::of(&Backtracking::OneColor) } else { Text::default() };
        graph.crossings_by_part().iter().find_map(|cells| {
            let tree = Tree::pruned(graph, cells);
            let index = tree.calls.iter().position(|call| call.cut.is_some())?;
            let (call, bound) = (&tree.calls[index], Backtracking::Bound { line: self.line });
            let (gain, best) = call.cut?;
            let cut = Backtracking::Cut { placed: call.placement.len(), gain, best };
            let step =
                Step::saying("search-cut", Figure::Tree, &joined(&[&bound, note, &color, &cut]));
            Some(Step { tree: tree.until(index), ..step.placing(&call.placement) })
        })
    }

    fn no_cut(&self) -> Step {
        let graph = self.example_graph(1);
        let tree = Tree::pruned(&graph, &graph.crossings());
        let calls = tree.calls.len();
        let step = Step::saying("search-no-cut", Figure::Tree, &Backtracking::NoCut { calls });
        Step { tree: tree.until(calls - 1), aside: Some(graph), ..step }
    }

    fn example_graph(&self, index: usize) -> Graph {
        let board = squares::parse(EXAMPLES[self.piece as usize][index]).expect("it is a board");
        Graph::new(&board.with_piece(self.piece))
    }

    fn turn(&self, all_calls: Amount) -> [Step; 2] {
        // The first leaf is the placement of greedy.
        let (piece, leaf) = (self.piece, self.greedy_placement());
        let path = self.augmenting_path(&leaf).unwrap_or_default();
        let (figure, caption) = if path.is_empty() {
            (Figure::Graph, Backtracking::NothingToRepair { calls: all_calls.text(), piece })
        } else {
            let calls = self.calls_to_beat(leaf.len()).text();
            (Figure::Repair, Backtracking::Repair { count: leaf.len(), piece, calls })
        };
        [
            Step::saying("search-graph", Figure::Graph, &Backtracking::Turn).placing(&leaf),
            Step { path, ..Step::saying("search-repair", figure, &caption).placing(&leaf) },
        ]
    }

    /// The calls after the first leaf, until the search has placed more than `count` pieces.
    fn calls_to_beat(&self, count: usize) -> Amount {
        let to_first_leaf = self.graph.edges.len() as u64 + 1;
        let mut budget = Budget::new(Options::new().node_budget(to_first_leaf + MAX_CALLS));
        let (mut calls, mut found) = (0, None);
        let _ = cells::search(&self.graph.crossings(), &mut budget, |event| {
            calls += 1;
            if matches!(event, Event::Called { placed, .. } if placed.len() > count) {
                found.get_or_insert(calls - to_first_leaf);
            }
        });
        found.map_or(Amount::at_least(MAX_CALLS), Amount::counted)
    }
}
