//! `bishops serve`.

use std::error::Error;
use std::io::{self, ErrorKind};
use std::net::{Ipv4Addr, TcpListener};
use std::process::ExitCode;
use std::sync::{Arc, mpsc};
use std::thread;
use std::time::Duration;

use http_body_util::BodyExt;
use hyper::body::Incoming;
use hyper::http::uri::Authority;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, header};
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::{task, time};

use super::failure::{Failure, Outcome};
use super::input_file::has_piped_input;
use super::lesson_args::{LessonArgs, lesson_on};
use super::terminal;
use crate::base::messages::{Text, messages};
use crate::teach::page;
use crate::teach::routes::{self, Refusal, Response};

/// The head of a request, and then its body, must each arrive within this time.
const PATIENCE: Duration = Duration::from_secs(5);

/// Serve the lesson to a browser on this computer, with a board that you can edit
#[derive(clap::Args)]
#[group(id = "serve")]
pub(super) struct Args {
    /// The port on 127.0.0.1; 0 picks a free one
    #[arg(long, value_name = "P", default_value_t = 1799)]
    port: u16,

    #[command(flatten)]
    lesson: LessonArgs,
}

pub(super) fn run(args: &Args) -> Outcome {
    let (board, title) = args.lesson.board(is_piped)?;
    routes::check_drawable(&board)
        .map_err(|cause| Failure::new(cause).help(Serving::ExplainSummarizes))?;
    let lesson = lesson_on((board, title))?;
    let port = args.port;
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, port)).map_err(|error| {
        let cause = match error.kind() {
            ErrorKind::AddrInUse => Serving::PortBusy { port },
            _ => Serving::CannotListen { port, cause: error.to_string() },
        };
        Failure::new(cause).help(Serving::ChooseAnotherPort)
    })?;

    terminal::print(format!("http://{}/\n", listener.local_addr()?))?;
    terminal::note(&Serving::OpenInBrowser);
    let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
    Ok(runtime.block_on(serve(listener, page::html(&lesson, true).into()))?)
}

/// Answers requests until the process ends.
async fn serve(listener: TcpListener, first_page: Arc<str>) -> io::Result<ExitCode> {
    listener.set_nonblocking(true)?;
    let listener = tokio::net::TcpListener::from_std(listener)?;
    loop {
        let Ok((stream, _)) = listener.accept().await else {
            // Out of files, until stalled connections have been dropped.
            time::sleep(PATIENCE / 10).await;
            continue;
        };
        let first_page = Arc::clone(&first_page);
        let service = service_fn(move |request| respond(request, Arc::clone(&first_page)));
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new())
            .header_read_timeout(PATIENCE)
            .keep_alive(false)
            .half_close(true);
        task::spawn(http.serve_connection(TokioIo::new(stream), service));
    }
}

async fn respond(
    request: Request<Incoming>,
    first_page: Arc<str>,
) -> Result<hyper::Response<String>, Box<dyn Error + Send + Sync>> {
    let (head, body) = request.into_parts();
    let target = head.uri.path_and_query().map(ToString::to_string).unwrap_or_default();
    let refused = |status, cause| Refusal(status, Text::of(&cause)).response();
    let Response { status, content_type, body } = match time::timeout(PATIENCE, receive(body)).await
    {
        _ if !is_this_computer(head.headers.get(header::HOST)) => refused(403, Serving::OtherHost),
        Err(_) => refused(408, Serving::Stalled),
        Ok(Err(_)) => refused(400, Serving::Malformed),
        _ if head.uri.path() == "/" && matches!(head.method, Method::GET | Method::HEAD) => {
            Response::html(first_page.to_string())
        }
        Ok(Ok(body)) => {
            task::spawn_blocking(move || routes::answer(head.method.as_str(), &target, &body))
                .await?
        }
    };
    Ok(hyper::Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, content_type)
        .body(body)?)
}

/// A body that is too long is cut, but read to its end: a browser would not see an earlier answer.
async fn receive(mut body: Incoming) -> hyper::Result<Vec<u8>> {
    let mut bytes = Vec::new();
    while let Some(frame) = body.frame().await {
        bytes.extend(frame?.into_data().unwrap_or_default());
        bytes.truncate(routes::MAX_BODY_BYTES + 1);
    }
    Ok(bytes)
}

/// A hostile site can point its own name at this computer, but it can't forge the `Host` header.
fn is_this_computer(host: Option<&header::HeaderValue>) -> bool {
    let host = host.and_then(|host| Authority::try_from(host.as_bytes()).ok());
    host.is_some_and(|host| {
        ["127.0.0.1", "localhost"].iter().any(|own| own.eq_ignore_ascii_case(host.host()))
    })
}

/// Whether a board comes on standard input. A server is often started with a pipe that stays silent.
fn is_piped() -> bool {
    const WAIT: Duration = Duration::from_secs(1);
    let (sender, receiver) = mpsc::channel();
    thread::spawn(move || sender.send(has_piped_input()));
    receiver.recv_timeout(WAIT).unwrap_or_else(|_| {
        terminal::note(&Serving::NothingPiped);
        false
    })
}

messages!(
    Serving {
        ExplainSummarizes => "`bishops explain` summarizes a larger one",
            "더 큰 판은 `bishops explain`으로 요약을 보세요";
        PortBusy { port: u16 } => "port {port} is busy", "{port}번 포트는 이미 사용 중입니다";
        CannotListen { port: u16, cause: String } => "can't listen on port {port}: {cause}",
            "{port}번 포트를 열 수 없습니다: {cause}";
        ChooseAnotherPort => "choose another with --port; --port 0 picks a free one",
            "--port로 다른 포트를 지정하세요. --port 0은 빈 포트를 알아서 고릅니다";
        OpenInBrowser => "open that address in a browser; Ctrl-C stops the server",
            "위 주소를 브라우저에서 여세요. 서버를 끄려면 Ctrl-C를 누르세요";
        NothingPiped =>
            "no board came on standard input, so this is the built-in one; `-` waits for it",
            "표준 입력으로 판이 들어오지 않아 기본 판을 씁니다. 입력을 기다리려면 `-`를 붙이세요";
        OtherHost => "this server answers only as 127.0.0.1 or localhost",
            "이 서버는 127.0.0.1이나 localhost 주소로만 응답합니다";
        Stalled => "the request did not arrive in time", "요청이 제시간에 도착하지 않았습니다";
        Malformed => "the request is cut off, or is not HTTP", "요청이 중간에 끊겼거나 HTTP가 아닙니다";
    }
);
