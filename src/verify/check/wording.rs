//! The rulings, and why an answer can't be read.

use crate::base::messages::{Text, messages};
use crate::board::{Cell, Piece};
use crate::certificate::Flaw;
use crate::formats::write::Pieces;
use crate::formats::write::picture::Caption;

messages!(
    /// What a right claim has shown.
    Confirmed {
        Count { pieces: Pieces } => "the most that fit is {pieces}", "최대 {pieces}{pieces:을|를} 놓을 수 있습니다";
        Placement { pieces: Pieces } => "a valid placement of {pieces}, and no more fit",
            "{pieces}의 올바른 배치이며, 이보다 많이 놓을 수 없습니다";
        ByCover { pieces: Pieces } => "{pieces}, and the cover proves that no more fit",
            "{pieces}이며, 이보다 많이 놓을 수 없음을 덮개가 증명합니다";
        All { count: usize } => "all {count} answers are right", "답 {count}개가 모두 맞습니다";
    }
);

messages!(
    /// Why a claim is wrong.
    Refuted {
        OnBoard { number: usize, why: Box<Refuted> } =>
            "on board {number}, {why}", "{number}번째 판: {why}";
        Pictured { why: Box<Refuted>, picture: Text } => "{why}\n{picture}", "{why}\n{picture}";
        Flawed { flaw: Flaw } => "{flaw}", "{flaw}";
        Attack { piece: Piece, one: Cell, other: Cell } =>
            "the {piece}s at {one} and {other} attack each other",
            "{one} 칸과 {other} 칸의 {piece}{piece:이|가} 서로 공격합니다";
        OnForbidden { piece: Piece, cell: Cell } => "the {piece} at {cell} is on a forbidden cell",
            "{cell}의 {piece}{piece:이|가} 금지 칸에 있습니다";
        Repeated { piece: Piece, cell: Cell } => "there are two {piece}s at {cell}",
            "{cell} 칸에 {piece}{piece:이|가} 두 개 있습니다";
        OtherRows { claimed: Text, rows: u32 } =>
            "the answer is for a board of {claimed} {claimed:row|rows}, but this one has {rows}",
            "답은 행의 수가 {claimed}인 판에 대한 것인데, 이 판은 {rows}행입니다";
        OtherCols { claimed: Text, cols: u32 } =>
            "the answer is for a board of {claimed} {claimed:column|columns}, but this one has {cols}",
            "답은 열의 수가 {claimed}인 판에 대한 것인데, 이 판은 {cols}열입니다";
        OtherPiece { claimed: String, piece: Piece } =>
            "the answer is for the piece `{claimed}`, but this board is for {piece}s; see --piece",
            "답의 말은 `{claimed}`인데 이 판의 말은 {piece}입니다. --piece를 확인하세요";
        OtherBoard { cell: Cell, drawn: Thing, real: Thing } =>
            "the drawing is of another board: it shows {drawn} at {cell}, where this board has {real}",
            "다른 판을 그린 그림입니다. 그림의 {cell}{cell:은|는} {drawn}인데 이 판에서는 {real}입니다";
        OffBoard { thing: Thing, row: Text, col: Text, first: Cell, last: Cell } =>
            "{thing} at ({row}, {col}) is off the board, whose corners are {first} and {last}",
            "({row}, {col})에 있는 {thing}{thing:이|가} 판 밖입니다. 판은 {first}부터 {last}까지입니다";
        CountDiffers { count: Text, pieces: Pieces } =>
            "the count is {count}, but the placement has {pieces}",
            "적힌 개수는 {count}인데 배치에는 {pieces}{pieces:이|가} 있습니다";
        ColorsDiffer { claimed_even: Text, claimed_odd: Text, even: usize, odd: usize } =>
            "`by_color` says {claimed_even} even and {claimed_odd} odd, but there are {even} and {odd}",
            "`by_color`에는 짝수 칸 {claimed_even}, 홀수 칸 {claimed_odd}{claimed_odd:으로|로} 적혀 \
             있지만 실제로는 {even}개와 {odd}개입니다";
        NotMaximum { pieces: Pieces, change: Box<Witness> } =>
            "the placement of {pieces} is valid, but not the largest\n{change}",
            "{pieces}의 배치는 올바르지만 최대가 아닙니다\n{change}";
        TooLow { count: Text, pieces: Pieces, placement: Text } =>
            "{count} is too low: there is room for {pieces}\n{placement}",
            "{count}{count:은|는} 너무 작습니다. {pieces}{pieces:을|를} 놓을 수 있습니다\n{placement}";
        TooHigh { count: Text, answer: usize, cover: Text } =>
            "{count} is too high: the answer is {answer}\n{cover}",
            "{count}{count:은|는} 너무 큽니다. 정답은 {answer}입니다\n{cover}";
        NothingAllowed { count: Text } =>
            "{count} is too high: no cell is allowed, so the answer is 0",
            "{count}{count:은|는} 너무 큽니다. 놓을 수 있는 칸이 없으므로 정답은 0입니다";
        CoverTooLarge { count: usize, lines: usize, cover: Text } =>
            "the count {count} is right, but a cover of {lines} {lines:line|lines} does not prove \
             it\n{cover}",
            "개수 {count}{count:은|는} 맞지만, 선 {lines}개짜리 덮개로는 증명되지 않습니다\n{cover}";
        ValidFromOne { why: Box<Refuted> } =>
            "{why}\nhelp: counted from 1 the placement is valid; if you meant that, add --one-based",
            "{why}\n도움말: 1부터 세면 올바른 배치입니다. 1부터 센 것이라면 --one-based를 붙이세요";
        NotFromOne { why: Box<Refuted> } =>
            "{why}\nhelp: counted from 1 the placement is valid, but rows and columns count from 0",
            "{why}\n도움말: 1부터 세면 올바른 배치이지만, 행과 열은 0부터 셉니다";
        ValidFromZero { why: Box<Refuted> } =>
            "{why}\nhelp: counted from 0 the placement is valid; if you meant that, leave out \
             --one-based",
            "{why}\n도움말: 0부터 세면 올바른 배치입니다. 0부터 센 것이라면 --one-based를 빼세요";
        ShownFromZero { why: Box<Refuted> } =>
            "{why}\nnote: cells on the board are shown counted from 0",
            "{why}\n참고: 판 위의 칸은 0부터 세어 표시했습니다";
    }
);

messages!(
    /// The nouns of [`Refuted`].
    Thing {
        Piece => "a piece", "말";
        EndOfLine => "an end of a line", "선의 끝";
        AllowedCell => "an allowed cell", "놓을 수 있는 칸";
        ForbiddenCell => "a forbidden cell", "금지 칸";
        Wall => "a wall", "벽";
        HugeNumber => "a huge number", "아주 큰 수";
    }
);

messages!(
    /// What shows that a claim is wrong.
    Witness {
        OneMore { cell: Cell } => "put one more on {cell}", "{cell} 칸에 하나 더 놓을 수 있습니다";
        Exchange { taken: usize, away: Text, put: usize, down: Text } =>
            "take {taken} away: {away}\nput {put} down: {down}",
            "{taken}개를 치우고: {away}\n{put}개를 놓으세요: {down}";
        Placement { picture: Text, cells: Text } => "{picture}\n  {cells}", "{picture}\n  {cells}";
        OneLine { piece: Piece, picture: Text, lines: Text } =>
            "every allowed cell is on this line, and a line holds at most one {piece}\n\
             {picture}\n  {lines}",
            "놓을 수 있는 칸이 모두 이 선 위에 있고, 선 하나에는 {piece}{piece:을|를} 하나만 놓을 수 \
             있습니다\n{picture}\n  {lines}";
        Cover { count: usize, piece: Piece, picture: Text, lines: Text } =>
            "every allowed cell is on one of these {count} lines, and a line holds at most one \
             {piece}\n{picture}\n  {lines}",
            "놓을 수 있는 칸이 모두 이 {count}개의 선 위에 있고, 선 하나에는 {piece}{piece:을|를} \
             하나만 놓을 수 있습니다\n{picture}\n  {lines}";
    }
);

messages!(
    /// The line under a picture.
    Legend {
        TheTwo => "! marks the two", "! 표시가 그 두 말입니다";
        TheCell => "! marks the cell", "! 표시가 그 칸입니다";
        TheEnds => "! marks its ends", "! 표시가 선의 양 끝입니다";
        Missed { key: Caption } => "! marks the cell; {key}", "! 표시가 그 칸입니다. {key}";
        OneMore => "+ is the one to put down", "+ 표시가 더 놓을 칸입니다";
        Exchange => "- is taken away, + is put down", "- 표시는 치울 말, + 표시는 놓을 말입니다";
    }
);

messages!(
    /// Why an output can't be understood.
    Unreadable {
        Empty => "it is empty", "비어 있습니다";
        TooMany { boards: usize } => "it holds more than {boards} {boards:answer|answers}",
            "답이 {boards}개보다 많습니다";
        TooFew { answers: usize, boards: usize } =>
            "it holds {answers} {answers:answer|answers} for {boards} boards",
            "판은 {boards}개인데 답은 {answers}개입니다";
        NotOurJson { why: String } => "this is not the JSON that `solve` prints: {why}",
            "`solve`가 출력하는 형식의 JSON이 아닙니다: {why}";
        NoAnswerInJson => "the JSON has neither `count` nor `placement`",
            "JSON에 `count`도 `placement`도 없습니다";
        At { line: usize, column: usize, why: Malformed } =>
            "line {line}, column {column}: {why}", "{line}번째 줄 {column}번째 글자: {why}";
        OnLine { line: usize, why: Malformed } => "line {line}: {why}", "{line}번째 줄: {why}";
    }
);

messages!(
    /// What is wrong at one place of an output.
    Malformed {
        NotANumber { word: String } => "`{word}` is not a whole number",
            "`{word}`{word:은|는} 정수가 아닙니다";
        NotUtf8 => "this line is in another encoding: save the file as UTF-8",
            "이 줄은 인코딩이 다릅니다. 파일을 UTF-8로 저장하세요";
        NotInADrawing => "expected a numbered row of the drawing, or its count, as in `2 bishops`",
            "번호가 붙은 그림의 행이나 `비숍 2개` 같은 개수가 와야 합니다";
        NotASymbol { word: String } => "`{word}` is not a cell of a drawing, which is one of . x # B R",
            "그림의 칸은 . x # B R 중 하나여야 합니다: `{word}`";
        RowOutOfTurn { row: usize } => "row {row} of the drawing should come here",
            "이 자리에는 그림의 {row}번 행이 와야 합니다";
        RowOfOtherWidth { cells: usize, width: usize } =>
            "this row has {cells} {cells:cell|cells}, but the drawing's first has {width}",
            "이 행은 {cells}칸인데 그림의 첫 행은 {width}칸입니다";
        MixedPieces => "the drawing has both bishops and rooks", "그림에 비숍과 룩이 섞여 있습니다";
    }
);
