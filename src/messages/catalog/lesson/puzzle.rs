//! The captions of the puzzle and its rules.

use super::LineNoun;
use crate::board::{Cell, Piece};
use crate::messages::messages;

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
