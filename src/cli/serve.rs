//! `bishops serve`.

use std::io::{ErrorKind, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::process::ExitCode;
use std::sync::mpsc;
use std::thread;
use std::time::Duration;

use super::failure::{Failure, Outcome};
use super::input_file::has_piped_input;
use super::lesson_args::{LessonArgs, lesson_on};
use super::terminal;
use crate::lesson::server;
use crate::messages::catalog::lesson::Serving;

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
    server::check_drawable(&board)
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

    let mut out = terminal::plain_stdout();
    writeln!(out, "http://{}/", listener.local_addr()?)?;
    out.flush()?;
    terminal::note(&Serving::OpenInBrowser);
    server::serve(&listener, &lesson);
    Ok(ExitCode::SUCCESS)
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
