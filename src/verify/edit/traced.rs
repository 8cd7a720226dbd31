//! Copies of a Python program that watch its recursive calls. `tracer.py` does the watching.

use serde_json::json;

const TRACER: &str = include_str!("tracer.py");

/// Tables to put back as they were, whenever a call of the function returns.
pub(crate) struct Undo<'a> {
    pub(crate) function: &'a str,
    pub(crate) tables: Vec<&'a str>,
    /// Whether that is only for the calls from outside the function.
    pub(crate) is_outermost: bool,
}

/// It prints its calls as JSON, on the last line of its output.
pub(crate) fn tracing(source: &str) -> String {
    // JSON's strings and lists are Python's too.
    format!("{TRACER}\nTracer({}).run()\n", json!(source))
}

pub(crate) fn undoing(source: &str, Undo { function, tables, is_outermost }: &Undo<'_>) -> String {
    let arguments = json!([source, function, tables, u8::from(*is_outermost)]);
    format!("{TRACER}\nUndoer(*{arguments}).run()\n")
}
