//! What `solve` and `gen` print beside their results.

use super::Pieces;
use crate::board::{BoardError, Problem};
use crate::messages::messages;
use crate::solve::Method;

messages!(
    /// Notes, and what to do about an error.
    Advice {
        SplitIsForBacktracking => "--no-color-split changes only the backtracking methods",
            "--no-color-split은 백트래킹 방법에만 영향을 줍니다";
        PlainFormats => "--format count, cells and json take any board",
            "판의 크기에 제한이 없는 --format count, cells, json 중 하나를 쓰세요";
        MethodsForWalls =>
            "--method matching, hopcroft-karp, backtrack-rays and petgraph handle walls",
            "벽이 있으면 --method matching, hopcroft-karp, backtrack-rays, petgraph 중 하나를 쓰세요";
        RaiseBudget => "raise --budget, or use --method matching",
            "--budget을 늘리거나 --method matching을 쓰세요";
        UseMatching => "--method matching takes any board",
            "어떤 판이든 풀 수 있는 --method matching을 쓰세요";
        ReportBug => "this is a bug in bishops; please report it with the board",
            "bishops의 버그입니다. 판과 함께 제보해 주세요";
    }
);

messages!(
    /// What is shown during a long solve.
    Solving {
        Board { rows: u32, cols: u32, method: Method } =>
            "solving a {rows} × {cols} board by {method}", "{rows} × {cols} 판을 {method} 방법으로 푸는 중";
    }
);

messages!(
    /// A board that is too large for an output format.
    FormatLimit {
        Cells { format: &'static str, limit: u64, cells: u64 } =>
            "format `{format}` shows up to {limit} cells, and this board has {cells}",
            "`{format}` 형식은 {limit}칸까지 그릴 수 있는데 이 판은 {cells}칸입니다";
        Edges { limit: u64, allowed: u64 } =>
            "format `dot` shows up to {limit} allowed cells, and this board has {allowed}",
            "`dot` 형식은 놓을 수 있는 칸을 {limit}개까지 그릴 수 있는데 이 판에는 {allowed}개가 있습니다";
    }
);

messages!(
    /// The words in and under pictures.
    Caption {
        Board { pieces: Pieces, rows: u32, cols: u32 } =>
            "{pieces} on a {rows} × {cols} board", "{rows} × {cols} 판 위의 {pieces}";
        CoveredBoard { pieces: Pieces, rows: u32, cols: u32 } =>
            "{pieces} on a {rows} × {cols} board. The same number of orange lines covers every allowed cell",
            "{rows} × {cols} 판 위의 {pieces}. 같은 수의 주황색 선이 놓을 수 있는 칸을 모두 덮습니다";
        Graph { pieces: Pieces } => "{pieces}, on the bold edges", "굵은 간선이 {pieces}입니다";
        CoveredGraph { pieces: Pieces } =>
            "{pieces}, on the bold edges; the filled nodes touch every edge",
            "굵은 간선이 {pieces}입니다. 색칠한 정점이 모든 간선에 닿습니다";
        CoverKey { one: char, other: char } =>
            "{one} and {other} are allowed cells on one of the lines, * on two",
            "{one}, {other} 표시는 선 하나가, * 표시는 선 두 개가 덮는 놓을 수 있는 칸입니다";
        Cropped { top: u32, bottom: u32, left: u32, right: u32 } =>
            "(only rows {top} to {bottom} and columns {left} to {right} are drawn)",
            "({top}~{bottom}행, {left}~{right}열만 그렸습니다)";
        More { count: usize } => "and {count} more", "외 {count}개";
    }
);

messages!(
    /// The table of `--cross-check`.
    Table {
        Method => "method", "방법";
        Even => "even", "짝수";
        Odd => "odd", "홀수";
        Count => "count", "합계";
        Nodes => "nodes", "노드";
        Time => "time", "시간";
        Proved => "proved by its cover", "덮개로 증명함";
        GaveUp => "gave up", "중단함";
        TooCostly => "too costly to start", "한도를 넘어 시작하지 않음";
        Unconfirmed { method: Method } => "no other method finished, so none confirms {method}",
            "끝까지 실행된 다른 방법이 없어 {method} 방법의 답을 대조하지 못했습니다";
        Agree { count: usize } => "the {count} methods that finished agree",
            "끝까지 실행된 {count}가지 방법의 답이 모두 같습니다";
    }
);

messages!(
    /// Why `gen` can't write a board.
    BadRecipe {
        Sides { error: BoardError } => "{error} for this format", "이 형식에서는 {error}";
        NoDensity => "this family does not draw each cell by itself, so it has no --density",
            "이 종류는 칸마다 따로 뽑지 않으므로 --density를 쓸 수 없습니다";
        NoHoles => "only `holes`, `border-holes` and `corner-holes` take --holes",
            "--holes는 `holes`, `border-holes`, `corner-holes`에만 쓸 수 있습니다";
        TooManyHoles { limit: u64 } => "--holes can be at most {limit} on this board",
            "이 판에서 --holes는 최대 {limit}입니다";
        NoWallShare =>
            "only the formats `grid` and `boj-1760` tell walls from forbidden cells, so only they \
             take --wall-share",
            "벽과 금지 칸을 구별하는 형식은 `grid`와 `boj-1760`뿐이므로, --wall-share도 이 두 \
             형식에만 쓸 수 있습니다";
        NotSquare { problem: Problem } => "{problem} has square boards only; leave out --cols",
            "{problem}의 판은 정사각형뿐입니다. --cols를 빼세요";
        ListTooLong { limit: u64 } =>
            "this list would be past the limit of {limit} cells; lower --size or --density",
            "목록이 한도인 {limit}칸을 넘게 됩니다. --size나 --density를 줄이세요";
        TooManyCells { limit: u64 } =>
            "with walls or in a judge's format, a board has at most {limit} cells",
            "벽이 있거나 채점 사이트 형식인 판은 최대 {limit}칸입니다";
    }
);
