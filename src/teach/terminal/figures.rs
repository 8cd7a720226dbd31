//! The figure of a step, as text.

use anstyle::AnsiColor;

use super::key::Key;
use super::{search, tables};
use crate::base::messages::{Language, Say};
use crate::board::{Board, Cell, Color, Piece, Square};
use crate::formats::write::drawing::Mark;
use crate::formats::write::picture::Picture;
use crate::formats::write::text::wrapped;
use crate::teach::graph::{EdgeId, Graph};
use crate::teach::lesson::script::{line_noun, part_name};
use crate::teach::lesson::step::{Figure, Step};
use crate::teach::lesson::{Lesson, walls};
use crate::teach::squares;

/// `None` if the step needs no figure.
pub(super) fn draw(lesson: &Lesson, step: &Step) -> Option<String> {
    let (own, language) = (&lesson.outline.board, lesson.outline.language);
    let aside = step.aside.as_ref().and_then(|graph| squares::parse(&graph.squares.join("/")));
    let aside = aside.map(|board| board.with_piece(own.piece()));
    let graph = step.aside.as_ref().or(lesson.outline.graph.as_ref())?;
    Figures { lesson, board: aside.as_ref().unwrap_or(own), graph, step, language }.draw()
}

struct Figures<'a> {
    lesson: &'a Lesson,
    board: &'a Board,
    graph: &'a Graph,
    step: &'a Step,
    language: Language,
}

impl Figures<'_> {
    fn draw(&self) -> Option<String> {
        let Self { lesson, board, graph, step, language } = *self;
        let (picture, pieces) = (Picture::new(board), graph.cells(&step.placement));
        let render = |picture: Picture, key: &dyn Say| picture.captioned(key).say(language);
        Some(match step.figure {
            Figure::Graph | Figure::Leaves => return None,
            Figure::Board => render(picture, &self.kinds_of_square()),
            Figure::Attacks => {
                let focus = &graph.edges[step.focus?];
                let attacked = graph.edges.iter().filter(|edge| edge.shared_with(focus).is_some());
                let attacked: Vec<_> = attacked.map(|edge| edge.cell).collect();
                let picture = picture.marked(&attacked, '*', AnsiColor::Red);
                render(picture.pieces(&pieces), &Key::Attacked)
            }
            Figure::Tree | Figure::Search => {
                let placement = &step.tree.iter().find(|branch| branch.is_current)?.placement;
                let mut parts = vec![render(picture.pieces(&graph.cells(placement)), &"")];
                let has_tables = step.figure == Figure::Search;
                parts.extend(has_tables.then(|| search::tables(graph, placement, language)));
                parts.push(search::tree(graph, &step.tree, language));
                parts.join("\n\n")
            }
            Figure::Colors => {
                let (even, odd): (Vec<_>, Vec<_>) =
                    board.allowed().partition(|cell| cell.color() == Color::Even);
                let picture = picture.marked(&even, 'e', AnsiColor::Cyan);
                render(picture.marked(&odd, 'o', AnsiColor::Yellow), &Key::Colors)
            }
            Figure::LeftNumbers => self.numbers(0),
            Figure::RightNumbers => self.numbers(1),
            Figure::Turned if board.piece() == Piece::Rook => return None,
            Figure::Turned => self.turned(),
            Figure::Edges => self.neighbor_lists(),
            Figure::Placement => render(picture.pieces(&pieces), &""),
            Figure::Path | Figure::Repair => {
                let every_second = |first| {
                    graph.cells(&step.path[first..]).into_iter().step_by(2).collect::<Vec<_>>()
                };
                let picture = picture.pieces(&pieces).marked(&every_second(1), '-', AnsiColor::Red);
                let picture = picture.marked(&every_second(0), '+', AnsiColor::Green);
                let (chain, key) = (self.chain(&step.path), Key::Path.say(language));
                format!("{chain}\n  {key}\n\n{}", render(picture, &Key::Flip))
            }
            Figure::Picked => wrapped(
                &step.cover.iter().map(|&node| self.name(node)).collect::<Vec<_>>().join(" "),
                "  ",
            ),
            Figure::Cover => {
                let lines: Vec<_> = step.cover.iter().map(|&node| graph.nodes[node].line).collect();
                render(picture.covered(&lines), &Key::Cover { line: line_noun(board) })
            }
            Figure::Costs => tables::costs(lesson),
            // Both steps on growth speak of one table.
            Figure::Growth if step.id != "cost-growth" => return None,
            Figure::Growth => tables::growth(lesson),
            Figure::Wall => {
                let board = walls::with_wall(board, lesson.walls[0].cell);
                render(Picture::new(&board).pieces(&pieces), &"")
            }
        })
    }

    /// The key to the symbols that this board has.
    fn kinds_of_square(&self) -> String {
        let keys = [
            (Square::Allowed, Key::Allowed),
            (Square::Forbidden, Key::Forbidden),
            (Square::Wall, Key::Wall),
        ];

        let keys = keys.iter().filter(|(square, _)| self.board.has(*square));
        keys.map(|(_, key)| key.say(self.language)).collect::<Vec<_>>().join("   ")
    }

    fn name(&self, node: usize) -> &str {
        &self.graph.nodes[node].name
    }

    /// The board, with the number of a line in each allowed cell.
    fn numbers(&self, side: usize) -> String {
        let board = self.board;
        let width = 3 + usize::from(board.cols() > 10) + usize::from(board.has_walls());
        let number =
            |cell| &self.name(self.graph.edges[self.graph.edge_at(cell)].ends()[side])[1..];
        let entry = |cell| match board.square(cell).filter(|_| !board.is_allowed(cell)) {
            Some(square) => format!("{:>width$}", Mark::square(square).symbol),
            None => format!("{:>width$}", number(cell)),
        };
        let row = |row| (0..board.cols()).map(|col| entry(Cell { row, col })).collect::<String>();
        (0..board.rows()).map(|index| format!(" {}", row(index))).collect::<Vec<_>>().join("\n")
    }

    /// A row for each anti-diagonal and a column for each main diagonal.
    fn turned(&self) -> String {
        let board = self.board;
        let (rows, cols) = (i64::from(board.rows()), i64::from(board.cols()));
        let width = if rows.max(cols) > 10 { 2 } else { 3 };
        // A turn to the right puts the highest `row - col` on the left.
        let mains = || (1 - cols..rows).rev();
        let (every, room) = if width == 3 { (1, 3) } else { (2, 4) };
        let labels: Vec<_> = mains().step_by(every).map(|main| format!("{main:>room$}")).collect();
        let mut lines = vec![format!("{:>1$}{2}", "M", 5 + width - room, labels.concat())];
        let focus = self.step.focus.map(|edge| self.graph.edges[edge].cell);
        for anti in 0..rows + cols - 1 {
            let symbol = |main: i64| {
                let (row, col) =
                    (u32::try_from(anti + main).ok()?, u32::try_from(anti - main).ok()?);
                let cell = (row % 2 == 0).then(|| Cell::new(row / 2, col / 2))?;
                let mark = if Some(cell) == focus {
                    Mark::piece(board.piece())
                } else {
                    Mark::square(board.square(cell)?)
                };
                Some(mark.symbol)
            };
            let entry = |main| format!("{:>width$}", symbol(main).unwrap_or(' '));
            lines.push(format!("  A{anti:<2}{}", mains().map(entry).collect::<String>()));
        }
        lines.iter().map(|line| line.trim_end()).collect::<Vec<_>>().join("\n")
    }

    fn neighbor_lists(&self) -> String {
        let mut lines = Vec::new();
        for part in 0..2 {
            let lefts: Vec<_> = (0..self.graph.left_len())
                .filter(|&left| self.graph.nodes[left].part == part)
                .collect();
            if self.board.piece() == Piece::Bishop && !lefts.is_empty() {
                lines.push(format!("  {}", part_name(Piece::Bishop, part).say(self.language)));
            }
            for left in lefts {
                let rights: Vec<_> = self
                    .graph
                    .edges
                    .iter()
                    .filter(|edge| edge.left == left)
                    .map(|edge| self.name(edge.right))
                    .collect();
                let indent = " ".repeat(13);
                lines.push(format!(
                    "    {:<4} --- {}",
                    self.name(left),
                    wrapped(&rights.join(" "), &indent).trim_start()
                ));
            }
        }
        lines.join("\n")
    }

    fn chain(&self, path: &[EdgeId]) -> String {
        let mut words = vec![self.name(self.graph.edges[path[0]].left)];
        for (edge, index) in path.iter().map(|&edge| &self.graph.edges[edge]).zip(0_u32..) {
            words.extend(if index % 2 == 0 {
                ["---", self.name(edge.right)]
            } else {
                ["===", self.name(edge.left)]
            });
        }
        wrapped(&words.join(" "), "  ")
    }
}
