//! A program's own recursive calls on one board, as `edit/tracer.py` records them.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use super::program::{Build, JudgeError};
use super::run::{Run, code_line};
use super::runner::Runner;
use crate::base::messages::{Text, messages};
use crate::verify::edit::Dialect;
use crate::verify::edit::traced::tracing;

const TIME: Duration = Duration::from_secs(5);
/// A longer tree is folded.
const MAX_ROWS: usize = 40;
const CHANGES_PER_ROW: usize = 4;

/// For Python, unless the program had to be stopped.
pub(super) fn of(runner: &Runner<'_>, failure: &Run) -> Result<Option<Trace>, JudgeError> {
    let Some((Dialect::Python, source)) = runner.program.source() else { return Ok(None) };
    let Ok(program) = runner.program.build(&tracing(&source), Build::Traced)? else {
        return Ok(None);
    };
    let time = if failure.is_wrong() { TIME } else { TIME / 5 };
    let output = runner.of(&*program, 0).run(&failure.input, time)?.output.stdout;
    Ok(output.lines().rev().find_map(|line| serde_json::from_str(line).ok()))
}

#[derive(Default, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Trace {
    pub(super) steps: Vec<Step>,
    /// Whether the program went on after the last step.
    is_cut: bool,
    /// For each table, the first call that returned with it changed.
    pub(super) leaks: Vec<Leak>,
}

#[derive(Deserialize, Serialize)]
#[serde(untagged)]
pub(super) enum Step {
    Call(Call),
    Changes { depth: usize, changes: Vec<Change> },
}

#[derive(Deserialize, Serialize)]
pub(super) struct Call {
    /// From 0.
    depth: usize,
    pub(super) function: String,
    /// Each as `name=value`.
    arguments: Vec<String>,
    /// Where it was called.
    pub(super) line: usize,
    returns: Option<String>,
}

#[derive(Deserialize, Serialize)]
pub(super) struct Change {
    pub(super) entry: String,
    pub(super) old: String,
    pub(super) new: String,
}

#[derive(Deserialize)]
pub(super) struct Leak {
    pub(super) table: String,
    pub(super) call: Call,
    pub(super) change: Change,
}

impl Call {
    pub(super) fn written(&self) -> String {
        format!("{}({})", self.function, self.arguments.join(", "))
    }
}

impl Step {
    fn depth(&self) -> usize {
        match *self {
            Self::Call(Call { depth, .. }) | Self::Changes { depth, .. } => depth,
        }
    }

    fn row(&self) -> String {
        let indent = "  ".repeat(self.depth());
        code_line(&match self {
            Self::Call(call) => {
                let result = call.returns.as_ref().map(|value| format!(" = {value}"));
                format!(
                    "{:>5} | {indent}{}{}",
                    call.line,
                    call.written(),
                    result.unwrap_or_default()
                )
            }
            Self::Changes { changes, .. } => {
                let shown = changes.iter().take(CHANGES_PER_ROW);
                let mut shown: Vec<_> =
                    shown.map(|it| format!("{}: {} → {}", it.entry, it.old, it.new)).collect();
                shown.extend((changes.len() > CHANGES_PER_ROW).then(|| "…".into()));
                format!("      | {indent}{}", shown.join(", "))
            }
        })
    }
}

impl Trace {
    pub(super) fn calls(&self) -> impl Iterator<Item = &Call> {
        self.steps.iter().filter_map(|step| match step {
            Step::Call(call) => Some(call),
            Step::Changes { .. } => None,
        })
    }

    /// As many levels as fit.
    pub(super) fn tree(&self) -> Vec<Text> {
        let deepest = self.steps.iter().map(Step::depth).max().unwrap_or(0);
        let mut depths = (1..=deepest).rev().map(|depth| self.folded_below(depth));
        let mut rows =
            depths.find(|rows| rows.len() <= MAX_ROWS).unwrap_or_else(|| self.folded_below(1));
        if self.is_cut || rows.len() > MAX_ROWS {
            rows.truncate(MAX_ROWS);
            rows.push(Text::of(&Fold::GoesOn));
        }
        rows
    }

    fn folded_below(&self, depth: usize) -> Vec<Text> {
        let parts = self.steps.chunk_by(|one, next| one.depth() > depth && next.depth() > depth);
        let row = |part: &[Step]| match part.iter().filter(|it| matches!(it, Step::Call(_))).count()
        {
            calls if part.len() > 1 && calls > 0 => {
                vec![Text::of(&Fold::Calls { indent: "  ".repeat(depth + 1), calls })]
            }
            _ => part.iter().map(|step| Text::of(&step.row())).collect(),
        };
        parts.flat_map(row).collect()
    }
}

messages!(
    Fold {
        Calls { indent: String, calls: usize } => "      | {indent}… {calls} {calls:call|calls} folded",
            "      | {indent}… 호출 {calls}번 생략";
        GoesOn => "      | … and it goes on", "      | … 이하 생략";
    }
);
