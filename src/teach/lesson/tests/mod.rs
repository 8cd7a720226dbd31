mod captions;
mod search;

use std::collections::BTreeSet;

use proptest::prelude::*;

use super::outline::Outline;
use super::step::{Figure, Question, Step};
use super::{Lesson, walls};
use crate::base::messages::Language;
use crate::board::Board;
use crate::certificate::verify_placement;
use crate::formats::write::text::display_width;
use crate::teach::graph::flipped;
use crate::teach::squares::tour_board;
use crate::teach::{page, terminal};
use crate::testing::{boards, boards_with_walls, seeded};

fn lesson(board: Board, language: Language) -> Lesson {
    Lesson::new(Outline::new(board, None, language).unwrap()).unwrap()
}

fn steps_of(lesson: &Lesson) -> impl Iterator<Item = &Step> {
    lesson.chapters.iter().flat_map(|chapter| &chapter.steps)
}

fn any_board(max_side: u32) -> impl Strategy<Value = Board> {
    prop_oneof![boards(max_side), boards_with_walls(max_side)]
}

proptest! {
    #![proptest_config(seeded(80))]

    #[test]
    fn replaying_gives_a_matching_at_every_step_and_the_certified_count_at_the_end(
        board in prop_oneof![boards(12), boards_with_walls(9)],
    ) {
        let lesson = lesson(board.clone(), Language::En);
        let graph = lesson.outline.graph.as_ref().unwrap();
        let steps: Vec<_> = steps_of(&lesson).collect();
        prop_assert_eq!(steps.iter().map(|step| &step.id).collect::<BTreeSet<_>>().len(), steps.len());
        for (index, step) in steps.iter().enumerate() {
            let on = if step.figure == Figure::Wall { walls::with_wall(&board, lesson.walls[0].cell) } else { board.clone() };
            prop_assert_eq!(verify_placement(&on, &graph.cells(&step.placement)), Ok(()));
            if step.figure == Figure::Path {
                let after = flipped(&step.placement, &step.path);
                prop_assert_eq!((after.len(), &after), (step.placement.len() + 1, &steps[index + 1].placement));
                // The path runs down the layers, one at a time.
                for (layer, &edge) in step.layers.iter().zip(&step.path) {
                    prop_assert!(layer.contains(&graph.edges[edge].left) || layer.contains(&graph.edges[edge].right));
                }
            }
        }
        let proof = steps.iter().find(|step| step.figure == Figure::Cover);
        let sizes = proof.map_or((0, 0), |proof| (proof.placement.len(), proof.cover.len()));
        let count = crate::solve(&board).unwrap().count();
        prop_assert_eq!((sizes, lesson.outline.count), ((count, count), count));
    }

    #[test]
    fn each_question_has_the_answer_that_the_rules_give(board in any_board(8)) {
        let lesson = lesson(board.clone(), Language::En);
        let graph = lesson.outline.graph.as_ref().unwrap();
        for step in steps_of(&lesson) {
            let is_safe = |edge, placement: &[usize]| {
                verify_placement(&board, &graph.cells(&[placement, &[edge]].concat())).is_ok()
            };
            match &step.question {
                Some(Question::Next { edge }) => {
                    prop_assert_eq!((0..graph.edges.len()).find(|&edge| is_safe(edge, &step.placement)), Some(*edge));
                }
                Some(Question::Edge { edge }) => {
                    prop_assert_eq!(graph.edges[*edge].cell, <(u32, u32)>::from(step.named.cells[0]).into());
                }
                Some(Question::Mover { edge }) => {
                    let attackers = step.placement.iter().filter(|&&piece| !is_safe(step.focus.unwrap(), &[piece]));
                    prop_assert_eq!(attackers.collect::<Vec<_>>(), [edge]);
                }
                Some(Question::Cover { nodes }) => {
                    let lines: Vec<_> = step.cover.iter().chain(nodes).map(|&node| graph.nodes[node].line).collect();
                    prop_assert_eq!(crate::verify(&board, &graph.cells(&step.placement), &lines), Ok(()));
                }
                None => {}
            }
        }
    }

    #[test]
    fn the_text_fits_eighty_columns_and_has_no_blank_to_fill(board in any_board(10), korean: bool) {
        let pages = terminal::pages(&lesson(board, if korean { Language::Ko } else { Language::En })).concat();
        for line in anstream::adapter::strip_str(&pages).to_string().lines() {
            prop_assert!(display_width(line) <= 80 && !line.contains('{'), "{}", line);
        }
    }
}

#[test]
fn the_tour_defeats_greedy_and_has_a_long_path_in_a_later_phase() {
    let lesson = lesson(tour_board(), Language::En);
    let longest = |id| {
        let chapter = lesson.chapters.iter().find(|chapter| chapter.id == id).unwrap();
        chapter.steps.iter().map(|step| step.path.len()).max().unwrap()
    };
    assert!(longest("greedy") >= 3 && longest("phases") >= 7);
    assert!(lesson.costs.iter().all(|cost| !cost.work.is_lower_bound));
    assert!(lesson.walls[0].placement.len() > lesson.outline.count);
}

#[test]
fn a_summary_is_short_and_adds_up_to_the_count() {
    let lesson = lesson(
        Board::from_fn(300, 300, |cell| (cell.row * 7 + cell.col * cell.col) % 11 < 2).unwrap(),
        Language::En,
    );
    let last_phase = lesson.chapters[1].steps.last().unwrap().text.get(Language::En);
    assert!(last_phase.contains(&format!(" {}", lesson.outline.count)), "{last_phase}");
    assert!(terminal::pages(&lesson).concat().lines().count() < 70);
}

#[test]
fn a_summary_with_walls_counts_segments() {
    let board = Board::from_fn(30, 30, |cell| (cell.row + 2 * cell.col) % 3 > 0).unwrap();
    let text = terminal::pages(&lesson(board.with_walls().unwrap(), Language::En)).concat();
    let proof = text.split_once("The proof").unwrap().1;
    assert!(text.contains("walls") && proof.contains("segments") && !proof.contains("diagonal"));
}

#[test]
fn the_page_uses_every_label_and_no_other() {
    let lesson = serde_json::to_value(lesson(tour_board(), Language::En)).unwrap();
    let labels: BTreeSet<_> =
        lesson["words"].as_object().unwrap().keys().map(|key| &**key).collect();
    let groups: BTreeSet<_> =
        labels.iter().filter_map(|key| Some(key.split_once('.')?.0)).collect();
    let source = page::MODULES.concat() + include_str!("../../page/index.html");
    let is_key =
        |word: &&str| word.split_once('.').is_some_and(|(group, _)| groups.contains(group));
    let used = source.split('"').filter(|word| !word.contains([' ', '\n'])).filter(is_key);
    // The lines of the pseudocode are found by their number.
    let code = labels.iter().copied().filter(|key| key.starts_with("code."));
    let used: BTreeSet<_> = used.chain(code).collect();
    assert_eq!(used.symmetric_difference(&labels).collect::<Vec<_>>(), [&""; 0]);
}

#[test]
fn a_title_stays_text_in_the_page() {
    let title = "</script><img src=x onerror=alert(1)> /*script*/";
    let html = page::html(
        &Lesson::new(Outline::new(tour_board(), Some(title.into()), Language::En).unwrap())
            .unwrap(),
        false,
    );
    assert_eq!((html.matches("</script>").count(), html.contains("<img")), (3, false));
}
