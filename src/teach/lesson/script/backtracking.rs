//! From the search that learners arrive with to the graph, drawn from the real backtrackers.

use super::{LineNoun, Script};
use crate::backtrack::{Budget, Event, Options, cells};
use crate::base::messages::{Say, Text, messages};
use crate::board::{Cell, Piece};
use crate::teach::graph::Graph;
use crate::teach::lesson::cost::{Amount, Leaves, MAX_CALLS};
use crate::teach::lesson::step::{Figure, Question, Step, joined};
use crate::teach::lesson::tree::{Branch, Choice, Tree};
use crate::teach::squares;

/// For bishops and for rooks: a board on which the bound cuts, and one on which it never does.
const EXAMPLES: [[&str; 2]; 2] = [
    [".x.x/xxx./.x.x/x.xx", ".x.x./xxx.x/.x.x./x.x.x/.xxx."],
    ["..x/.../x..", "xx.xx/x.x.x/...../x..xx/xx.xx"],
];

impl Script<'_> {
    /// `all_calls` are those of one search of the whole board.
    pub(crate) fn backtracking(&self, leaves: &Leaves, all_calls: Amount) -> Vec<Step> {
        let mut steps = self.first_descent();
        steps.extend(self.colors(leaves));
        steps.extend([self.cut(), self.no_cut()]);
        steps.extend(self.turn(all_calls).map(|step| Step { two_columns: true, ..step }));
        steps.into_iter().map(|step| Step { is_unnumbered: true, ..step }).collect()
    }

    /// Down to the first leaf, where call number n has decided n cells, and one step back.
    fn first_descent(&self) -> Vec<Step> {
        let (tree, edges) = (Tree::take_or_skip(self.graph), &self.graph.edges);
        let at = |call: usize, step: Step| Step {
            tree: tree.until(call),
            ..step.placing(&tree.calls[call].placement)
        };
        let leaf = &tree.calls[edges.len()].placement;
        let skipped = (0..edges.len()).find(|edge| !leaf.contains(edge));
        let taken = skipped.unwrap_or(edges.len()) - 1;

        let start =
            self.step("search", Figure::Tree, |name| Backtracking::Start { cell: name.cell_of(0) });
        let tables = self.step("search-tables", Figure::Search, |name| {
            let [one, other] = edges[taken].ends().map(|end| name.node(end));
            let segments = self.board.has_walls().then(|| Text::of(&Backtracking::SegmentEntries));
            let tables = match self.piece {
                Piece::Bishop => Backtracking::DiagonalTables,
                Piece::Rook => Backtracking::RookTables,
            };
            let marks = Backtracking::Marks { cell: name.cell_of(taken), one, other };
            joined(&[&tables, &segments.unwrap_or_default(), &marks])
        });
        let mut steps = vec![at(1, start), at(taken + 1, tables)];

        if let Some(skipped) = skipped {
            let next = leaf.get(skipped).copied();
            if let Some(edge) = next {
                let ask = self.step("ask-next", Figure::Search, |name| Backtracking::AskNext {
                    cell: name.cell_of(taken),
                });
                let ask = Step { focus: Some(taken), ..ask.asking(Question::Next { edge }) };
                steps.push(at(skipped, ask));
            }
            let used = edges[..skipped].iter().find_map(|edge| edge.shared_with(&edges[skipped]));
            let skip = self.step("search-skip", Figure::Search, |name| {
                let (cell, line) = (name.cell_of(skipped), name.nodes(used.as_slice()));
                let next = next.map(|next| Backtracking::NextSafe { cell: name.cell_of(next) });
                let next = next.as_ref().map(Text::of).unwrap_or_default();
                joined(&[&Backtracking::Skip { cell, name: line }, &next])
            });
            steps.push(at(next.unwrap_or(skipped) + 1, skip));
        }

        let (count, last) = (leaf.len(), leaf[leaf.len() - 1]);
        let undo = self.step("search-undo", Figure::Search, |name| {
            let [one, other] = edges[last].ends().map(|end| name.node(end));
            Backtracking::Undo {
                count,
                left: count - 1,
                piece: self.piece,
                cell: name.cell_of(last),
                one,
                other,
            }
        });
        steps.push(at(edges.len() + 1, undo));
        steps
    }

    fn colors(&self, leaves: &Leaves) -> Vec<Step> {
        let [even, odd, product, sum] =
            [leaves.even, leaves.odd, leaves.product, leaves.sum].map(Amount::text);
        let size = match self.piece {
            Piece::Rook => Backtracking::RookSize { leaves: product },
            Piece::Bishop if !self.has_two_colors() => Backtracking::NoSum { leaves: product },
            Piece::Bishop if leaves.product.is_lower_bound => Backtracking::HugeSum { product },
            Piece::Bishop => Backtracking::Sum { even, odd, product, sum },
        };
        let colors = Step::saying("search-colors", Figure::Colors, &Backtracking::Colors);
        let colors = (self.piece == Piece::Bishop).then(|| colors.placing(&[self.example()]));
        colors.into_iter().chain([Step::saying("search-leaves", Figure::Leaves, &size)]).collect()
    }

    fn cut(&self) -> Step {
        self.first_cut(self.graph, &Text::default()).unwrap_or_else(|| {
            let (graph, note) = (self.example_graph(0), Text::of(&Backtracking::OtherBoard));
            let step = self.first_cut(&graph, &note).expect("the example has a cut");
            Step { aside: Some(graph), placement: Vec::new(), ..step }
        })
    }

    fn first_cut(&self, graph: &Graph, note: &Text) -> Option<Step> {
        let is_split = self.piece == Piece::Bishop;
        let color = if is_split { Text::of(&Backtracking::OneColor) } else { Text::default() };
        graph.crossings_by_part().iter().find_map(|cells| {
            let tree = Tree::pruned(graph, cells);
            let index = tree.calls.iter().position(|call| call.cut.is_some())?;
            let (call, bound) = (&tree.calls[index], Backtracking::Bound { line: self.line });
            let (gain, best) = call.cut?;
            let cut = Backtracking::Cut { placed: call.placement.len(), gain, best };
            let step = self.pruning("search-cut", &[&bound, note, &color, &cut], tree.until(index));
            Some(step.placing(&call.placement))
        })
    }

    fn no_cut(&self) -> Step {
        let graph = self.example_graph(1);
        let tree = Tree::pruned(&graph, &graph.crossings());
        let calls = tree.calls.len();
        let no_cut = Backtracking::NoCut { calls };
        Step {
            aside: Some(graph),
            ..self.pruning("search-no-cut", &[&no_cut], tree.until(calls - 1))
        }
    }

    /// A step that shows a tree of the search with pruning, and explains its calls named "none".
    fn pruning(&self, id: &str, sentences: &[&dyn Say], tree: Vec<Branch>) -> Step {
        let passes = tree.iter().any(|branch| branch.choice == Choice::Pass);
        let none = passes.then(|| Text::of(&Backtracking::Pass { line: self.line }));
        let caption = joined(&[&joined(sentences), &none.unwrap_or_default()]);
        Step { tree, ..Step::saying(id, Figure::Tree, &caption) }
    }

    fn example_graph(&self, index: usize) -> Graph {
        let board = squares::parse(EXAMPLES[self.piece as usize][index]).expect("it is a board");
        Graph::new(&board.with_piece(self.piece))
    }

    fn turn(&self, all_calls: Amount) -> [Step; 2] {
        // The first leaf is the placement of greedy.
        let (piece, leaf) = (self.piece, self.greedy_placement());
        let path = self.graph.augmenting_path(&leaf).unwrap_or_default();
        let (figure, caption) = if path.is_empty() {
            (Figure::Graph, Backtracking::NothingToRepair { calls: all_calls.text(), piece })
        } else {
            let calls = self.calls_to_beat(leaf.len()).text();
            (Figure::Repair, Backtracking::Repair { count: leaf.len(), piece, calls })
        };
        [
            Step::saying("search-graph", Figure::Graph, &Backtracking::Turn).placing(&leaf),
            Step { path, ..Step::saying("search-repair", figure, &caption).placing(&leaf) },
        ]
    }

    /// The calls after the first leaf, until the search has placed more than `count` pieces.
    fn calls_to_beat(&self, count: usize) -> Amount {
        let to_first_leaf = self.graph.edges.len() as u64 + 1;
        let mut budget = Budget::new(Options::new().node_budget(to_first_leaf + MAX_CALLS));
        let (mut calls, mut found) = (0, None);
        let _ = cells::search(&self.graph.crossings(), &mut budget, |event| {
            calls += 1;
            if matches!(event, Event::Called { placed, .. } if placed.len() > count) {
                found.get_or_insert(calls - to_first_leaf);
            }
        });
        found.map_or(Amount::at_least(MAX_CALLS), Amount::counted)
    }
}

messages!(
    Backtracking {
        Start { cell: Cell } =>
            "Backtracking tries everything. It goes through the allowed cells in reading order, \
             and makes one recursive call for each choice: take the cell, or skip it. The calls \
             form a tree. The first choice takes {cell}.",
            "백트래킹은 모든 경우를 해 봅니다. 놓을 수 있는 칸을 차례로 보면서, 놓기와 건너뛰기 중 \
             하나를 고를 때마다 재귀 호출을 한 번 합니다. 이 호출들이 트리를 이룹니다. 먼저 {cell} 칸에 \
             놓습니다.";
        DiagonalTables =>
            "Two tables hold the diagonals in use. Table A numbers the diagonals / by row + col, \
             and table M numbers the diagonals \\ by row − col.",
            "사용 중인 대각선은 배열 두 개에 적어 둡니다. 배열 A는 / 대각선을 행 + 열로, 배열 M은 \\ \
             대각선을 행 − 열로 번호 매깁니다.";
        RookTables =>
            "Two tables hold the lines in use. Table R numbers the rows, and table C numbers the \
             columns.",
            "사용 중인 줄은 배열 두 개에 적어 둡니다. 배열 R은 행을, 배열 C는 열을 맡습니다.";
        SegmentEntries => "Each segment has its own entry.", "구간마다 자리가 따로 있습니다.";
        Marks { cell: Cell, one: String, other: String } =>
            "Taking {cell} marks {one} and {other}. A cell is safe while neither of its two entries \
             is marked.",
            "{cell} 칸에 놓으면 {one}{one:과|와} {other}에 표시합니다. 두 곳 모두 표시가 없는 칸이 \
             안전한 칸입니다.";
        AskNext { cell: Cell } =>
            "Your turn: the search has just taken {cell}. Which cell does it take next?",
            "직접 찾아보세요. 방금 {cell} 칸에 놓았습니다. 다음에는 어느 칸에 놓을까요?";
        Skip { cell: Cell, name: String } =>
            "{cell} is on {name}, which is in use, so the search can only skip it.",
            "{cell} 칸은 이미 사용 중인 {name} 위에 있으므로 건너뛸 수밖에 없습니다.";
        NextSafe { cell: Cell } => "The next safe cell is {cell}, and it takes that.",
            "그다음 안전한 칸은 {cell}이므로 거기에 놓습니다.";
        Undo { count: usize, left: usize, piece: Piece, cell: Cell, one: String, other: String } =>
            "After the last cell the tree ends in a leaf, a finished placement of {count} \
             {piece}{count:|s}. Now the search must undo: it lifts the {piece} from {cell}, which \
             leaves {left}. It clears {one} and {other}, and skips that cell instead.",
            "마지막 칸까지 보고 나면 트리의 끝인 리프에 닿습니다. {piece} {count}개짜리 배치입니다. 이제 \
             되돌립니다. {cell} 칸의 {piece}{piece:을|를} 치우면 {left}개가 남습니다. {one}{one:과|와} \
             {other}의 표시를 지운 뒤, 그 칸을 건너뛰어 봅니다.";
        Colors =>
            "A cell's color is even or odd, as its row + col is. Then row − col is even or odd \
             too, so even cells use only the even entries of both tables, and odd cells only the \
             odd ones. Bishops of different colors never meet.",
            "칸의 색은 행 + 열이 짝수인지 홀수인지로 정해집니다. 행 − 열의 홀짝도 그와 같으므로, 짝수 \
             칸은 두 배열의 짝수 번호만, 홀수 칸은 홀수 번호만 씁니다. 그래서 색이 다른 비숍은 서로 \
             만나지 않습니다.";
        Sum { even: Text, odd: Text, product: Text, sum: Text } =>
            "One search pairs every even placement with every odd one, so its tree has {even} × \
             {odd} = {product} leaves. Two searches, one for each color, have {even} + {odd} = \
             {sum}. The product becomes a sum.",
            "한꺼번에 탐색하면 짝수 칸의 배치마다 홀수 칸의 배치를 전부 짝지어 보므로 리프가 {even} × \
             {odd} = {product}개입니다. 색마다 따로 탐색하면 {even} + {odd} = {sum}개입니다. 곱이 \
             합으로 바뀝니다.";
        NoSum { leaves: Text } =>
            "The tree has a leaf for every placement, {leaves} in all. Searching each color apart \
             saves nothing here, since all the allowed cells have one color.",
            "트리에는 배치마다 리프가 하나씩, 모두 {leaves}개 있습니다. 이 판은 놓을 수 있는 칸이 모두 \
             같은 색이라서 색마다 따로 탐색해도 줄지 않습니다.";
        HugeSum { product: Text } =>
            "One search pairs every even placement with every odd one, so its leaves are the \
             product of two numbers: here {product}. Two searches, one for each color, have only \
             their sum.",
            "한꺼번에 탐색하면 짝수 칸의 배치마다 홀수 칸의 배치를 전부 짝지어 보므로 리프 수는 두 수의 \
             곱이고, 여기서는 {product}개입니다. 색마다 따로 탐색하면 두 수의 합으로 끝납니다.";
        RookSize { leaves: Text } =>
            "The whole tree has a leaf for every placement, {leaves} in all. Bishops can be \
             searched one color at a time, the light cells and the dark cells, but a rook attacks \
             both.",
            "트리 전체에는 배치마다 리프가 하나씩, 모두 {leaves}개 있습니다. 비숍이라면 밝은 색 칸과 \
             어두운 색 칸을 따로 탐색할 수 있지만, 룩은 양쪽을 모두 공격합니다.";
        Bound { line: LineNoun } =>
            "A smarter search fills one {line} at a time, and works out a bound: the most that it \
             could still add.",
            "더 영리한 탐색은 {line}{line:을|를} 하나씩 채우면서 상한, 곧 앞으로 많아야 몇 개를 더 놓을 수 \
             있는지를 계산합니다.";
        OneColor => "It searches one color.", "색 하나만 탐색하는 중입니다.";
        OtherBoard => "Yours has no early example, so this is another board.",
            "원래 판에는 초반에 마땅한 예가 없어서 다른 판으로 봅니다.";
        Cut { placed: usize, gain: usize, best: usize } =>
            "Here it has placed {placed} and can add at most {gain}. That can't beat the {best} \
             that it has found before, so it cuts this branch off.",
            "지금 {placed}개를 놓았고 많아야 {gain}개를 더 놓을 수 있습니다. 앞서 찾은 {best}개를 넘을 수 \
             없으니 이 가지는 잘라 냅니다.";
        Pass { line: LineNoun } => "At “none”, a {line} has no safe cell.",
            "‘없음’은 안전한 칸이 없는 {line}입니다.";
        NoCut { calls: usize } =>
            "But a bound can be too hopeful. On this other board, every unfinished branch looks as \
             if it could beat the best so far. So nothing is cut, and the search makes all {calls} \
             calls. On a large board, that can take very long.",
            "하지만 상한은 지나치게 낙관적일 수 있습니다. 여기 보이는 다른 판에서는 어느 가지든 끝나기 \
             전에는 최고 기록을 넘을 것처럼 보입니다. 그래서 한 번도 자르지 못하고 호출 {calls}번을 다 \
             합니다. 큰 판이라면 아주 오래 걸립니다.";
        Turn =>
            "Here is the way out. Back on your board, stand the two tables side by side, and let \
             each cell join its two entries. That is a graph: the entries are its nodes, and the \
             cells are its edges.",
            "빠져나갈 길이 있습니다. 원래 판으로 돌아가 두 배열을 나란히 세우고, 칸마다 자기가 쓰는 두 \
             항목을 이어 봅시다. 이것이 그래프입니다. 배열의 항목이 정점이고 칸이 간선입니다.";
        Repair { count: usize, piece: Piece, calls: Text } =>
            "To beat its first {count} {piece}{count:|s}, the search undoes choice after choice, \
             for {calls} more calls. The graph shows a repair: lift each −, and put a {piece} on \
             each +. Such a chain of moves that gains one is an augmenting path.",
            "처음 찾은 {count}개를 넘기까지 탐색은 선택을 거듭 되돌리며 호출을 {calls}번 더 합니다. \
             그래프에서는 바로 고칠 수 있습니다. − 칸을 비우고 + 칸에 {piece}{piece:을|를} 놓으면 됩니다. \
             이렇게 하나를 늘리는 연쇄 이동을 증가 경로라고 합니다.";
        NothingToRepair { calls: Text, piece: Piece } =>
            "The first leaf was already maximum, but the search makes {calls} calls in all to be \
             sure. In the graph we only look for an augmenting path: a chain of moves that gains \
             one {piece}. Here there is none.",
            "첫 리프가 이미 최대였지만, 탐색은 그것을 확인하느라 호출을 모두 {calls}번 합니다. \
             그래프에서는 {piece}{piece:을|를} 하나 늘리는 연쇄 이동, 곧 증가 경로가 있는지만 보면 \
             됩니다. 여기에는 없습니다.";
    }
);
