//! Why greedy is not enough, and what an augmenting path does about it.

use super::Script;
use crate::lesson::graph::EdgeId;
use crate::lesson::step::{Figure, Question, Step, flipped, joined};
use crate::lesson::trace::shortest_path;
use crate::messages::catalog::lesson::Greedy;
use crate::solve::greedy;

impl Script<'_> {
    /// `asks` adds the question of which piece must move, if one must.
    pub(in crate::lesson) fn greedy(&self, asks: bool) -> Vec<Step> {
        let (piece, placement) = (self.piece, self.greedy_placement());
        let (count, free) = (placement.len(), Greedy::Free { piece });
        let run = Step::saying("greedy", Figure::Placement, &Greedy::Run { count, piece });
        let Some(path) = self.augmenting_path(&placement) else {
            let lucky = Step::saying("greedy-lucky", Figure::Graph, &Greedy::Lucky);
            let remedy = joined(&[&free, &Greedy::Remedy { piece }]);
            let remedy = Step::saying("greedy-remedy", Figure::Graph, &remedy);
            return [run, lucky, remedy].map(|step| step.placing(&placement)).into();
        };
        let stuck = self.step("greedy-path", Figure::Path, |name| {
            let [start, end] = self.ends_of(&path).map(|node| name.node(node));
            joined(&[&free, &Greedy::Stuck { start, end }])
        });
        let taken = path.len() / 2;
        let flip = Greedy::Flip { taken, put: taken + 1, total: count + 1, piece };
        let flip = Step::saying("greedy-flip", Figure::Placement, &flip);

        let mut steps = vec![run.placing(&placement)];
        steps.extend(asks.then(|| self.ask_mover(&placement, &path)));
        steps.push(Step { path: path.clone(), ..stuck.placing(&placement) });
        steps.push(Step { placement: flipped(&placement, &path), path, ..flip });
        steps
    }

    /// The path starts at a free left node, so only its second edge attacks its first.
    pub(super) fn ask_mover(&self, placement: &[EdgeId], path: &[EdgeId]) -> Step {
        let ask = self.step("ask-mover", Figure::Placement, |name| Greedy::AskMover {
            piece: self.piece,
            cell: name.cell_of(path[0]),
        });
        let ask = ask.placing(placement).asking(Question::Mover { edge: path[1] });
        Step { focus: Some(path[0]), ..ask }
    }

    /// The free nodes that an augmenting path joins.
    pub(super) fn ends_of(&self, path: &[EdgeId]) -> [usize; 2] {
        [self.graph.edges[path[0]].left, self.graph.edges[path[path.len() - 1]].right]
    }

    pub(super) fn augmenting_path(&self, placement: &[EdgeId]) -> Option<Vec<EdgeId>> {
        shortest_path(self.graph, placement, self.board.has_walls())
    }

    pub(super) fn greedy_placement(&self) -> Vec<EdgeId> {
        let edges = &self.graph.edges;
        greedy(0..edges.len(), |id| [edges[id].left, edges[id].right])
    }
}
