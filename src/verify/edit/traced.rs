//! Copies of a Python program that watch its recursive calls. `tracer.py` does the watching.

use serde_json::json;

const TRACER: &str = include_str!("tracer.py");

/// Tables to put back as they were, whenever a call of the function returns.
pub(crate) struct Undo<'a> {
    pub(crate) function: &'a str,
    pub(crate) tables: Vec<&'a str>,
    pub(crate) reach: Reach,
}

/// Which calls, and back to when. `tracer.py` knows these by their numbers.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    /// The calls from outside the function, to their own start.
    Outermost,
    /// Every call, to its own start.
    Own,
    /// Also to its caller's start, for a caller that sets the marks before each call.
    Callers,
}

/// It prints its calls as JSON, on the last line of its output.
pub(crate) fn tracing(source: &str) -> String {
    // JSON's strings and lists are Python's too.
    format!("{TRACER}\nTracer({}).run()\n", json!(source))
}

pub(crate) fn undoing(source: &str, Undo { function, tables, reach }: &Undo<'_>) -> String {
    let arguments = json!([source, function, tables, *reach as u8]);
    format!("{TRACER}\nUndoer(*{arguments}).run()\n")
}
