//! The words of the page, by the keys that its scripts use.
//!
//! `{piece}` and `{line}` are filled in here. The page fills in the other fields, and can choose an
//! English plural but not a Korean particle, so no particle may follow them.

use std::collections::BTreeMap;

use super::script::LineNoun;
use crate::base::messages::{Say, Text, template};
use crate::board::Piece;

/// Every label, for a board of these pieces and lines.
pub(crate) fn labels(piece: Piece, line: LineNoun) -> BTreeMap<&'static str, Text> {
    let label = |&(key, en, ko): &Label| {
        let fill = |language| {
            template::fill(
                [en, ko],
                language,
                &[("piece", piece.say(language)), ("line", line.say(language))],
            )
        };
        (key, Text::from_fn(fill))
    };
    ALL.into_iter().flatten().map(label).collect()
}

/// A key, its English and its Korean.
type Label = (&'static str, &'static str, &'static str);

const ALL: [&[Label]; 7] = [FRAME, FIGURES, LEGEND, ANSWERS, EDITOR, LINKS, JUDGE];

#[rustfmt::skip]
const FRAME: &[Label] = &[
    ("ui.title", "From {piece}s to matching", "{piece}에서 매칭까지"),
    ("ui.lesson", "Lesson", "수업"),
    ("ui.practice", "Try it yourself", "직접 해 보기"),
    ("ui.edit", "Edit board", "판 바꾸기"),
    ("ui.your_code", "Your code", "내 코드"),
    ("ui.modes", "Mode", "모드"),
    ("ui.chapters", "Chapters", "차례"),
    ("ui.back", "Back", "이전"),
    ("ui.next", "Next", "다음"),
    ("ui.play", "Play", "재생"),
    ("ui.pause", "Pause", "멈춤"),
    ("ui.step", "Step", "단계"),
    ("ui.undo", "Undo", "되돌리기"),
    ("ui.redo", "Redo", "다시 실행"),
    ("ui.save", "Save as SVG", "SVG로 저장"),
    ("ui.keys", "← and → or PageUp and PageDown step, and Space plays.",
        "방향키나 PageUp, PageDown으로 넘기고 스페이스로 재생합니다."),
    ("ui.loading", "Working out the lesson for this board…", "이 판의 수업을 준비하고 있습니다…"),
    ("ui.offline", "The server does not answer. Is `bishops serve` still running?",
        "서버가 응답하지 않습니다. `bishops serve`가 실행 중인지 확인하세요."),
    ("ui.retry", "Try again", "다시 시도"),
    ("ui.failed", "The page failed to work this out. Your board is kept.",
        "계산하다가 오류가 났습니다. 판은 그대로 남아 있습니다."),
    ("ui.wall_prompt", "Choose any cell to move the wall there.", "아무 칸이나 눌러 벽을 옮겨 보세요."),
    ("ui.code", "Algorithm", "알고리즘"),
    ("code.1", "matching ← empty", "매칭 ← 빈 집합"),
    ("code.2", "repeat", "반복"),
    ("code.3", "  BFS from the free left nodes", "  빈 왼쪽 정점에서 BFS"),
    ("code.4", "  if no free right node: stop", "  빈 오른쪽 정점이 없으면 종료"),
    ("code.5", "  for each free left node", "  빈 왼쪽 정점마다"),
    ("code.6", "    DFS for a shortest path", "    DFS로 가장 짧은 경로 찾기"),
    ("code.7", "    flip the path it found", "    찾은 경로 뒤집기"),
    ("code.8", "pick the nodes for the proof", "증명에 쓸 정점 뽑기"),
];

#[rustfmt::skip]
const FIGURES: &[Label] = &[
    ("figure.board", "Board", "판"),
    ("figure.other_board", "Another board", "다른 판"),
    ("figure.placed", "Placed: {count}", "놓은 개수: {count}"),
    ("figure.cells", "Allowed cells", "놓을 수 있는 칸"),
    ("figure.turned", "Turned by 45°", "45° 돌린 판"),
    ("figure.graph", "Graph", "그래프"),
    ("figure.graph_label", "Nodes: {nodes}. Edges: {edges}. Taken: {count}.",
        "정점 {nodes}개, 간선 {edges}개, 고른 간선 {count}개."),
    ("figure.left_out", "+{count} more", "외 {count}개"),
    ("figure.even", "Even cells", "짝수 칸"),
    ("figure.odd", "Odd cells", "홀수 칸"),
    ("figure.tree", "Search tree", "탐색 트리"),
    ("figure.tables", "The two tables", "두 배열"),
    ("figure.start", "start", "시작"),
    ("figure.take", "take {cell}", "{cell} 놓기"),
    ("figure.skip", "skip {cell}", "{cell} 건너뛰기"),
    ("figure.pass", "none", "없음"),
    ("figure.folded", "{count} call{count:|s}", "호출 {count}번"),
    ("figure.leaf", "{count} placed", "{count}개"),
    ("figure.cut", "cut: {sum}", "잘라 냄: {sum}"),
    ("figure.together", "One search", "한꺼번에 탐색"),
    ("figure.apart", "Each color apart", "색마다 따로 탐색"),
    ("figure.leaves", "{count} {count:leaf|leaves}", "리프 {count}개"),
    ("figure.costs", "Work on this board", "이 판의 계산량"),
    ("figure.growth", "Work as N grows", "N에 따른 계산량"),
    ("figure.log_scale", "units of work, log scale", "계산량(로그 눈금)"),
    ("figure.counted_until", "counted up to N = {size}", "N = {size}까지만 셈"),
];

#[rustfmt::skip]
const LEGEND: &[Label] = &[
    ("key.allowed", "allowed", "놓을 수 있는 칸"),
    ("key.even", "even", "짝수 칸"),
    ("key.odd", "odd", "홀수 칸"),
    ("key.forbidden", "forbidden", "금지 칸"),
    ("key.wall", "wall", "벽"),
    ("key.piece", "{piece}", "{piece}"),
    ("key.attacked", "attacked", "공격받는 칸"),
    ("key.put", "put down", "놓을 자리"),
    ("key.take", "take away", "치울 자리"),
    ("key.forced", "in every maximum", "모든 최대 배치에 있음"),
    ("key.named", "named in the text", "설명에 나온 곳"),
    ("key.edge", "empty edge", "고르지 않은 간선"),
    ("key.taken", "edge with a {piece}", "{piece}{piece:을|를} 놓은 간선"),
    ("key.searched", "edge that the BFS took", "BFS가 지난 간선"),
    ("key.path", "augmenting path", "증가 경로"),
    ("key.free", "free node (no {piece})", "빈 정점({piece} 없음)"),
    ("key.used", "in use", "사용 중"),
    ("key.layer", "layer", "층"),
    ("key.dead_end", "dead end", "막다른 정점"),
    ("key.cover", "picked {line}", "뽑은 {line}"),
    ("key.split", "split by the wall", "벽으로 갈라진 정점"),
    ("key.call_take", "take the cell", "놓기"),
    ("key.call_skip", "skip it", "건너뛰기"),
    ("key.call_untried", "not tried yet", "아직 안 해 봄"),
    ("key.call_current", "the search is here", "지금 위치"),
    ("key.folded", "calls left out", "생략한 호출"),
    ("key.whole", "whole board", "판 전체"),
    ("key.apart", "each color apart", "색을 나눠서"),
    ("key.pruned", "with pruning", "가지치기까지"),
    ("key.matching", "Hopcroft–Karp", "호프크로프트–카프"),
    ("key.yours", "your board", "이 판"),
    ("key.beyond", "at least this much", "최소 이만큼"),
];

/// What the page says to a learner's moves, in Try it yourself and at a question.
#[rustfmt::skip]
const ANSWERS: &[Label] = &[
    ("ui.hint", "Hint", "힌트"),
    ("ui.apply", "Apply hint", "힌트 적용"),
    ("ui.clear", "Clear", "치우기"),
    ("practice.start", "Choose a cell to place a {piece}, and choose it again to take it back. How \
        many can you fit?",
        "칸을 누르면 {piece}{piece:이|가} 놓이고, 다시 누르면 치워집니다. 몇 개까지 놓을 수 있을까요?"),
    ("practice.more", "Placed so far: {count}. There is still a safe cell.",
        "지금까지 {count}개를 놓았습니다. 아직 안전한 칸이 남아 있습니다."),
    ("practice.stuck", "No safe cell is left at {count}, so this is maximal. It is not maximum: \
        move some, or ask for a hint.",
        "{count}개를 놓았고 안전한 칸이 없으니 극대입니다. 하지만 최대는 아닙니다. 몇 개를 옮겨 보거나 \
        힌트를 눌러 보세요."),
    ("practice.hint", "An augmenting path: take away each − and put a {piece} on each +, in any \
        order. You gain one.",
        "증가 경로입니다. − 칸을 비우고 + 칸에 {piece}{piece:을|를} 놓으면 하나가 늘어납니다. 순서는 \
        상관없습니다."),
    ("practice.hint_safe", "The cell marked + is safe. Put a {piece} there.",
        "+ 칸은 안전합니다. 거기에 {piece}{piece:을|를} 놓아 보세요."),
    ("practice.done", "{count} is the maximum! The proof: just as many {line}s pass through every \
        allowed cell, and each holds one {piece} at most.",
        "{count}개, 최대입니다! 같은 수의 {line}{line:이|가} 놓을 수 있는 칸을 모두 지나고, 한 {line}에는 \
        {piece}{piece:을|를} 하나만 놓을 수 있기 때문입니다."),
    ("practice.ways", "There {count:is|are} {count} maximum placement{count:|s}.",
        "최대 배치는 모두 {count}가지입니다."),
    ("practice.too_many", "The maximum placements are too costly to count here.",
        "최대 배치의 수는 계산량이 너무 커서 세지 않았습니다."),
    ("practice.forced", "Every maximum uses the {count} starred cell{count:|s}.",
        "별표 칸 {count}개는 어느 최대 배치에나 들어갑니다."),
    ("practice.none_forced", "No cell is in every maximum.", "모든 최대 배치에 들어가는 칸은 없습니다."),
    ("refusal.attacked", "{cell} is attacked by the {piece} on {other}: they share {name}.",
        "{cell} 칸은 {other} 칸의 {piece}에게 공격받습니다. 둘 다 {name} 위에 있습니다."),
    ("refusal.forbidden", "{cell} is forbidden: nothing may stand there, though attacks pass over.",
        "{cell} 칸은 금지 칸입니다. 아무것도 놓을 수 없지만 공격은 지나갑니다."),
    ("refusal.wall", "{cell} is a wall: nothing may stand there, and attacks stop.",
        "{cell} 칸은 벽입니다. 아무것도 놓을 수 없고 공격도 막힙니다."),
    ("ask.cell", "Choose it on the board, or press Next.", "판에서 고르거나 ‘다음’을 누르세요."),
    ("ask.edge", "Choose the edge or its two nodes, or press Next.",
        "간선이나 양 끝 정점을 고르거나 ‘다음’을 누르세요."),
    ("ask.nodes", "Choose nodes, or choose a cell to try each of its {line}s, or press Next.",
        "정점을 고르세요. 칸을 누르면 그 칸의 두 {line}{line:이|가} 번갈아 뽑힙니다."),
    ("ask.not_a_cell", "That is no cell. Choose one on the board.", "그곳은 칸이 아닙니다. 판에서 칸을 고르세요."),
    ("ask.not_an_edge", "That is no edge or node. Choose one in the graph.",
        "그곳은 간선도 정점도 아닙니다. 그래프에서 고르세요."),
    ("ask.not_a_node", "That picks nothing. Choose a node, or an allowed cell.",
        "그곳에는 뽑을 것이 없습니다. 정점이나 놓을 수 있는 칸을 고르세요."),
    ("ask.next_right", "Right: {cell} is the first safe cell that is left.",
        "맞습니다. 남은 칸 중 처음으로 안전한 칸이 {cell}입니다."),
    ("ask.next_passed", "The search has already decided {cell}. It goes on in reading order.",
        "{cell} 칸은 이미 지나왔습니다. 탐색은 읽는 순서대로 나아갑니다."),
    ("ask.next_later", "{cell} is safe, but another safe cell comes before it in reading order.",
        "{cell} 칸도 안전하지만, 읽는 순서로 그보다 앞에 안전한 칸이 있습니다."),
    ("ask.edge_right", "Right: {cell} is where {one} and {other} cross.",
        "맞습니다. {cell} 칸은 {one}, {other} 둘이 만나는 곳입니다."),
    ("ask.edge_wrong", "That edge joins {one} and {other}, which cross at {cell}. Which two \
        {line}s pass through {target}?",
        "그 간선은 {one}, {other} 둘을 이으므로 {cell} 칸입니다. {target} 칸을 지나는 두 \
        {line}{line:은|는} 무엇일까요?"),
    ("ask.node_right", "Yes, {cell} is on {name}. Now choose the other end.",
        "네, {cell} 칸은 {name} 위에 있습니다. 이제 반대쪽 끝을 고르세요."),
    ("ask.node_wrong", "{name} does not pass through {cell}, as the board shows.",
        "판에서 보듯이 {cell} 칸은 {name} 위에 있지 않습니다."),
    ("ask.mover_right", "Right: the {piece} on {cell} holds {name}, which {target} needs.",
        "맞습니다. {target} 칸에 필요한 {name} 자리를 {cell} 칸의 {piece}{piece:이|가} 차지하고 있습니다."),
    ("ask.mover_wrong", "The {piece} on {cell} holds {one} and {other}. Neither passes through \
        {target}.",
        "{cell} 칸의 {piece}{piece:은|는} {one}, {other} 위에 있습니다. 둘 다 {target} 칸을 지나지 \
        않습니다."),
    ("ask.mover_none", "There is no {piece} on {cell}.", "{cell} 칸에는 {piece}{piece:이|가} 없습니다."),
    ("ask.cover_more", "Choose {count} more.", "{count}개 더 고르세요."),
    ("ask.cover_fewer", "That is {count} too many. Choose one again to drop it.",
        "{count}개가 많습니다. 뺄 것을 다시 누르세요."),
    ("ask.cover_given", "{name} is given, and stays.", "{name} 자리는 미리 뽑아 둔 것이라 바꿀 수 없습니다."),
    ("ask.cover_wrong", "{cell} is on none of them: that takes {one} or {other}. Choose one again \
        to drop it.",
        "{cell} 칸이 빠졌습니다. {one}, {other} 중 하나가 필요합니다. 고른 것을 다시 누르면 취소됩니다."),
    ("ask.cover_right", "Right: every allowed cell is on one of them.",
        "맞습니다. 놓을 수 있는 칸을 모두 지납니다."),
];

#[rustfmt::skip]
const EDITOR: &[Label] = &[
    ("edit.prompt", "Choose a cell to change it. The answer for this board: {count}.",
        "칸을 누르면 바뀝니다. 이 판의 답: {count}."),
    ("edit.rows", "Rows (1–{limit})", "행 (1–{limit})"),
    ("edit.cols", "Columns (1–{limit})", "열 (1–{limit})"),
    ("edit.limit", "A side has from 1 to {limit} cells.", "한 변은 1칸부터 {limit}칸까지입니다."),
    ("edit.piece", "Piece", "기물"),
    ("edit.bishop", "Bishop", "비숍"),
    ("edit.rook", "Rook", "룩"),
    ("edit.brush", "A cell becomes", "누른 칸은"),
    ("edit.example", "Example", "예제"),
    ("edit.random", "Random", "무작위"),
    ("edit.paste", "Paste a board", "판 붙여넣기"),
    ("edit.walls", "Forbidden cells are walls", "금지 칸을 벽으로 보기"),
    ("edit.download", "Download this lesson", "이 수업 내려받기"),
    ("edit.start", "Start lesson", "수업 시작"),
    ("edit.skipped", "In the pasted text: {notes}", "붙여넣은 글에서: {notes}"),
    ("edit.refused", "This text is not on the board. Mend it, or delete it.", "이 글은 판에 반영되지 않았습니다. 고치거나 지우세요."),
    ("example.own", "Your own board", "직접 만든 판"),
    ("example.tour", "A long path", "긴 증가 경로"),
    ("example.sample", "The sample of Baekjoon 1799", "백준 1799 예제"),
    ("example.trap", "The smallest trap for greedy", "그리디가 틀리는 가장 작은 판"),
    ("example.corners", "10 × 10 without corners", "귀퉁이 없는 10 × 10"),
    ("example.walls", "The sample of Baekjoon 2570: a wall", "백준 2570 예제: 벽"),
    ("example.rooks", "The sample of Baekjoon 1760: rooks", "백준 1760 예제: 룩"),
];

#[rustfmt::skip]
const LINKS: &[Label] = &[
    ("link.broken", "This link can't be opened.", "이 링크는 열 수 없습니다."),
    ("link.leave", "Open the lesson from its start", "수업을 처음부터 열기"),
    ("link.unknown", "The link has a part that this page does not know: {name}. It may be \
        mistyped or cut off.",
        "링크에 알 수 없는 항목이 있습니다: {name}. 잘못 입력했거나 중간에 잘린 것 같습니다."),
    ("link.value", "This part of the link is not valid: {name}={value}. It may be mistyped or \
        cut off.",
        "링크에 올바르지 않은 값이 있습니다: {name}={value}. 잘못 입력했거나 중간에 잘린 것 같습니다."),
    ("link.past_end", "The link asks for step {step}, but this is the last.",
        "링크가 가리키는 단계({step})가 없어서 마지막 단계를 열었습니다."),
    ("link.no_board", "Its board is missing. It may have been cut off.",
        "판이 들어 있지 않습니다. 중간에 잘린 것 같습니다."),
    ("link.ragged", "The rows of its board differ in length. It may have been cut off.",
        "판의 행마다 길이가 다릅니다. 중간에 잘린 것 같습니다."),
    ("link.symbol", "Its board has a character that is not a cell: {symbol}. A cell is . \
        (allowed), x (forbidden) or w (a wall).",
        "판에 칸이 아닌 문자가 있습니다: {symbol}. 칸은 .(놓을 수 있는 칸), x(금지 칸), w(벽)로 적습니다."),
    ("link.size", "Its size is {size}, but its board is {found}. It may have been cut off.",
        "크기는 {size}인데 들어 있는 판은 {found}입니다. 중간에 잘린 것 같습니다."),
    ("link.unsure", "It ends in the board, which is not square, so it may have been cut off. If \
        the board is whole, add this to the address: &size={found}",
        "정사각형이 아닌 판에서 링크가 끝나므로 중간에 잘렸을 수 있습니다. 판이 온전하다면 주소 끝에 \
        다음을 붙이세요: &size={found}"),
    ("link.no_piece", "It ends before it names its piece, so it may have been cut off. For bishops, \
        add this to the address: &piece=bishop",
        "기물 이름이 나오기 전에 링크가 끝나므로 중간에 잘렸을 수 있습니다. 비숍이 맞다면 주소 끝에 다음을 \
        붙이세요: &piece=bishop"),
    ("link.too_large", "Its board is {found}, and the page draws boards up to {limit} × {limit}.",
        "판의 크기가 {found}인데, 페이지에는 {limit} × {limit}까지만 그릴 수 있습니다."),
    ("link.other_board", "It is for another board. This file holds only its own; a page with \
        Edit board opens any.",
        "다른 판의 링크입니다. 이 파일에는 판이 하나만 들어 있으니 판을 바꿀 수 있는 수업 페이지에서 여세요."),
];

#[rustfmt::skip]
const JUDGE: &[Label] = &[
    ("judge.language", "Language", "언어"),
    ("judge.other", "Another language", "다른 언어"),
    ("judge.example", "Examples", "예제 코드"),
    ("judge.wrong", "A wrong search", "틀린 탐색"),
    ("judge.slow", "A slow search", "느린 탐색"),
    ("judge.right", "A right matching", "맞는 매칭"),
    ("judge.right_cpp", "A right matching in C++", "맞는 매칭 (C++)"),
    ("judge.open", "Open a file", "파일 열기"),
    ("judge.source", "Your program", "내 프로그램"),
    ("judge.judge", "Judge", "채점"),
    ("judge.stop", "Stop", "중지"),
    ("judge.problem", "The problem", "문제"),
    ("judge.statement", "Some cells of an N × N board are forbidden. Place as many bishops as you can on the others, with no two on one diagonal. Attacks pass over forbidden cells.",
        "N × N 판의 일부는 금지 칸입니다. 나머지 칸에, 어느 둘도 같은 대각선에 놓이지 않게 비숍을 최대한 많이 놓으세요. 공격은 금지 칸을 그대로 지나갑니다."),
    ("judge.format", "Standard input has N, from 1 to 10, and then N rows of N numbers: 1 for an allowed cell and 0 for a forbidden one. Print the number of bishops.",
        "표준 입력의 첫 줄에 N(1 이상 10 이하)이, 다음 N줄에 수가 N개씩 주어집니다. 1은 놓을 수 있는 칸, 0은 금지 칸입니다. 비숍의 수를 출력하세요."),
    ("judge.sample", "For this input, print 7.", "이 입력의 답은 7입니다."),
    ("judge.differs", "Your code stays on this device. Times and crashes here can differ from a real judge's.",
        "코드는 이 기기에만 저장됩니다. 실행 시간과 비정상 종료는 실제 채점기와 다를 수 있습니다."),
    ("judge.empty", "Paste your program, open its file, or pick an example. Then press Judge.",
        "프로그램을 붙여 넣거나, 파일을 열거나, 예제 코드를 고른 뒤 채점을 누르세요."),
    ("judge.elsewhere", "The page runs Python, C and C++; for Java and other languages, use the command bishops judge.",
        "페이지에서는 Python, C, C++만 실행하므로, Java 등 다른 언어는 bishops judge 명령으로 채점하세요."),
    ("judge.served", "This server runs no code. To be judged in a page, open lesson/index.html from the bishops archive, or ask your teacher for its address. The command bishops judge works too.",
        "이 서버는 코드를 실행하지 않습니다. 페이지에서 채점받으려면 bishops 압축 파일의 lesson/index.html을 열거나 선생님께 주소를 물어보세요. bishops judge 명령으로도 채점할 수 있습니다."),
    ("judge.missing", "A file that the judge needs is not beside this page: {name}. It is in the folder lesson of the bishops archive.",
        "채점에 필요한 파일이 이 페이지와 같은 폴더에 없습니다: {name}. bishops 압축 파일의 lesson 폴더에 들어 있습니다."),
    ("judge.loading", "Loading {name}…", "불러오는 중: {name}…"),
    ("judge.starting", "Starting…", "준비 중…"),
    ("judge.stopped", "Stopped. There is no verdict.",
        "중지했습니다. 판정은 나오지 않았습니다."),
    ("judge.failed", "The judge could not run here, so there is no verdict. Your code is kept. ({error})",
        "이 브라우저에서 채점기를 실행하지 못해 판정이 없습니다. 코드는 그대로 남아 있습니다. ({error})"),
    ("judge.too_long", "This file is too long for a program: it has over {limit} KB.",
        "프로그램이라기에는 파일이 너무 큽니다. 한도는 {limit} KB입니다."),
    ("judge.unsaved", "This browser keeps nothing for this page, so copy your code before you leave.",
        "이 브라우저가 저장을 허용하지 않습니다. 페이지를 떠나기 전에 코드를 복사해 두세요."),
    ("judge.changed", "The code has changed since this report. Judge it again.",
        "이 결과가 나온 뒤에 코드가 바뀌었습니다. 다시 채점하세요."),
    ("judge.no_verdict", "No verdict", "판정 없음"),
    ("judge.show_board", "Show the failing board", "틀리는 판 보기"),
    ("judge.show_calls", "Step through my calls", "내 재귀 호출 따라가기"),
    ("judge.show_repair", "Show a repair", "고치는 방법 보기"),
    ("judge.board", "The failing board, with a best placement",
        "실패한 판과 그 판의 최대 배치"),
    ("judge.input", "As input", "입력으로 보기"),
    ("judge.lesson", "Open the lesson on this board", "이 판으로 수업 열기"),
    ("judge.calls", "Your calls on this board", "이 판에서 일어난 내 호출"),
    ("judge.call", "Call {at} of {count}", "호출 {count}개 중 {at}번째"),
    ("judge.end", "After the last call", "마지막 호출이 끝난 뒤"),
    ("judge.entries", "Entries that have changed, with the latest lit",
        "지금까지 바뀐 값 (방금 바뀐 값은 강조)"),
    ("judge.repair", "A repair", "고치는 방법"),
    ("judge.apply", "Apply it", "적용하기"),
    ("judge.scale", "Each mark is ten times as long as the one before.",
        "눈금 하나마다 열 배입니다."),
];

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;
    use crate::base::messages::Language;

    #[test]
    fn every_label_is_complete_and_leaves_no_particle_to_the_page() {
        for &(_, en, ko) in ALL.into_iter().flatten() {
            let names = en.split('{').skip(1).filter_map(|rest| rest.split([':', '}']).next());
            template::assert_complete([en, ko], &Vec::from_iter(names.collect::<BTreeSet<_>>()));
        }
        let labels = labels(Piece::Rook, LineNoun::Segment);
        assert_eq!(labels.len(), ALL.concat().len());
        assert!(labels.values().all(|text| !text.get(Language::Ko).contains('|')));
    }
}
