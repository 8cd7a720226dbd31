//! A board with marks and a cover on it, as text. A large board is shown around one cell.

use std::collections::{HashMap, HashSet};
use std::ops::Range;

use anstyle::AnsiColor;

use super::drawing::{Mark, draw};
use crate::base::messages::{Say, Text, messages};
use crate::board::{Board, Cell, Line, LineKind};
use crate::reduction::line_through;

/// The most rows and columns drawn. This many columns fit a terminal.
const WINDOW: u32 = 32;
/// The most cells or lines named in a sentence.
const LISTED: usize = 20;

pub(crate) struct Picture<'a> {
    board: &'a Board,
    marks: HashMap<Cell, Mark>,
    cover: HashSet<Line>,
    /// The cell that must be in view.
    focus: Cell,
}

impl<'a> Picture<'a> {
    pub(crate) fn new(board: &'a Board) -> Self {
        Self { board, marks: HashMap::new(), cover: HashSet::new(), focus: Cell::new(0, 0) }
    }

    pub(crate) fn pieces(mut self, cells: &[Cell]) -> Self {
        self.focus = cells.first().copied().unwrap_or(self.focus);
        self.marks.extend(cells.iter().map(|&cell| (cell, Mark::piece(self.board.piece()))));
        self
    }

    /// Marks cells over whatever is there, and keeps the first in view.
    pub(crate) fn marked(mut self, cells: &[Cell], symbol: char, color: AnsiColor) -> Self {
        self.focus = cells.first().copied().unwrap_or(self.focus);
        let mark = Mark { symbol, style: color.on_default().bold() };
        self.marks.extend(cells.iter().map(|&cell| (cell, mark)));
        self
    }

    pub(crate) fn covered(mut self, cover: &[Line]) -> Self {
        self.cover.extend(cover);
        self
    }

    /// What the marks of [`Self::covered`] mean.
    pub(crate) fn cover_key(board: &Board) -> Caption {
        let [one, other] = board.piece().line_kinds().map(stroke);
        Caption::CoverKey { one, other }
    }

    /// The lines of the picture, indented, with `legend` below.
    pub(crate) fn captioned(&self, legend: &(impl Say + ?Sized)) -> Text {
        let rows = window(self.focus.row, self.board.rows());
        let cols = window(self.focus.col, self.board.cols());
        let mark = |cell| self.marks.get(&cell).copied().or_else(|| self.cover_mark(cell));
        let drawing: Vec<_> = draw(self.board, rows.clone(), cols.clone(), mark).collect();
        let cropped = (self.board.longer_side() > WINDOW).then_some(Caption::Cropped {
            top: rows.start,
            bottom: rows.end - 1,
            left: cols.start,
            right: cols.end - 1,
        });
        Text::from_fn(|language| {
            let mut lines = drawing.clone();
            lines.extend(cropped.as_ref().map(|note| note.say(language)));
            lines.extend(Some(legend.say(language)).filter(|legend| !legend.is_empty()));
            format!("  {}", lines.join("\n  "))
        })
    }

    fn cover_mark(&self, cell: Cell) -> Option<Mark> {
        if self.cover.is_empty() || !self.board.is_allowed(cell) {
            return None;
        }
        let kinds = self.board.piece().line_kinds().into_iter();
        let through =
            kinds.filter(|&kind| self.cover.contains(&line_through(self.board, cell, kind)));
        let symbol = through.map(stroke).reduce(|_, _| '*')?;
        Some(Mark { symbol, style: AnsiColor::Yellow.on_default() })
    }
}

fn stroke(kind: LineKind) -> char {
    match kind {
        LineKind::Anti => '/',
        LineKind::Main => '\\',
        LineKind::Row => '-',
        LineKind::Col => '|',
    }
}

fn window(focus: u32, side: u32) -> Range<u32> {
    let start = focus.saturating_sub(WINDOW / 2).min(side.saturating_sub(WINDOW));
    start..side.min(start + WINDOW)
}

/// The items, or the first few and how many more there are.
pub(crate) fn list_of(items: &[impl Say], separator: &str) -> Text {
    let named = Text::joined(&items[..items.len().min(LISTED)], separator);
    let rest = (items.len() > LISTED).then(|| Caption::More { count: items.len() - LISTED });
    Text::joined(&[named, rest.as_ref().map(Text::of).unwrap_or_default()], separator)
}

messages!(
    Caption {
        CoverKey { one: char, other: char } =>
            "{one} and {other} are allowed cells on one of the lines, * on two",
            "{one}, {other} 표시는 선 하나가, * 표시는 선 두 개가 덮는 놓을 수 있는 칸입니다";
        Cropped { top: u32, bottom: u32, left: u32, right: u32 } =>
            "(only rows {top} to {bottom} and columns {left} to {right} are drawn)",
            "({top}~{bottom}행, {left}~{right}열만 그렸습니다)";
        More { count: usize } => "and {count} more", "외 {count}개";
    }
);
