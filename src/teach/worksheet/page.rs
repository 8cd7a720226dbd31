//! The HTML file. It holds no text of the user's, no script, and nothing from the network.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::wording::{Answer, Heading, Question, Rule};
use super::{Exercise, figures};
use crate::base::messages::{Language, Say, Text};
use crate::board::{Line, Piece, Square};
use crate::formats::write::{Pieces, outline, svg};
use crate::solve::{SolveError, solve};
use crate::teach::graph::EdgeId;

/// The questions, or their key.
pub(crate) fn html(
    exercises: &[Exercise],
    is_key: bool,
    language: Language,
) -> Result<String, SolveError> {
    let solutions = exercises.iter().map(|exercise| solve(&exercise.board));
    let solutions = solutions.collect::<Result<Vec<_>, _>>()?;
    let title = if is_key { Heading::KeyTitle } else { Heading::Title };
    let page = html! {
        (DOCTYPE)
        html lang=(language) {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                title { (title.say(language)) }
                style { (PreEscaped(include_str!("style.css"))) }
            }
            body {
                svg.shapes aria-hidden="true" { defs {
                    rect #forbidden width="10" height="10" {}
                    rect #wall width="10" height="10" {}
                    @for piece in Piece::ALL { path id=(piece) transform="scale(.1)" d=(outline(piece)) {} }
                    circle #put cx="5" cy="5" r="3" {}
                    path #take d="M1.5 1.5l7 7m0-7l-7 7" {}
                } }
                @for ((exercise, solution), number) in exercises.iter().zip(&solutions).zip(1..) {
                    @let cover = solution.cover().filter(|_| is_key);
                    (Sheet { exercise, number, language, cover }.html())
                }
            }
        } "\n"
    };
    Ok(page.into_string())
}

/// One printed page. The page of answers is the page of questions, filled in.
struct Sheet<'a> {
    exercise: &'a Exercise,
    number: usize,
    language: Language,
    /// Present exactly on a page of answers.
    cover: Option<&'a [Line]>,
}

impl Sheet<'_> {
    fn html(&self) -> Markup {
        let Exercise { board, greedy, best, .. } = self.exercise;
        let (number, piece, is_key) = (self.number, board.piece(), self.cover.is_some());
        let (rule, numbering, cover) = match piece {
            Piece::Bishop => (Rule::Bishop, Question::NumberDiagonals, Question::CoverDiagonals),
            Piece::Rook => (Rule::Rook, Question::NumberRows, Question::CoverRows),
        };
        let stop =
            if board.has_walls() { Text::of(&Question::StopAtWalls) } else { Text::default() };
        html! {
            section class=(if is_key { "answers" } else { "questions" }) {
                header {
                    @if is_key {
                        h1 { (self.say(&Heading::Answers { number })) }
                    } @else {
                        h1 { (self.say(&Heading::Board { number })) }
                        span { (self.say(&Heading::Name)) span.blank {} }
                    }
                }
                p.rules { @if !is_key {
                    (self.say(&rule))
                    @if board.has(Square::Forbidden) { " " (self.say(&Rule::Forbidden)) }
                    @if board.has_walls() { " " (self.say(&Rule::Wall)) }
                } }
                div.place {
                    (self.task(1, &Question::Place { piece }))
                    (figures::board(board, &self.shapes(piece.name(), best, |_| is_key), false))
                    (self.total(&Question::PiecesPlaced))
                }
                div.number {
                    (self.task(2, &numbering))
                    div.pair { @for side in 0..2 { (figures::numbering(self.exercise, side, is_key)) } }
                }
                div.draw {
                    (self.task(3, &Question::Draw))
                    (figures::graph(self.exercise, self.cover))
                    (self.remark(&Answer::GraphKey))
                }
                div.improve {
                    (self.task(4, &Question::Improve { pieces: Pieces::new(greedy.len(), piece) }))
                    (self.improvement())
                }
                div.prove {
                    (self.task(5, &Text::joined(&[Text::of(&cover), stop], " ")))
                    (figures::board(board, &svg::cover(self.cover.unwrap_or_default()), false))
                    (self.total(&Question::LinesDrawn))
                }
                div.why {
                    b { (self.say(&Question::Why)) }
                    p.ruled { @if is_key { (self.say(&Answer::Proof)) } }
                }
            } "\n"
        }
    }

    fn improvement(&self) -> Markup {
        let Exercise { board, graph, greedy, best, paths } = self.exercise;
        let is_key = self.cover.is_some();
        let marks = html! {
            (self.shapes(board.piece().name(), greedy, |_| true))
            (self.shapes("take", greedy, |edge| is_key && !best.contains(edge)))
            (self.shapes("put", best, |edge| is_key && !greedy.contains(edge)))
        };
        html! {
            div.pair {
                (figures::board(board, &marks, false))
                div {
                    @if !is_key {
                        @for _ in 0..6 { p.ruled {} }
                    } @else if paths.is_empty() {
                        (self.remark(&Answer::NoPath))
                    } @else {
                        ol { @for path in paths { li {
                            @for (index, &put) in path.iter().enumerate().step_by(2) {
                                @let [left, right] = graph.edges[put].ends().map(|end| &graph.nodes[end].name);
                                @if index > 0 { " ⇒ " }
                                b { (left) " → " (right) }
                            }
                        } } }
                        (self.remark(&Answer::PathKey))
                    }
                }
            }
        }
    }

    /// The shape with this id on those of the edges' cells that are shown.
    fn shapes(&self, id: &str, edges: &[EdgeId], is_shown: impl Fn(&EdgeId) -> bool) -> Markup {
        let shown = edges.iter().copied().filter(is_shown);
        svg::on_cells(id, shown.map(|edge| self.exercise.graph.edges[edge].cell))
    }

    fn task(&self, number: u8, question: &impl Say) -> Markup {
        html! { p.task { b { (number) "." } " " (self.say(question)) } }
    }

    /// A label, and a blank for the most pieces that fit.
    fn total(&self, label: &Question) -> Markup {
        html! {
            p.total { (self.say(label)) " " span.blank { @if self.cover.is_some() { (self.exercise.best.len()) } } }
        }
    }

    fn remark(&self, remark: &Answer) -> Markup {
        html! { @if self.cover.is_some() { p.remark { (self.say(remark)) } } }
    }

    fn say(&self, message: &impl Say) -> String {
        message.say(self.language)
    }
}
