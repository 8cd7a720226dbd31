//! The keys and labels of the figures in text.

use crate::base::messages::messages;
use crate::board::Cell;
use crate::teach::lesson::script::LineNoun;

messages!(
    Key {
        Allowed => ". allowed", ". 놓을 수 있는 칸";
        Forbidden => "x forbidden", "x 금지 칸";
        Wall => "# wall", "# 벽";
        Attacked => "* attacked", "* 공격받는 칸";
        Colors => "e even   o odd", "e 짝수 칸   o 홀수 칸";
        InUse => "[ ] in use", "[ ] 사용 중";
        Flip => "- taken away   + put down", "- 치울 자리   + 놓을 자리";
        Path => "--- empty edge   === taken edge", "--- 고르지 않은 간선   === 고른 간선";
        Cover { line: LineNoun } => "a stroke: a cell on one picked {line}   *: on two",
            "선 기호: 뽑힌 {line} 하나가 덮는 칸   *: 둘이 덮는 칸";
        Start => "start", "시작";
        Take { cell: Cell } => "take {cell}", "{cell} 놓기";
        Skip { cell: Cell } => "skip {cell}", "{cell} 건너뛰기";
        Pass => "none", "없음";
        Untried { cell: Cell } => "later: skip {cell}", "나중에: {cell} 건너뛰기";
        Folded { calls: usize } => "… {calls} call{calls:|s} …", "… 호출 {calls}번 …";
        Placed { count: usize } => "{count} placed", "{count}개 놓음";
        Cut { sum: String } => "cut: {sum}", "잘라 냄: {sum}";
        Now => "<- now", "<- 지금";
        WholeColumn => "Whole board", "판 전체";
        SplitColumn => "Colors apart", "색을 나눠서";
        PrunedColumn => "Pruning", "가지치기";
        NotCounted => "- not counted", "- 세지 않음";
        Wait => "[any key: next   q: quit]", "[아무 키: 다음   q: 끝내기]";
    }
);
