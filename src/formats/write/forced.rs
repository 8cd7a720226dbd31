//! What `forced` prints. Shapes and symbols tell the groups apart; color only repeats them.

use std::io::{self, Write};

use anstyle::AnsiColor;
use maud::html;
use serde::Serialize;

use super::drawing::{self, Mark};
use super::svg::{self, Panel};
use super::{Pieces, json};
use crate::base::messages::{Language, Say, messages};
use crate::board::{Board, Cell, Piece, Square};
use crate::count::forced::Forced;

type Groups = Forced<Vec<Cell>>;

/// The three groups, each with what it means.
fn keyed(groups: &Groups) -> [(Key, &[Cell]); 3] {
    [
        (Key::Always, &groups.always),
        (Key::Sometimes, &groups.sometimes),
        (Key::Never, &groups.never),
    ]
}

/// The kinds of cell beside the allowed ones that the board has.
fn other_keys(board: &Board) -> impl Iterator<Item = Key> {
    let kinds = [(Key::Forbidden, Square::Forbidden), (Key::Wall, Square::Wall)].into_iter();
    kinds.filter(|&(_, square)| board.has(square)).map(|(key, _)| key)
}

impl Key {
    fn mark(&self, piece: Piece) -> Mark {
        match self {
            Self::Always => Mark::piece(piece),
            Self::Sometimes => Mark { symbol: '?', style: AnsiColor::Yellow.on_default() },
            Self::Never => Mark::square(Square::Allowed),
            Self::Forbidden => Mark::square(Square::Forbidden),
            Self::Wall => Mark::square(Square::Wall),
        }
    }

    /// The id of its shape in a picture.
    fn shape(&self, piece: Piece) -> &'static str {
        match self {
            Self::Always => piece.name(),
            Self::Sometimes => "sometimes",
            Self::Never => "never",
            Self::Forbidden => "forbidden",
            Self::Wall => "wall",
        }
    }
}

pub(crate) fn write_drawing(
    out: &mut impl Write,
    board: &Board,
    groups: &Groups,
    language: Language,
) -> io::Result<()> {
    let piece = board.piece();
    let mark = |cell| {
        let group = keyed(groups).into_iter().find(|(_, cells)| cells.binary_search(&cell).is_ok());
        group.map(|(key, _)| key.mark(piece))
    };
    drawing::draw(board, 0..board.rows(), 0..board.cols(), mark)
        .try_for_each(|line| writeln!(out, "{line}"))?;

    writeln!(
        out,
        "{}",
        Report::Heading { pieces: Pieces::new(groups.count, piece) }.say(language)
    )?;
    let counted = keyed(groups).map(|(key, cells)| {
        (key.mark(piece), Report::Group { key, cells: cells.len() }.say(language))
    });
    let others = other_keys(board).map(|key| (key.mark(piece), key.say(language)));
    counted.into_iter().chain(others).try_for_each(|(Mark { symbol, style }, meaning)| {
        writeln!(out, "  {style}{symbol}{style:#}  {meaning}")
    })
}

pub(crate) fn write_json(out: &mut impl Write, board: &Board, groups: &Groups) -> io::Result<()> {
    #[derive(Serialize)]
    struct Object<'a> {
        count: usize,
        always: &'a [Cell],
        sometimes: &'a [Cell],
        never: &'a [Cell],
    }
    let Forced { count, always, sometimes, never } = groups;
    json::write(out, board, Object { count: *count, always, sometimes, never })
}

/// The board, and its legend.
pub(crate) fn panels(board: &Board, groups: &Groups, language: Language) -> [Panel; 2] {
    const WIDTH: f64 = 348.0;
    const ROW: f64 = 32.0;
    let piece = board.piece();
    let heading = Report::Heading { pieces: Pieces::new(groups.count, piece) }.say(language);
    let counts =
        keyed(groups).map(|(key, cells)| Report::Group { key, cells: cells.len() }.say(language));
    let marks = html! {
        @for (key, cells) in keyed(groups) { (svg::on_cells(key.shape(piece), cells.iter().copied())) }
    };

    let keys: Vec<_> =
        keyed(groups).map(|(key, _)| key).into_iter().chain(other_keys(board)).collect();
    let height = ROW * (keys.len() as f64 + 0.5);
    let content = html! {
        @for (key, row) in keys.iter().zip(0_u8..) {
            g transform={ "translate(34 " (ROW * f64::from(row)) ") scale(2.8)" } {
                rect width="10" height="10" fill="#e9dfc8" {}
                (svg::on_cells(key.shape(piece), [Cell::new(0, 0)]))
                text x="14" y="7" font-size="5.4" fill="#39424e" { (key.say(language)) }
            }
        }
    };
    [
        Panel::of(board, &format!("{heading}; {}", counts.join("; ")), &marks),
        Panel { pixels: [WIDTH, height], view: format!("0 0 {WIDTH} {height}"), content },
    ]
}

messages!(
    /// What a mark means.
    Key {
        Always => "in every best placement", "모든 최대 배치에 쓰이는 칸";
        Sometimes => "in some best placements", "일부 최대 배치에만 쓰이는 칸";
        Never => "in no best placement", "어떤 최대 배치에도 쓰이지 않는 칸";
        Forbidden => "forbidden", "금지 칸";
        Wall => "wall", "벽";
    }
);

messages!(
    /// The lines under a drawing.
    Report {
        Heading { pieces: Pieces } => "{pieces} at most", "최대 배치: {pieces}";
        Group { key: Key, cells: usize } => "{cells} {cells:cell|cells} {key}", "{key} {cells}개";
    }
);
