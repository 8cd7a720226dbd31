//! What one more wall does, worked out for every cell, so that the page needs no solver.

use std::cmp::Reverse;

use serde::Serialize;

use super::script::{LineNoun, line_noun};
use super::step::{Figure, Step, joined};
use crate::base::messages::{Text, messages};
use crate::board::{Board, Cell, Square};
use crate::solve::{SolveError, Solver};
use crate::teach::graph::{EdgeId, Graph, NodeId};

#[derive(Debug, Serialize)]
pub(crate) struct Wall {
    pub(crate) cell: Cell,
    pub(crate) text: Text,
    /// The nodes that have edges on both sides of the wall.
    pub(crate) splits: Vec<NodeId>,
    /// A best placement with this wall.
    pub(crate) placement: Vec<EdgeId>,
    #[serde(skip)]
    pub(crate) step: Step,
}

/// A wall on each cell that is not one yet, the most telling first. `best` is the answer without it.
pub(crate) fn options(board: &Board, graph: &Graph, best: usize) -> Result<Vec<Wall>, SolveError> {
    let open = board.cells().filter(|&cell| !board.is_wall(cell));
    let mut walls =
        open.map(|cell| wall(board, graph, cell, best)).collect::<Result<Vec<_>, _>>()?;
    walls.sort_by_key(|wall| {
        (wall.splits.is_empty(), Reverse(wall.placement.len()), wall.splits.len())
    });
    Ok(walls)
}

pub(crate) fn with_wall(board: &Board, wall: Cell) -> Board {
    board.mapped(|cell, square| if cell == wall { Square::Wall } else { square })
}

fn wall(board: &Board, graph: &Graph, cell: Cell, best: usize) -> Result<Wall, SolveError> {
    let is_split = |&id: &NodeId| {
        let node = &graph.nodes[id];
        let cells =
            || graph.edges.iter().filter(|edge| edge.ends().contains(&id)).map(|edge| edge.cell);
        node.line.kind.number(cell) == node.number
            && cells().any(|one| one < cell)
            && cells().any(|other| other > cell)
    };
    let splits: Vec<_> = (0..graph.nodes.len()).filter(is_split).collect();
    let solution = Solver::new().run(&with_wall(board, cell))?;
    let (line, count) = (line_noun(board), solution.count());
    let placement = graph.edges_at(solution.placement());
    let step = Step::naming("wall", Figure::Wall, graph, |name| {
        let (cell, names) = (name.cell(cell), name.nodes(&splits));
        let effect = match splits.len() {
            0 => Walls::NoSplit { cell, count },
            1 => Walls::Split { line, cell, names, count },
            _ => Walls::SplitBoth { line, cell, names, count },
        };
        let fall = (count < best).then(|| Text::of(&Walls::TookCell));
        joined(&[&effect, &fall.unwrap_or_default()])
    });
    Ok(Wall { cell, text: step.text.clone(), splits, step: step.placing(&placement), placement })
}

messages!(
    Walls {
        Split { line: LineNoun, cell: Cell, names: String, count: usize } =>
            "A wall stops attacks, so it cuts a {line} in two. With a wall on {cell}, node {names} \
             splits, and its second half gets the mark ′. Nothing else in the method changes, and the \
             answer is then {count}.",
            "벽은 공격을 막으므로 {line}{line:을|를} 둘로 자릅니다. {cell} 칸에 벽을 세우면 정점 \
             {names}{names:이|가} 갈라지며, 뒤쪽 절반에는 ′ 표시를 붙입니다. 나머지 풀이는 그대로이고, \
             이때 답은 {count}개입니다.";
        SplitBoth { line: LineNoun, cell: Cell, names: String, count: usize } =>
            "A wall on {cell} cuts both of its {line}s, so two nodes split: {names}. The second \
             half of each gets the mark ′. Nothing else in the method changes, and the answer is then \
             {count}.",
            "{cell} 칸의 벽은 두 {line}{line:을|를} 모두 잘라서 정점 둘({names})이 각각 갈라지며, 뒤쪽 \
             절반에는 ′ 표시를 붙입니다. 나머지 풀이는 그대로이고, 이때 답은 {count}개입니다.";
        NoSplit { cell: Cell, count: usize } =>
            "A wall stops attacks, so allowed cells on its two sides would belong to different \
             nodes. With a wall on {cell} no node splits, and the answer is {count}.",
            "벽은 공격을 막으므로, 벽 양쪽에 놓을 칸이 있으면 정점이 둘로 갈라집니다. {cell} 칸의 벽은 \
             어떤 정점도 가르지 않고, 이때 답은 {count}개입니다.";
        TookCell => "It is lower, because the wall has taken an allowed cell away.",
            "벽이 놓을 수 있는 칸 하나를 차지해서 답이 줄었습니다.";
    }
);
