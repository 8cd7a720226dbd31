//! Serves the page with a live board. It keeps no state: the page sends its board each time.

use std::collections::HashMap;
use std::net::TcpListener;

use serde::Serialize;
use ureq_proto::http::{Request, StatusCode, header};

use super::http::{self, MAX_BODY_BYTES, Received, Response, Unreceived};
use super::outline::Outline;
use super::{Lesson, MAX_DRAWN_SIDE, page, squares};
use crate::board::{Board, Piece};
use crate::input::{Audience, ReadError, Reader};
use crate::messages::catalog::lesson::Serving;
use crate::messages::{Language, Say, Text, shortened};
use crate::solve::SolveError;

/// Why the page can't draw this board.
pub(crate) fn check_drawable(board: &Board) -> Result<(), Serving> {
    match (board.rows(), board.cols()) {
        (rows, cols) if rows.max(cols) <= MAX_DRAWN_SIDE => Ok(()),
        (rows, cols) => Err(Serving::TooLargeToDraw { limit: MAX_DRAWN_SIDE, rows, cols }),
    }
}

/// Answers requests until the process ends.
pub(crate) fn serve(listener: &TcpListener, first: &Lesson) {
    let first = page::html(first, true);
    http::serve(listener, |request| answer(request, &first));
}

struct Refusal(StatusCode, Text);

fn refusal(status: StatusCode, cause: &impl Say) -> Refusal {
    Refusal(status, Text::of(cause))
}

fn bad(cause: &impl Say) -> Refusal {
    refusal(StatusCode::BAD_REQUEST, cause)
}

impl From<&Unreceived> for Refusal {
    fn from(cause: &Unreceived) -> Self {
        let limit = MAX_BODY_BYTES >> 10;
        match cause {
            Unreceived::Stalled => refusal(StatusCode::REQUEST_TIMEOUT, &Serving::Stalled),
            Unreceived::TooLong => {
                refusal(StatusCode::PAYLOAD_TOO_LARGE, &Serving::TooLong { limit })
            }
            Unreceived::Malformed => bad(&Serving::Malformed),
        }
    }
}

impl From<SolveError> for Refusal {
    fn from(our_bug: SolveError) -> Self {
        refusal(StatusCode::INTERNAL_SERVER_ERROR, &our_bug)
    }
}

fn answer(request: Received, first_page: &str) -> Response {
    let query = request.as_ref().ok().and_then(|request| request.uri().query()).unwrap_or_default();
    let query = Query(form_urlencoded::parse(query.as_bytes()).into_owned().collect());
    route(request, &query, first_page).unwrap_or_else(|Refusal(status, text)| {
        let error = text.get(query.language().unwrap_or(Language::En));
        Response { status, ..json(&serde_json::json!({ "error": error, "text": text })) }
    })
}

fn route(request: Received, query: &Query, first_page: &str) -> Result<Response, Refusal> {
    let request = request.map_err(|cause| Refusal::from(&cause))?;
    if !is_for_this_computer(&request) {
        return Err(refusal(StatusCode::FORBIDDEN, &Serving::OtherHost));
    }
    let outline = || outline(request.body().as_ref()?, query);
    let lesson = || Ok::<_, Refusal>(Lesson::from_outline(outline()?)?);
    match (request.method().as_str(), request.uri().path()) {
        ("GET" | "HEAD", "/") => Ok(html(first_page.into())),
        ("POST", "/outline") => Ok(json(&outline()?)),
        ("POST", "/lesson") => Ok(json(&lesson()?)),
        ("POST", "/page") => Ok(html(page::html(&lesson()?, false))),
        (_, "/" | "/outline" | "/lesson" | "/page") => {
            Err(refusal(StatusCode::METHOD_NOT_ALLOWED, &Serving::NoRoute))
        }
        _ => Err(refusal(StatusCode::NOT_FOUND, &Serving::NoRoute)),
    }
}

/// A hostile site can point its own name at this computer, but it can't forge the `Host` header.
fn is_for_this_computer<B>(request: &Request<B>) -> bool {
    let host =
        request.headers().get(header::HOST).and_then(|host| host.to_str().ok()).unwrap_or_default();
    let name = host
        .rsplit_once(':')
        .filter(|(_, port)| port.parse::<u16>().is_ok())
        .map_or(host, |(name, _)| name);
    ["127.0.0.1", "localhost"].iter().any(|own| own.eq_ignore_ascii_case(name))
}

fn html(body: String) -> Response {
    Response { status: StatusCode::OK, content_type: "text/html; charset=utf-8", body }
}

fn json(value: &impl Serialize) -> Response {
    let body = serde_json::to_string(value).expect("every key is a string");
    Response { status: StatusCode::OK, content_type: "application/json", body }
}

struct Query(HashMap<String, String>);

impl Query {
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
        self.choice("lang", [("en", Language::En), ("ko", Language::Ko)])
    }
}

fn outline(body: &[u8], query: &Query) -> Result<Outline, Refusal> {
    let language = query.language()?;
    let piece = query.choice("piece", [("bishop", Piece::Bishop), ("rook", Piece::Rook)])?;
    let is_squares = query.choice("from", [("text", false), ("squares", true)])?;
    let (board, title, notes) = if is_squares {
        let board = str::from_utf8(body).ok().and_then(squares::parse);
        let board = board.ok_or_else(|| bad(&Serving::NotSquares))?;
        check_drawable(&board).map_err(|cause| bad(&cause))?;
        (board.with_piece(piece), None, Vec::new())
    } else {
        read_text(body, piece, query)?
    };
    let title = query.get("title").map(str::to_owned).or(title);
    let mut outline = Outline::new(board, title, language)?;
    outline.notes = notes;
    Ok(outline)
}

/// A pasted board, its title, and what was skipped around it.
fn read_text(
    text: &[u8],
    piece: Piece,
    query: &Query,
) -> Result<(Board, Option<String>, Vec<String>), Refusal> {
    // `walls` holds the wall symbols, or is empty for all forbidden cells.
    let (reader, walls) = (Reader::new().piece(piece), query.get("walls"));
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
    Ok((board, boards.title().map(str::to_owned), boards.take_notes_in(query.language()?)))
}

fn unreadable(error: &ReadError) -> Refusal {
    bad(&Text::from_fn(|language| {
        let report = error.report(&Serving::PastedBoard.say(language), language);
        let advice = error.advice(Audience::Page, language);
        [Some(report), advice].into_iter().flatten().collect::<Vec<_>>().join("\n")
    }))
}
