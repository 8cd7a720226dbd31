//! The table of `solve --cross-check`, printed row by row as the methods end.

use std::time::{Duration, Instant};

use super::solve::Solving;
use super::{progress, terminal};
use crate::backtrack::Unfinished;
use crate::base::messages::{Say, Text, messages};
use crate::board::{Board, Color, Piece};
use crate::formats::write::text::Column::{Left, Right};
use crate::formats::write::text::aligned;
use crate::solve::{Method, Solution, SolveError, Solver};

pub(super) fn run(solver: Solver, chosen: Method, board: &Board) -> Result<Solution, SolveError> {
    let titles = [Table::Method, Table::Even, Table::Odd, Table::Count, Table::Nodes, Table::Time];
    print_row(titles.map(|title| title.say(terminal::language())), "");
    let mut results = Vec::from(Method::ALL.map(|method| {
        let started = Instant::now();
        let result =
            progress::showing(&Solving::of(board, method), |_| solver.method(method).run(board));
        print_attempt(board, method, &result, started.elapsed());
        result
    }));
    let mut solution =
        results.remove(Method::ALL.iter().take_while(|&&it| it != chosen).count())?;
    results.iter().try_for_each(|other| solution.compare_with(other))?;
    terminal::say(&match results.iter().flatten().count() {
        0 => Table::Unconfirmed { method: solution.method() },
        others => Table::Agree { count: others + 1 },
    });
    Ok(solution)
}

fn print_attempt(
    board: &Board,
    method: Method,
    result: &Result<Solution, SolveError>,
    time: Duration,
) {
    let number = |value: Option<u64>| value.map_or("-".to_owned(), |value| value.to_string());
    let solution = result.as_ref().ok();
    let on_color = |color| {
        solution
            .filter(|_| board.piece() == Piece::Bishop)
            .map(|found| found.count_on(color) as u64)
    };
    let (nodes, time, remark) = match result {
        Ok(solution) => (
            solution.nodes,
            Some(time),
            solution.cover().map_or_else(Text::default, |_| Text::of(&Table::Proved)),
        ),
        Err(SolveError::Unfinished(_, Unfinished::GaveUp { nodes })) => {
            (*nodes, Some(time), Text::of(&Table::GaveUp))
        }
        Err(SolveError::Unfinished(_, Unfinished::TooCostly { .. })) => {
            (None, None, Text::of(&Table::TooCostly))
        }
        Err(SolveError::Unfinished(_, why)) => (None, None, Text::of(why)),
        Err(error @ SolveError::OutOfMemory(_)) => (None, None, Text::of(error)),
        Err(bug) => (None, Some(time), Text::of(bug)),
    };
    let columns = [
        method.to_string(),
        number(on_color(Color::Even)),
        number(on_color(Color::Odd)),
        number(solution.map(|solution| solution.count() as u64)),
        number(nodes),
        time.map_or("-".to_owned(), brief),
    ];
    print_row(columns, remark.get(terminal::language()));
}

fn brief(time: Duration) -> String {
    match time.as_secs_f64() {
        seconds @ 1.0.. => format!("{seconds:.1} s"),
        seconds => format!("{:.2} ms", seconds * 1000.0),
    }
}

fn print_row(figures: [String; 6], remark: &str) {
    let columns = [Left(15), Right(5), Right(5), Right(5), Right(10), Right(9), Left(0)];
    let cells: Vec<_> = figures.into_iter().chain([remark.into()]).collect();
    terminal::say(&aligned(&cells, &columns));
}

messages!(
    /// The table of `--cross-check`.
    Table {
        Method => "method", "방법";
        Even => "even", "짝수";
        Odd => "odd", "홀수";
        Count => "count", "합계";
        Nodes => "nodes", "노드";
        Time => "time", "시간";
        Proved => "proved by its cover", "덮개로 증명함";
        GaveUp => "gave up", "중단함";
        TooCostly => "too costly to start", "한도를 넘어 시작하지 않음";
        Unconfirmed { method: Method } => "no other method finished, so none confirms {method}",
            "끝까지 실행된 다른 방법이 없어 {method} 방법의 답을 대조하지 못했습니다";
        Agree { count: usize } => "the {count} methods that finished agree",
            "끝까지 실행된 {count}가지 방법의 답이 모두 같습니다";
    }
);
