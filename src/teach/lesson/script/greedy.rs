//! Why greedy is not enough, and what an augmenting path does about it.

use super::Script;
use crate::base::messages::messages;
use crate::board::{Cell, Piece};
use crate::teach::graph::{EdgeId, flipped};
use crate::teach::lesson::step::{Figure, Question, Step, joined};

impl Script<'_> {
    /// `asks` adds the question of which piece must move, if one must.
    pub(crate) fn greedy(&self, asks: bool) -> Vec<Step> {
        let (piece, placement) = (self.piece, self.greedy_placement());
        let (count, free) = (placement.len(), Greedy::Free { piece });
        let run = Step::saying("greedy", Figure::Placement, &Greedy::Run { count, piece });
        let Some(path) = self.graph.augmenting_path(&placement) else {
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

    pub(crate) fn greedy_placement(&self) -> Vec<EdgeId> {
        self.graph.greedy(0..self.graph.edges.len())
    }
}

messages!(
    Greedy {
        Run { count: usize, piece: Piece } =>
            "Try greedy: take each safe cell in reading order, and never undo. It stops at {count} \
             {piece}{count:|s}. A placement with no safe cell left is called maximal.",
            "그리디로 해 봅시다. 칸을 차례로 보며 안전하면 놓고, 되돌리지는 않습니다. {piece} \
             {count}개에서 멈춥니다. 이렇게 더 놓을 칸이 없는 배치를 극대(maximal)라고 합니다.";
        Free { piece: Piece } => "A node with no {piece} is called free.",
            "{piece}{piece:이|가} 없는 정점을 빈 정점이라고 합니다.";
        Stuck { start: String, end: String } =>
            "This path joins the free nodes {start} and {end}, and its edges are empty and taken \
             by turns. It shows that maximal is not maximum.",
            "이 경로는 빈 정점 {start}{start:과|와} {end}{end:을|를} 잇고, 고르지 않은 간선과 고른 \
             간선이 번갈아 나옵니다. 극대라고 해서 최대인 것은 아니라는 증거입니다.";
        Flip { taken: usize, put: usize, total: usize, piece: Piece } =>
            "Flip the path, so that empty and taken edges swap: take {taken} {piece}{taken:|s} \
             away and put {put} down, which makes {total}. That is how every augmenting path \
             works, and a matching is maximum exactly when it has none.",
            "경로를 뒤집어 고른 간선과 고르지 않은 간선을 맞바꿉니다. {piece} {taken}개를 치우고 \
             {put}개를 놓으면 모두 {total}개입니다. 증가 경로는 모두 이런 꼴이며, 증가 경로가 없는 \
             매칭이 곧 최대 매칭입니다.";
        Lucky =>
            "Here maximal happens to be maximum, but greedy can't know that. If the first cell \
             attacks two cells that don't attack each other, greedy may get 1 where 2 fit.",
            "이 판에서는 운 좋게 극대가 최대와 같지만, 그리디는 그 사실을 알 수 없습니다. 첫 칸이 서로 \
             공격하지 않는 두 칸을 모두 공격한다면, 2개를 놓을 자리에 1개만 놓게 될 수 있습니다.";
        Remedy { piece: Piece } =>
            "The remedy is an augmenting path: it joins two free nodes by edges that are empty and \
             taken by turns. Flip the path, so that empty and taken edges swap, and you gain one \
             {piece}.",
            "해결책은 증가 경로입니다. 빈 정점 둘을 잇고, 고르지 않은 간선과 고른 간선이 번갈아 \
             나옵니다. 경로를 뒤집어 고른 간선과 고르지 않은 간선을 맞바꾸면 {piece}{piece:이|가} 하나 \
             늘어납니다.";
        AskMover { piece: Piece, cell: Cell } =>
            "Your turn: we want one more {piece}, on {cell}. Which {piece} must move to make room?",
            "직접 찾아보세요. {cell} 칸에 {piece}{piece:을|를} 하나 더 놓으려고 합니다. 어느 \
             {piece}{piece:이|가} 비켜야 할까요?";
    }
);
