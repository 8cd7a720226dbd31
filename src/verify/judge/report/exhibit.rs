//! A diff, a chart and a program's last words as rows, which the terminal and the page draw in their own ways.

use std::time::Duration;

use serde::Serialize;
use similar::{ChangeTag, TextDiff};

use crate::base::messages::{Text, messages};
use crate::verify::judge::limits::seconds;
use crate::verify::judge::run::{Behavior, Run, code_line};

pub(super) const QUOTED_LINES: usize = 8;
pub(super) const COMPILER_LINES: usize = 40;
const BARS: usize = 4;

#[derive(Serialize)]
pub(super) struct DiffRow {
    /// In the user's file, from 1. A new line has none.
    pub(super) line: Option<usize>,
    /// `-`, `+` or a space.
    pub(super) sign: char,
    pub(super) code: String,
}

/// The changed lines, and so many neighbors on each side.
pub(super) fn diff(old: &str, new: &str, neighbors: usize) -> Vec<DiffRow> {
    let diff = TextDiff::from_lines(old, new);
    let changes =
        diff.grouped_ops(neighbors).concat().into_iter().flat_map(|op| diff.iter_changes(&op));
    let rows = changes.map(|change| DiffRow {
        line: change.old_index().map(|index| index + 1),
        sign: match change.tag() {
            ChangeTag::Equal => ' ',
            ChangeTag::Delete => '-',
            ChangeTag::Insert => '+',
        },
        code: code_line(change.value()),
    });
    rows.collect()
}

#[derive(Serialize)]
pub(super) struct Bar {
    pub(super) name: Text,
    pub(super) time: Text,
    /// Four for each factor of ten, from a millisecond on.
    pub(super) length: usize,
}

/// The largest sizes, and last the limit.
pub(super) fn bars(points: &[(u32, Duration)], limit: Duration) -> Vec<Bar> {
    let last = points[points.len().saturating_sub(BARS)..].iter();
    let rows =
        last.map(|&(side, time)| (Caption::Size { side }, time)).chain([(Caption::Limit, limit)]);
    let bar = |(name, time): (Caption, Duration)| {
        let reaches =
            |&marks: &u8| 1e-3 * 10_f64.powf(f64::from(marks) / 4.0) <= time.as_secs_f64();
        let length = (0..40).take_while(reaches).count().max(1);
        Bar { name: Text::of(&name), time: Text::of(&seconds(time)), length }
    };
    rows.map(bar).collect()
}

/// What a run that gave no count wrote last, under a title for each stream.
pub(super) fn last_words(run: &Run) -> Vec<(Caption, Vec<&str>)> {
    let is_told = matches!(run.behavior(), Behavior::Printed { .. });
    let stdout = (!is_told).then_some((Caption::EndOfOutput, &run.output.stdout));
    let streams = stdout.into_iter().chain([(Caption::EndOfErrors, &run.output.stderr)]);
    let streams = streams
        .filter(|(_, text)| run.is_wrong() && run.answer().is_none() && !text.trim().is_empty());
    streams.map(|(title, text)| (title, last_lines(text))).collect()
}

fn last_lines(text: &str) -> Vec<&str> {
    let mut head: Vec<_> = text.trim_end().lines().collect();
    let mut tail = head.split_off(head.len().saturating_sub(QUOTED_LINES));
    // A stack trace may put its cause first.
    let is_cause = |line: &str| ["Error", "Exception", "panic"].iter().any(|it| line.contains(it));
    let cause = head.into_iter().rfind(|line| !line.starts_with([' ', '\t']) && is_cause(line));
    if let Some(cause) = cause.filter(|_| !tail.iter().any(|line| is_cause(line))) {
        tail.splice(..0, [cause, "…"]);
    }
    tail
}

messages!(
    Caption {
        Size { side: u32 } => "N={side}", "N={side}";
        Limit => "limit", "제한";
        EndOfOutput => "The end of its output:", "출력의 끝부분:";
        EndOfErrors => "The end of its standard error:", "표준 에러의 끝부분:";
    }
);
