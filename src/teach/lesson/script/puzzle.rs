//! The puzzle and its rules.

use super::{LineNoun, Script, whole_line};
use crate::base::messages::{Text, messages};
use crate::board::{Board, Cell, LineKind, Piece};
use crate::teach::graph::EdgeId;
use crate::teach::lesson::step::{Figure, Step, joined};

/// The whole chapter in one step, for a board that is not drawn.
pub(crate) fn overview(board: &Board) -> Step {
    let piece = board.piece();
    let segments = Puzzle::Segments { line: whole_line(piece), piece };
    let walls = if board.has_walls() { Text::of(&segments) } else { Text::default() };
    Step::saying("puzzle", Figure::Graph, &joined(&[&problem(board), &rule(piece), &walls]))
}

fn problem(board: &Board) -> Puzzle {
    let (rows, cols) = (board.rows(), board.cols());
    Puzzle::Board { rows, cols, cells: board.allowed_count(), piece: board.piece() }
}

fn rule(piece: Piece) -> Puzzle {
    match piece {
        Piece::Bishop => Puzzle::BishopRule,
        Piece::Rook => Puzzle::RookRule,
    }
}

impl Script<'_> {
    pub(crate) fn puzzle(&self) -> Vec<Step> {
        let mut steps = vec![Step::saying("puzzle", Figure::Board, &problem(self.board))];
        if self.graph.edges.is_empty() {
            steps.push(Step::saying("empty", Figure::Graph, &Puzzle::Empty));
            return steps;
        }
        let (focus, piece) = (self.example(), self.piece);
        let attack = self.step("attacks", Figure::Attacks, |name| {
            let cell = name.cell_of(focus);
            let example = match self.attack_over_forbidden(focus) {
                Some((between, target)) => {
                    let (between, target) = (name.cell(between), name.cell(target));
                    Puzzle::AttackOver { piece, cell, target, between }
                }
                None => Puzzle::Attack { piece, cell },
            };
            joined(&[&rule(piece), &example])
        });
        steps.push(Step { focus: Some(focus), ..attack.placing(&[focus]) });
        if self.board.has_walls() {
            let line = whole_line(piece);
            let caption = joined(&[&Puzzle::Segments { line, piece }, &Puzzle::Letters { line }]);
            steps.push(Step::saying("segments", Figure::Board, &caption));
        }
        steps
    }

    /// The edge that shows the most: it attacks over a forbidden cell, and attacks many.
    pub(super) fn example(&self) -> EdgeId {
        let edges = &self.graph.edges;
        let attacked =
            |id: EdgeId| edges.iter().filter_map(|edge| edge.shared_with(&edges[id])).count();
        (0..edges.len())
            .rev()
            .max_by_key(|&id| (self.attack_over_forbidden(id).is_some(), attacked(id)))
            .unwrap_or(0)
    }

    /// A forbidden neighbor of the edge's cell, and the allowed cell that is attacked beyond it.
    fn attack_over_forbidden(&self, edge: EdgeId) -> Option<(Cell, Cell)> {
        let steps = self.piece.line_kinds().map(LineKind::step);
        steps.into_iter().flat_map(|(down, across)| [(down, across), (-down, -across)]).find_map(
            |step| {
                let next = |&cell: &Cell| self.board.open_neighbor(cell, step);
                let between = next(&self.graph.edges[edge].cell)
                    .filter(|&cell| !self.board.is_allowed(cell))?;
                Some((
                    between,
                    std::iter::successors(Some(between), next)
                        .find(|&cell| self.board.is_allowed(cell))?,
                ))
            },
        )
    }
}

messages!(
    Puzzle {
        Board { rows: u32, cols: u32, cells: u64, piece: Piece } =>
            "This {rows} × {cols} board has {cells} allowed cell{cells:|s}. How many {piece}s can \
             stand on allowed cells with no two attacking each other? Any such arrangement is a \
             placement, and one with the most {piece}s is called maximum.",
            "이 {rows} × {cols} 판에는 놓을 수 있는 칸이 {cells}개 있습니다. 서로 공격하지 않게 \
             {piece}{piece:을|를} 몇 개까지 놓을 수 있을까요? 그렇게 놓은 모양을 배치라고 하고, 가장 \
             많이 놓은 배치를 최대라고 합니다.";
        Empty =>
            "With no allowed cell there is nowhere to stand, so the answer is 0. Allow a few cells \
             to see the rest of the lesson.",
            "놓을 칸이 하나도 없으니 답은 0입니다. 칸을 몇 개 열어 주면 나머지 내용을 볼 수 있습니다.";
        BishopRule => "A bishop attacks along both of its diagonals.",
            "비숍은 자기가 놓인 두 대각선을 따라 공격합니다.";
        RookRule => "A rook attacks along two lines: its row and its column.",
            "룩은 자기가 놓인 행과 열, 두 줄을 따라 공격합니다.";
        Attack { piece: Piece, cell: Cell } =>
            "Cells are written (row, col), counted from 0: this {piece} is on {cell}. Attacks pass \
             over forbidden cells. Only a wall stops them.",
            "칸은 0부터 세어 (행, 열)로 적습니다. 이 {piece}{piece:은|는} {cell} 칸에 있습니다. 공격은 \
             금지 칸 위를 그대로 지나가며, 벽만 공격을 막습니다.";
        AttackOver { piece: Piece, cell: Cell, target: Cell, between: Cell } =>
            "Cells are written (row, col), counted from 0. A {piece} on {cell} attacks {target}, \
             although {between} between them is forbidden. Attacks pass over forbidden cells. Only \
             a wall stops them.",
            "칸은 0부터 세어 (행, 열)로 적습니다. {cell} 칸의 {piece}{piece:은|는} 금지 칸 \
             {between}{between:을|를} 넘어 {target} 칸을 공격합니다. 공격은 금지 칸 위를 그대로 \
             지나가며, 벽만 공격을 막습니다.";
        Segments { line: LineNoun, piece: Piece } =>
            "This board has walls, and a wall stops attacks. Walls cut a {line} into parts, called \
             segments, and each segment can hold its own {piece}.",
            "이 판에는 벽이 있고, 벽은 공격을 막습니다. 벽으로 잘린 {line}의 각 토막을 구간이라고 하며, \
             구간마다 {piece}{piece:을|를} 따로 놓을 수 있습니다.";
        Letters { line: LineNoun } => "The segments of one {line} get the letters a, b, c.",
            "한 {line}의 구간들은 a, b, c를 붙여 구별합니다.";
    }
);
