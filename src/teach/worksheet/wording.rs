//! The questions and the answers.

use crate::base::messages::messages;
use crate::board::Piece;
use crate::formats::write::Pieces;

messages!(
    Heading {
        Title => "Worksheet: from a board to a matching", "학습지: 판에서 이분 매칭까지";
        KeyTitle => "Answer key: from a board to a matching", "정답지: 판에서 이분 매칭까지";
        Board { number: usize } =>
            "From a board to a matching: board {number}", "판에서 이분 매칭까지: {number}번 판";
        Answers { number: usize } => "Answer key: board {number}", "정답: {number}번 판";
        Name => "Name", "이름";
    }
);

messages!(
    /// The rules at the top of a page.
    Rule {
        Bishop => "A bishop attacks along both of its diagonals, and may stand only on a white cell.",
            "비숍은 두 대각선을 따라 공격하며, 흰 칸에만 놓을 수 있습니다.";
        Rook => "A rook attacks along its row and its column, and may stand only on a white cell.",
            "룩은 행과 열을 따라 공격하며, 흰 칸에만 놓을 수 있습니다.";
        Forbidden => "Attacks pass over the gray cells.", "공격은 회색 칸 위를 그대로 지나갑니다.";
        Wall => "A black cell is a wall. It stops attacks, and cuts a line into parts, each of which \
                 counts as a line. They are lettered a, b, … from the top, or in a row from the left.",
            "검은 칸은 벽입니다. 벽은 공격을 막고, 벽으로 나뉜 토막은 각각 줄 하나로 칩니다. 토막에는 \
             위에서부터(행에서는 왼쪽부터) a, b, …를 붙입니다.";
    }
);

messages!(
    Question {
        Place { piece: Piece } =>
            "Place as many {piece}s as you can, so that no two attack each other.",
            "서로 공격하지 않게 {piece}{piece:을|를} 되도록 많이 놓아 보세요.";
        PiecesPlaced => "Placed:", "놓은 개수:";
        NumberDiagonals =>
            "Number the lines in their circles. On the left are the A diagonals: their number is \
             row + column. On the right are the M diagonals: their number is row − column. Only \
             the lines with a white cell have a circle.",
            "동그라미에 각 줄의 번호를 쓰세요. 왼쪽은 A 대각선으로 번호는 행 + 열이고, 오른쪽은 \
             M 대각선으로 번호는 행 − 열입니다. 흰 칸이 있는 줄에만 동그라미가 있습니다.";
        NumberRows =>
            "Number the lines in their circles: the rows (R) on the left, and the columns (C) on \
             the right. Only the lines with a white cell have a circle.",
            "동그라미에 각 줄의 번호를 쓰세요. 왼쪽은 행(R), 오른쪽은 열(C)입니다. 흰 칸이 있는 \
             줄에만 동그라미가 있습니다.";
        Draw =>
            "Each node below is a line. For each white cell, draw an edge between its two lines. \
             Then thicken the edges of the pieces in question 4. No two thick edges share a node: \
             they are a matching.",
            "아래의 정점 하나는 줄 하나입니다. 흰 칸마다 그 칸을 지나는 두 줄을 간선으로 이으세요. \
             그런 다음 4번 문제의 말이 놓인 간선을 굵게 칠하세요. 굵은 간선끼리는 정점이 겹치지 \
             않는데, 이것을 매칭이라고 합니다.";
        Improve { pieces: Pieces } =>
            "Greedy placed {pieces}, and left no safe cell. Can you do better? In the graph, look \
             for a path whose edges are thin, thick, …, thin in turn, and whose two ends have no \
             thick edge. Write it down, swap thin and thick along it, and move the pieces to \
             match. Repeat until there is no such path.",
            "그리디로 {pieces}{pieces:을|를} 놓았더니 안전한 칸이 남지 않았습니다. 더 놓을 수 있을까요? \
             그래프에서 가는 간선과 굵은 간선이 번갈아 나오고 양 끝 정점에 굵은 간선이 없는 경로를 \
             찾아 적으세요. 경로 위의 가는 간선과 굵은 간선을 맞바꾸고 말도 그에 맞게 옮기세요. 그런 \
             경로가 없을 때까지 반복하세요.";
        CoverDiagonals =>
            "Draw as few diagonals (A or M) as you can that together pass through every white cell.",
            "모든 흰 칸을 지나도록 대각선(A나 M)을 되도록 적게 그으세요.";
        CoverRows =>
            "Draw as few lines (R or C) as you can that together pass through every white cell.",
            "모든 흰 칸을 지나도록 줄(R이나 C)을 되도록 적게 그으세요.";
        StopAtWalls => "Each ends at a wall.", "벽을 넘어 그을 수는 없습니다.";
        Why => "Why can't more pieces fit?", "말을 이보다 많이 놓을 수 없는 이유는?";
        LinesDrawn => "Lines:", "줄의 개수:";
    }
);

messages!(
    /// What only the answer key says.
    Answer {
        GraphKey =>
            "Thick: the greedy pieces. Dashed: the pieces that question 4 adds. Black nodes: the \
             lines of question 5.",
            "굵은 선: 그리디로 놓은 말. 점선: 4번에서 새로 놓는 말. 검은 정점: 5번에서 긋는 줄.";
        PathKey =>
            "→ puts a piece down and ⇒ takes one away. On the board, ○ is a new piece and × a \
             removed one. Other paths can be right too.",
            "→는 말을 놓고 ⇒는 말을 치웁니다. 판에서 ○는 새로 놓는 말, ×는 치우는 말입니다. 다른 \
             경로도 정답일 수 있습니다.";
        NoPath => "There is no such path, so the greedy placement is already a best one.",
            "그런 경로는 없습니다. 따라서 그리디 배치가 이미 최대 배치입니다.";
        Proof => "Every piece is on one of these lines, and a line holds at most one.",
            "모든 말은 이 줄들 위에 있고, 한 줄에는 말을 하나만 놓을 수 있기 때문입니다.";
    }
);

messages!(
    /// Why there is no worksheet.
    Unfit {
        TooLarge { rows: u32, cols: u32, limit: u32 } =>
            "a page has room for a board of up to {limit} × {limit}, and this one is {rows} × {cols}",
            "한 쪽에는 {limit} × {limit} 판까지 들어가는데 이 판은 {rows} × {cols}입니다";
        TooManyLines { lines: usize, limit: usize } =>
            "the walls cut this board into {lines} parallel lines, and a page has room for {limit}",
            "벽 때문에 평행한 줄이 {lines}개가 되는데 한 쪽에는 {limit}개까지만 들어갑니다";
        TooManyBoards { limit: usize } =>
            "a worksheet has at most {limit} boards", "학습지에는 판을 {limit}개까지 넣을 수 있습니다";
        TooFewBoards { found: usize, side: u32 } =>
            "greedy fails on only {found} of the {side} × {side} boards that were tried; lower \
             --boards or raise --size",
            "만들어 본 {side} × {side} 판 가운데 그리디가 틀리는 판이 {found}개뿐입니다. --boards를 \
             줄이거나 --size를 늘리세요";
    }
);
