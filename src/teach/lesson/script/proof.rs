//! The proof that the last search of a trace leaves behind.

use super::{LineNoun, Script, line_noun};
use crate::base::messages::messages;
use crate::board::{Board, Piece};
use crate::teach::graph::EdgeId;
use crate::teach::lesson::step::{Figure, Question, Step};
use crate::teach::lesson::trace::Trace;

// The lines of the pseudocode.
const STOP: Option<u8> = Some(4);
const COVER: Option<u8> = Some(8);
/// The most lines of the cover that the learner is asked to find.
const ASKED: usize = 3;

pub(crate) fn conclusion(board: &Board, count: usize, figure: Figure) -> Step {
    let (line, piece) = (line_noun(board), board.piece());
    Step::saying("proof", figure, &Proof::Conclusion { count, line, piece, more: count + 1 })
}

impl Script<'_> {
    pub(crate) fn proof(&self, trace: &Trace, best: &[EdgeId]) -> Vec<Step> {
        let last = trace.phases.last().expect("there is always a last search");
        let searched = |step| self.searched(step, last, best, last.reached.len());
        let picked = |step| Step { code: COVER, cover: trace.cover.clone(), ..step };
        let search = self.step("last-search", Figure::Graph, |name| match &last.free[..] {
            [] => Proof::NoSearch,
            free => Proof::Search { names: name.nodes(free), reached: last.reached.concat().len() },
        });
        vec![
            self.ask_cover(trace).placing(best),
            Step { code: STOP, ..searched(search) },
            picked(searched(Step::saying("cover", Figure::Picked, &Proof::Pick))),
            picked(searched(Step::saying("cover-why", Figure::Graph, &Proof::Why))),
            picked(conclusion(self.board, best.len(), Figure::Cover).placing(best)),
        ]
    }

    fn ask_cover(&self, trace: &Trace) -> Step {
        // The right nodes come last, and they are the ones that take thought.
        let (count, line, piece) = (trace.cover.len(), self.line, self.piece);
        let (given, asked) = trace.cover.split_at(count.saturating_sub(ASKED));
        let caption = Proof::Ask { count, line, piece, missing: asked.len() };
        let ask = Step::saying("ask-cover", Figure::Placement, &caption);
        Step { cover: given.into(), ..ask.asking(Question::Cover { nodes: asked.into() }) }
    }
}

messages!(
    Proof {
        Ask { count: usize, line: LineNoun, piece: Piece, missing: usize } =>
            "Your turn: a {line} holds one {piece} at most. So if every allowed cell lies on a set \
             of just {count}, no more fit. Complete that set: choose {missing} {line}{missing:|s}.",
            "직접 찾아보세요. 한 {line}에는 {piece}{piece:을|를} 하나만 놓을 수 있으니, {line} \
             {count}개가 놓을 수 있는 칸을 모두 지나면 더는 놓을 수 없습니다. 빠진 {missing}개를 골라 \
             보세요.";
        Search { names: String, reached: usize } =>
            "One last BFS from the free left nodes ({names}) reaches {reached} node{reached:|s} on \
             the right, but no free one. No augmenting path is left.",
            "비어 있는 왼쪽 정점({names})에서 마지막으로 BFS를 하면 오른쪽 정점 {reached}개에 닿지만 그중 \
             빈 정점은 없습니다. 증가 경로가 더는 없습니다.";
        NoSearch =>
            "No left node is free, so the last BFS has nowhere to start and reaches nothing. No \
             augmenting path is left.",
            "비어 있는 왼쪽 정점이 없어서 마지막 BFS는 아무 데도 닿지 못합니다. 증가 경로가 더는 없습니다.";
        Pick =>
            "That failed search gives the proof: a cover, which is a set of nodes that touches \
             every edge (König's theorem). From each taken edge pick one end: the right one if the \
             search reached it, and the left one if not.",
            "실패한 이 탐색에서 증명이 나옵니다. 모든 간선에 닿는 정점 집합인 덮개입니다(쾨니그의 정리). \
             고른 간선마다 끝점을 하나씩 뽑되, 탐색이 닿았으면 오른쪽을, 닿지 않았으면 왼쪽을 뽑습니다.";
        Why =>
            "Every edge has a picked end. If the search missed its left end, that end is not free, \
             so it was picked. Otherwise the search went on to the right end, which is not free \
             either, and was picked.",
            "모든 간선은 적어도 한쪽 끝이 뽑혀 있습니다. 탐색이 왼쪽 끝에 닿지 않았다면 그 끝은 빈 정점이 \
             아니므로 뽑혔습니다. 닿았다면 오른쪽 끝에도 닿았고, 그쪽도 빈 정점이 아니므로 뽑혔습니다.";
        Conclusion { count: usize, line: LineNoun, piece: Piece, more: usize } =>
            "On the board, every allowed cell lies on a set of just {count} {line}{count:|s}, and a \
             {line} holds at most one {piece}. So {more} is impossible, and the answer is {count}.",
            "판에서 보면 {line} {count}개가 놓을 수 있는 칸을 모두 지나고, 한 {line}에는 \
             {piece}{piece:을|를} 하나만 놓을 수 있습니다. 따라서 {more}개는 불가능하고 답은 \
             {count}개입니다.";
    }
);
