//! What the page asks for. No state is kept: the page sends its board each time.

use std::collections::HashMap;

use serde::Serialize;
use serde_json::json;

use super::lesson::outline::Outline;
use super::lesson::{Lesson, MAX_DRAWN_SIDE};
use super::{page, squares};
use crate::base::messages::{Language, Say, Text, messages, shortened};
use crate::board::{Board, Piece};
use crate::formats::read::{ReadError, Reader};
use crate::solve::SolveError;

pub(crate) const MAX_BODY_BYTES: usize = 64 << 10;

/// What a route answers.
pub struct Response {
    /// As in HTTP.
    pub status: u16,
    /// As in HTTP.
    pub content_type: &'static str,
    /// JSON, or a page.
    pub body: String,
}

impl Response {
    pub(crate) fn html(body: String) -> Self {
        Self { status: 200, content_type: "text/html; charset=utf-8", body }
    }

    fn json(value: &impl Serialize) -> Self {
        let body = serde_json::to_string(value).expect("every key is a string");
        Self { status: 200, content_type: "application/json", body }
    }
}

/// A status, and its cause.
pub(crate) struct Refusal(pub(crate) u16, pub(crate) Text);

impl Refusal {
    pub(crate) fn response(self) -> Response {
        Response { status: self.0, ..Response::json(&json!({ "text": self.1 })) }
    }
}

impl From<SolveError> for Refusal {
    fn from(our_bug: SolveError) -> Self {
        Self(500, Text::of(&our_bug))
    }
}

fn bad(cause: &impl Say) -> Refusal {
    Refusal(400, Text::of(cause))
}

/// Answers a request. `target` is a path with its query, such as `/lesson?piece=rook`.
#[must_use]
pub fn answer(method: &str, target: &str, body: &[u8]) -> Response {
    route(method, target, body).unwrap_or_else(Refusal::response)
}

fn route(method: &str, target: &str, body: &[u8]) -> Result<Response, Refusal> {
    let outline = || outline(body, &Query::of(target));
    let lesson = || Ok::<_, Refusal>(Lesson::new(outline()?)?);
    match (method, target.split('?').next().unwrap_or_default()) {
        ("GET", "/") => {
            let tour = Outline::new(squares::tour_board(), None, Language::En)?;
            Ok(Response::html(page::html(&Lesson::new(tour)?, true)))
        }
        ("POST", "/outline") => Ok(Response::json(&outline()?)),
        ("POST", "/lesson") => Ok(Response::json(&lesson()?)),
        ("POST", "/page") => Ok(Response::html(page::html(&lesson()?, false))),
        (_, "/" | "/outline" | "/lesson" | "/page") => {
            Err(Refusal(405, Text::of(&Serving::NoRoute)))
        }
        _ => Err(Refusal(404, Text::of(&Serving::NoRoute))),
    }
}

/// Why the page can't draw this board.
pub(crate) fn check_drawable(board: &Board) -> Result<(), Serving> {
    match (board.rows(), board.cols()) {
        (rows, cols) if rows.max(cols) <= MAX_DRAWN_SIDE => Ok(()),
        (rows, cols) => Err(Serving::TooLargeToDraw { limit: MAX_DRAWN_SIDE, rows, cols }),
    }
}

struct Query(HashMap<String, String>);

impl Query {
    fn of(target: &str) -> Self {
        let (_, query) = target.split_once('?').unwrap_or_default();
        Self(form_urlencoded::parse(query.as_bytes()).into_owned().collect())
    }

    fn get(&self, name: &str) -> Option<&str> {
        self.0.get(name).map(String::as_str)
    }

    /// The option's value among two, of which the first is the default.
    fn choice<T>(&self, name: &'static str, choices: [(&str, T); 2]) -> Result<T, Refusal> {
        let names = choices.each_ref().map(|(name, _)| *name);
        let given = self.get(name).unwrap_or(names[0]);
        let found = choices.into_iter().find(|(name, _)| *name == given);
        found.map(|(_, value)| value).ok_or_else(|| {
            bad(&Serving::BadOption { name, value: shortened(given), choices: names.join(", ") })
        })
    }

    fn language(&self) -> Result<Language, Refusal> {
        self.choice("lang", Language::ALL.map(|language| (language.name(), language)))
    }
}

fn outline(body: &[u8], query: &Query) -> Result<Outline, Refusal> {
    if body.len() > MAX_BODY_BYTES {
        return Err(Refusal(413, Text::of(&Serving::TooLong { limit: MAX_BODY_BYTES >> 10 })));
    }
    let language = query.language()?;
    let piece = query.choice("piece", Piece::ALL.map(|piece| (piece.name(), piece)))?;
    let is_squares = query.choice("from", [("text", false), ("squares", true)])?;
    let mut outline = if is_squares {
        let board = str::from_utf8(body).ok().and_then(squares::parse);
        let board = board.ok_or_else(|| bad(&Serving::NotSquares))?;
        check_drawable(&board).map_err(|cause| bad(&cause))?;
        Outline::new(board.with_piece(piece), None, language)?
    } else {
        read_text(body, piece, query)?
    };
    outline.title = query.get("title").map(str::to_owned).or(outline.title);
    Ok(outline)
}

/// A pasted board, with its title and what was skipped around it.
fn read_text(text: &[u8], piece: Piece, query: &Query) -> Result<Outline, Refusal> {
    // Unless a piece is asked for, a drawing of rooks is read as one.
    let reader = query.get("piece").map_or(Reader::new(), |_| Reader::new().piece(piece));
    // `walls` holds the wall symbols, or is empty for all forbidden cells.
    let walls = query.get("walls");
    let reader = match walls {
        None | Some("") => reader,
        Some(symbols) => reader.wall_symbols(symbols).map_err(|error| unreadable(&error))?,
    };
    let mut boards = reader.read(text);
    let mut board = boards.only().map_err(|error| unreadable(&error))?;
    check_drawable(&board).map_err(|cause| bad(&cause))?;
    // Only now, since walls make a board as large as its header claims.
    if walls == Some("") {
        board = board.with_walls().map_err(|cause| bad(&cause))?;
    }
    let mut outline = Outline::new(board, boards.title().map(str::to_owned), query.language()?)?;
    outline.notes = boards.take_notes_in(outline.language);
    outline.names_piece = boards.names_piece();
    Ok(outline)
}

fn unreadable(error: &ReadError) -> Refusal {
    bad(&Text::from_fn(|language| {
        let report = error.report(&Serving::PastedBoard.say(language), language);
        let advice = error.advice(language).map(str::to_owned);
        [Some(report), advice].into_iter().flatten().collect::<Vec<_>>().join("\n")
    }))
}

messages!(
    Serving {
        TooLargeToDraw { limit: u32, rows: u32, cols: u32 } =>
            "the page draws boards up to {limit} × {limit}, and this one is {rows} × {cols}",
            "페이지에는 {limit} × {limit} 크기까지만 그릴 수 있는데, 이 판은 {rows} × {cols}입니다";
        NoRoute => "this server has GET /, POST /lesson, POST /outline and POST /page",
            "이 서버의 경로는 GET /, POST /lesson, POST /outline, POST /page뿐입니다";
        BadOption { name: &'static str, value: String, choices: String } =>
            "`{name}` can't be `{value}`; the choices are {choices}",
            "`{name}` 값으로 `{value}`{value:은|는} 쓸 수 없습니다. 가능한 값: {choices}";
        TooLong { limit: usize } => "the text is longer than {limit} KB",
            "글이 {limit} KB보다 깁니다";
        PastedBoard => "board", "판";
        NotSquares => "a board of squares is rows of one length, made of `.`, `x` and `#`",
            "squares 형식의 판은 `.`, `x`, `#` 기호로 된, 길이가 같은 행들이어야 합니다";
    }
);
