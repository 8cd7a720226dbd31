//! What holds for the captions of every lesson, in both languages.

use proptest::prelude::*;

use super::{any_board, lesson, steps_of};
use crate::base::messages::Language;
use crate::board::{Board, Cell, Piece, Square};
use crate::certificate::verify_placement;
use crate::teach::lesson::Lesson;
use crate::teach::lesson::step::Step;
use crate::teach::lesson::tree::Choice;
use crate::teach::squares::tour_board;
use crate::testing::seeded;

/// Each term in English and in Korean, and the words by which a caption explains it.
const TERMS: [[(&str, &[&str]); 2]; 22] = [
    [
        ("diagonal", &["attacks along both of its diagonals"]),
        ("대각선", &["두 대각선을 따라 공격"]),
    ],
    [("wall", &["a wall stops"]), ("벽", &["벽만 공격을 막", "벽은 공격을 막"])],
    [("segment", &["called segments"]), ("구간", &["구간이라고"])],
    [("placement", &["arrangement is a placement"]), ("배치", &["배치라고"])],
    [("maximum", &["called maximum"]), ("최대", &["최대라고"])],
    [("maximal", &["called maximal"]), ("극대", &["극대(maximal)라고"])],
    [(" tree", &["calls form a tree"]), ("트리", &["트리를 이룹니다"])],
    [(" lea", &["ends in a leaf"]), ("리프", &["트리의 끝인 리프"])],
    [
        ("color", &["color is even or odd", "light cells and the dark"]),
        (" 색", &["칸의 색은", "밝은 색 칸과"]),
    ],
    [("bound", &["a bound: the most"]), ("상한", &["상한, 곧"])],
    [
        ("graph", &["that is a graph", "sees a graph"]),
        ("그래프", &["이것이 그래프", "그래프로 봅니다"]),
    ],
    [("node", &["entries are its nodes", "is a node"]), ("정점", &["정점이고"])],
    [("edge", &["cells are its edges", "is an edge"]), ("간선", &["칸이 간선입니다"])],
    [("augmenting", &["chain of moves", "chains of moves"]), ("증가 경로", &["연쇄 이동"])],
    [("matching", &["called a matching"]), ("매칭", &["매칭이라고"])],
    [("free", &["called free"]), ("빈 정점", &["빈 정점이라고"])],
    [("phase", &["called phases"]), ("페이즈", &["페이즈라고"])],
    [("bfs", &["breadth-first search (bfs)"]), ("bfs", &["너비 우선 탐색(bfs)"])],
    [("dfs", &["depth-first search (dfs)"]), ("dfs", &["깊이 우선 탐색(dfs)"])],
    [("layer", &["is its layer"]), ("층", &["층이라고"])],
    [("cover", &["a cover, which is"]), ("덮개", &["정점 집합인 덮개"])],
    [("pruning", &["pruning means"]), ("가지치기", &["가지치기란"])],
];

/// The cells that a text names, such as `(0, 4)`.
fn cells_in(text: &str) -> Vec<[u32; 2]> {
    let cell = |rest: &str| {
        let (row, col) = rest.split_once(')')?.0.split_once(", ")?;
        Some([row.parse().ok()?, col.parse().ok()?])
    };
    text.split('(').skip(1).filter_map(cell).collect()
}

/// The nodes that a text names, such as `M-4a`.
fn nodes_in(text: &str) -> Vec<&str> {
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let is_name = |word: &&str| {
        let number = word.strip_prefix(['A', 'M', 'R', 'C']).unwrap_or_default();
        number.trim_start_matches('-').starts_with(|c: char| c.is_ascii_digit())
    };
    words.filter(is_name).collect()
}

fn assert_no_term_comes_before_its_explanation(lesson: &Lesson, language: Language) {
    let steps: Vec<&Step> = steps_of(lesson).collect();
    let assert_explained = |is_used: &dyn Fn(&str) -> bool, explanations: &[&str]| {
        let Some(first) = steps.iter().find(|step| is_used(step.text.get(language))) else {
            return;
        };
        let text = first.text.get(language).to_lowercase();
        assert!(explanations.iter().any(|words| text.contains(words)), "{explanations:?}: {text}");
        // The text of the lesson leaves the questions out.
        assert!(first.question.is_none(), "{text}");
    };
    for (term, explanations) in TERMS.map(|term| term[language as usize]) {
        assert_explained(&|text| text.to_lowercase().contains(term), explanations);
    }
    assert_explained(&|text| !cells_in(text).is_empty(), &["(row, col)", "(행, 열)"]);
    assert_explained(&|text| !nodes_in(text).is_empty(), &["two tables hold", "배열 두 개에"]);
    assert_explained(&|text| text.contains("√V"), &["let v be", "v라고 합시다"]);
    for wall in lesson.walls.iter().filter(|wall| !wall.splits.is_empty()) {
        assert!(wall.text.get(language).contains('′'));
    }
}

fn assert_all_that_is_named_is_marked(lesson: &Lesson, language: Language) {
    let Some(graph) = &lesson.outline.graph else { return };
    for step in steps_of(lesson).chain(lesson.walls.iter().map(|wall| &wall.step)) {
        let text = step.text.get(language);
        let sorted = |mut items: Vec<String>| {
            items.sort_unstable();
            items.dedup();
            items
        };
        let said = cells_in(text).into_iter().map(|cell| format!("{cell:?}"));
        let said = said.chain(nodes_in(text).into_iter().map(str::to_owned));
        let marked = step.named.cells.iter().map(|cell| format!("{:?}", [cell.row, cell.col]));
        let marked = marked.chain(step.named.nodes.iter().map(|&id| graph.nodes[id].name.clone()));
        assert_eq!(sorted(said.collect()), sorted(marked.collect()), "{text}");
        let english = step.text.get(Language::En);
        assert_eq!(english.contains("leads nowhere"), !step.dead_ends.is_empty(), "{text}");
        let all_edges = step.named.edges.len() == graph.edges.len() && !graph.edges.is_empty();
        assert_eq!(english.contains("each single edge"), all_edges, "{text}");
    }
}

fn assert_captions_hold(board: Board) {
    let lesson = lesson(board, Language::En);
    for language in [Language::En, Language::Ko] {
        assert_no_term_comes_before_its_explanation(&lesson, language);
        assert_all_that_is_named_is_marked(&lesson, language);
    }
}

/// The numbers that a text gives, apart from its cells and nodes, in rising order.
fn numbers_in(text: &str) -> Vec<usize> {
    let mut text = text.to_owned();
    for [row, col] in cells_in(&text) {
        text = text.replace(&format!("({row}, {col})"), "");
    }
    let text = text.replace(',', "");
    let words = text.split(|c: char| !c.is_ascii_alphanumeric() && c != '-');
    let mut numbers: Vec<_> = words.filter_map(|word| word.parse().ok()).collect();
    numbers.sort_unstable();
    numbers
}

/// Holds each caption that compares or counts to a list of all the placements.
fn assert_claims_are_true(board: &Board) {
    let mut placements = vec![vec![]];
    for cell in board.allowed() {
        let larger = placements.iter().map(|cells: &Vec<Cell>| [&cells[..], &[cell]].concat());
        let larger: Vec<_> =
            larger.filter(|cells| verify_placement(board, cells).is_ok()).collect();
        placements.extend(larger);
    }
    let [even, odd] = [0, 1].map(|color| {
        let has_color = |cell: &Cell| (cell.row + cell.col) % 2 == color;
        placements.iter().filter(|cells| cells.iter().all(has_color)).count()
    });
    let (all, best) = (placements.len(), placements.iter().map(Vec::len).max().unwrap());
    // Reading order takes the earliest cell first, and stops only where nothing can be added.
    let greedy = placements.iter().min_by_key(|cells| [cells, &[Cell::new(9, 9)][..]].concat());
    let (greedy, cells) = (greedy.unwrap().len(), board.allowed().count());
    let splits = board.piece() == Piece::Bishop && even > 1 && odd > 1;

    let lesson = lesson(board.clone(), Language::En);
    let works = lesson.costs.iter().rev().map(|cost| cost.work.count as usize);
    let works: Vec<_> = works.take(2).collect();
    for step in steps_of(&lesson) {
        let says = |words| step.text.get(Language::En).contains(words);
        let mut numbers = match &*step.id {
            "puzzle" => vec![board.rows() as usize, board.cols() as usize, cells],
            "search-undo" => vec![greedy, greedy - 1],
            "greedy" => vec![greedy],
            "search-leaves" if splits => vec![even, odd, all, even, odd, even + odd],
            "search-leaves" => vec![all],
            "proof" => vec![best, best + 1, best],
            _ => vec![],
        };
        numbers.sort_unstable();
        for language in Language::ALL.into_iter().filter(|_| !numbers.is_empty()) {
            assert_eq!(numbers_in(step.text.get(language)), numbers, "{}\n{board}", step.id);
        }
        let (is_said, is_true) = match &*step.id {
            "search-leaves" => (says("only"), says("only") && even + odd < all),
            "search-repair" => (says("already maximum"), greedy == best),
            "greedy-lucky" | "greedy-path" => (says("not maximum"), greedy < best),
            "two-graphs" => (says("falls into two"), splits),
            "turned" => (says("uses up"), board.piece() == Piece::Rook && !board.has_walls()),
            "cost" => (says("it beats"), works[1] < works[0]),
            _ => (says("“none”"), step.tree.iter().any(|call| call.choice == Choice::Pass)),
        };
        assert_eq!(is_said, is_true, "{}\n{board}", step.text.get(Language::En));
    }
}

#[test]
fn what_a_caption_compares_or_counts_is_true_on_every_small_board() {
    // The number of kinds of square is 3 where there are walls.
    for (rows, cols, kinds) in [(1, 1, 2_u32), (2, 2, 3), (1, 4, 3), (2, 3, 3), (3, 3, 2)] {
        for code in 0..kinds.pow(rows * cols) {
            let kind = |cell: Cell| code / kinds.pow(cell.row * cols + cell.col) % kinds;
            let board =
                Board::from_fn(rows, cols, |cell| Square::ALL[kind(cell) as usize]).unwrap();
            for piece in Piece::ALL {
                assert_claims_are_true(&board.clone().with_piece(piece));
            }
        }
    }
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn terms_are_explained_first_and_names_are_marked(board in any_board(9)) {
        assert_captions_hold(board);
    }
}

#[test]
fn so_they_are_on_the_tour_and_in_a_summary() {
    let large =
        Board::from_fn(30, 25, |cell| (cell.row * 7 + cell.col * cell.col) % 5 < 3).unwrap();
    for board in [tour_board(), large.clone(), large.with_walls().unwrap()] {
        assert_captions_hold(board);
    }
    assert_eq!(nodes_in("A4, (M-1b)과 A와 R0에"), ["A4", "M-1b", "R0"]);
    assert_eq!(cells_in("(row, col) (0, 14)을"), [[0, 14]]);
}
