//! The captions of what one more wall does.

use super::LineNoun;
use crate::board::Cell;
use crate::messages::messages;

messages!(
    Walls {
        Split { line: LineNoun, cell: Cell, names: String, count: usize } =>
            "A wall stops attacks, so it cuts a {line} in two. With a wall on {cell}, node {names} \
             splits, and ′ marks its second half. Nothing else in the method changes, and the \
             answer is then {count}.",
            "벽은 공격을 막으므로 {line}{line:을|를} 둘로 자릅니다. {cell} 칸에 벽을 세우면 정점 \
             {names}{names:이|가} 갈라지며, 뒤쪽 절반에는 ′ 표시를 붙입니다. 나머지 풀이는 그대로이고, \
             이때 답은 {count}개입니다.";
        SplitBoth { line: LineNoun, cell: Cell, names: String, count: usize } =>
            "A wall on {cell} cuts both of its {line}s, so two nodes split: {names}. A ′ marks the \
             second half of each. Nothing else in the method changes, and the answer is then \
             {count}.",
            "{cell} 칸의 벽은 두 {line}{line:을|를} 모두 잘라서 정점 둘({names})이 각각 갈라지며, 뒤쪽 \
             절반에는 ′ 표시를 붙입니다. 나머지 풀이는 그대로이고, 이때 답은 {count}개입니다.";
        NoSplit { cell: Cell, count: usize } =>
            "A wall stops attacks, so allowed cells on its two sides would belong to different \
             nodes. With a wall on {cell} no node splits, and the answer is {count}.",
            "벽은 공격을 막으므로, 벽 양쪽에 놓을 칸이 있으면 정점이 둘로 갈라집니다. {cell} 칸의 벽은 \
             어떤 정점도 가르지 않고, 이때 답은 {count}개입니다.";
    }
);
