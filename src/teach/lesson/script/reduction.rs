//! From the lines of the board to its graph.

use super::{LineNoun, Script};
use crate::base::messages::messages;
use crate::board::{Cell, LineKind, Piece};
use crate::teach::lesson::step::{Figure, Question, Step, joined};

impl Script<'_> {
    pub(crate) fn lines(&self) -> Vec<Step> {
        let focus = self.example();
        let numbers = |id, figure, side: usize| {
            self.step(id, figure, |name| {
                let (cell, name) =
                    (name.cell_of(focus), name.node(self.graph.edges[focus].ends()[side]));
                match (self.piece, side) {
                    (Piece::Bishop, 0) => Reduction::AntiDiagonals { cell, name },
                    (Piece::Bishop, _) => Reduction::MainDiagonals { cell, name },
                    (Piece::Rook, 0) => Reduction::Rows { cell, name },
                    (Piece::Rook, _) => Reduction::Columns { cell, name },
                }
            })
        };
        let turn = match self.piece {
            Piece::Bishop => Reduction::Turned,
            Piece::Rook if self.board.has_walls() => Reduction::SegmentsCrossing,
            Piece::Rook => Reduction::Crossing,
        };
        let turned = self.step("turned", Figure::Turned, |name| {
            let [one, other] = self.graph.edges[focus].ends().map(|end| name.node(end));
            let (piece, cell) = (self.piece, name.cell_of(focus));
            joined(&[&turn, &Reduction::InBoth { piece, cell, one, other }])
        });
        let steps = [
            numbers("left-lines", Figure::LeftNumbers, 0),
            numbers("right-lines", Figure::RightNumbers, 1),
            turned.placing(&[focus]),
        ];
        steps.map(|step| Step { focus: Some(focus), ..step }).into()
    }

    pub(crate) fn graph(&self) -> Vec<Step> {
        let Self { graph, piece, line, .. } = *self;
        let ([left, right], focus) = (piece.line_kinds(), self.example());
        let (nodes, edges) = (graph.nodes.len(), graph.edges.len());
        let greedy = self.greedy_placement();
        let ask = self.step("ask-edge", Figure::Graph, |name| Reduction::AskEdge {
            cell: name.cell_of(focus),
        });
        let tell = self.step("edge", Figure::Graph, |name| {
            let [one, other] = graph.edges[focus].ends().map(|end| name.node(end));
            Reduction::Edge { piece, cell: name.cell_of(focus), one, other }
        });
        let steps = [
            Step::saying(
                "nodes",
                Figure::Edges,
                &Reduction::Nodes { line, left, right, nodes, edges },
            ),
            ask.asking(Question::Edge { edge: focus }),
            Step { focus: Some(focus), ..tell.placing(&[focus]) },
            Step::saying("matching", Figure::Graph, &Reduction::Matching { line, piece })
                .placing(&greedy[..greedy.len().min(3)]),
        ];
        let colors = if self.has_two_colors() { Reduction::Colors } else { Reduction::OneColor };
        let colors = Step::saying("two-graphs", Figure::Graph, &colors);
        let steps = steps.into_iter().map(|step| Step { two_columns: true, ..step });
        steps.chain((piece == Piece::Bishop).then_some(colors)).collect()
    }
}

messages!(
    Reduction {
        AntiDiagonals { cell: Cell, name: String } =>
            "Now build that graph step by step. Along an anti-diagonal, from lower left to upper \
             right, row + col stays the same. That sum is its name: {cell} is on {name}.",
            "이제 그 그래프를 차근차근 만들어 봅시다. 왼쪽 아래에서 오른쪽 위로 가는 A 대각선에서는 \
             행 + 열이 일정합니다. 이 합이 이름이 되므로 {cell} 칸은 {name} 위에 있습니다.";
        MainDiagonals { cell: Cell, name: String } =>
            "Along a main diagonal, from upper left to lower right, row − col stays the same: \
             {cell} is on {name}. Two bishops attack exactly when they share an A or an M.",
            "왼쪽 위에서 오른쪽 아래로 가는 M 대각선에서는 행 − 열이 일정하고, {cell} 칸은 {name} 위에 \
             있습니다. 두 비숍은 A나 M이 같으면 서로 공격하고, 둘 다 다르면 공격하지 않습니다.";
        Turned =>
            "Turn the board by 45°. The anti-diagonals become rows, the main diagonals become \
             columns, and a bishop attacks along its row and its column, as a rook does in chess.",
            "판을 45° 돌려 봅시다. A 대각선은 가로줄, M 대각선은 세로줄이 되고, 비숍은 체스의 룩처럼 \
             자기 가로줄과 세로줄을 공격합니다.";
        Rows { cell: Cell, name: String } =>
            "Now build that graph step by step. Name each row by its number: {cell} is on {name}.",
            "이제 그 그래프를 차근차근 만들어 봅시다. 행마다 번호로 이름을 붙이면 {cell} 칸은 {name} \
             위에 있습니다.";
        Columns { cell: Cell, name: String } =>
            "Name each column too: {cell} is on {name}. Two rooks attack exactly when they share \
             an R or a C.",
            "열에도 이름을 붙이면 {cell} 칸은 {name} 위에 있습니다. 두 룩은 R이나 C가 같으면 서로 \
             공격하고, 둘 다 다르면 공격하지 않습니다.";
        Crossing =>
            "Every cell is the crossing of one row and one column, and a rook there uses up both.",
            "모든 칸은 행 하나와 열 하나가 만나는 자리이고, 그 칸에 놓인 룩은 두 줄을 모두 차지합니다.";
        SegmentsCrossing =>
            "Every allowed cell is the crossing of two segments, one of its row and one of its \
             column. A rook there takes those two, and nothing beyond a wall.",
            "놓을 수 있는 칸은 모두 행의 한 구간과 열의 한 구간이 만나는 자리입니다. 그 칸에 놓인 룩은 두 \
             구간만 차지하고, 벽 너머에는 닿지 않습니다.";
        InBoth { piece: Piece, cell: Cell, one: String, other: String } =>
            "The {piece} on {cell} stands where {one} crosses {other}.",
            "{cell} 칸의 {piece}{piece:은|는} {one}{one:과|와} {other}{other:이|가} 만나는 자리에 있습니다.";
        Nodes { line: LineNoun, left: LineKind, right: LineKind, nodes: usize, edges: usize } =>
            "Make a node of each {line} that has an allowed cell: the {left}s on the left, the \
             {right}s on the right. Every allowed cell becomes an edge, which gives {nodes} nodes \
             and {edges} edge{edges:|s}.",
            "놓을 칸이 있는 {line}마다 정점을 만들어 {left}{left:은|는} 왼쪽에, {right}{right:은|는} \
             오른쪽에 둡니다. 놓을 수 있는 칸은 간선이 됩니다. 정점 {nodes}개와 간선 {edges}개가 \
             생깁니다.";
        AskEdge { cell: Cell } => "Your turn: which edge is the cell {cell}?",
            "직접 찾아보세요. {cell} 칸은 어느 간선일까요?";
        Edge { piece: Piece, cell: Cell, one: String, other: String } =>
            "Why an edge? A {piece} on {cell} uses up two things, {one} and {other}, and an edge \
             is what joins two things. A forbidden cell is just a missing edge.",
            "왜 칸이 간선일까요? {cell} 칸의 {piece}{piece:은|는} {one}{one:과|와} \
             {other}{other:을|를} 한꺼번에 차지하는데, 둘을 잇는 것이 바로 간선이기 때문입니다. 금지 \
             칸에는 간선을 긋지 않으면 됩니다.";
        Matching { line: LineNoun, piece: Piece } =>
            "A {line} holds at most one {piece}, so the taken edges, those with a {piece}, never \
             share a node. Such a set of edges is called a matching. Finding the largest is the \
             problem of bipartite (two-sided) matching.",
            "한 {line}에는 {piece}{piece:을|를} 하나만 놓을 수 있으므로, {piece}{piece:을|를} 놓은 \
             간선(고른 간선)끼리는 정점이 겹치지 않습니다. 이런 간선 집합을 매칭이라고 하며, 가장 큰 \
             매칭을 찾는 것이 이분 매칭 문제입니다.";
        OneColor =>
            "No edge leads from one color to the other, so each color has a graph of its own. Here \
             all the allowed cells have one color, and this is its graph.",
            "한 색에서 다른 색으로 가는 간선은 없으므로 그래프는 색마다 따로 생깁니다. 이 판은 놓을 수 \
             있는 칸이 모두 같은 색이어서 그래프도 하나뿐입니다.";
        Colors =>
            "No edge leads from one color to the other, so the graph falls into two, each with its \
             own left and right. That is the backtracker's trick of solving each color by itself.",
            "한 색에서 다른 색으로 가는 간선은 없으므로 그래프는 둘로 나뉘고, 각각 왼쪽과 오른쪽이 \
             있습니다. 백트래킹에서 흑백을 따로 푸는 요령이 바로 이것입니다.";
    }
);
