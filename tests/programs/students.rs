//! Right programs in the styles that students write, and faults to plant in them.
//!
//! `students/faults.jsonl` has one fault on a line. Its `lines` are model-labelled. The programs
//! named `aside` measure `--repair` on unseen code, so choose no edit with them in view.

use serde_json::Value;

use super::source;

pub struct Fault {
    pub file: String,
    pub name: String,
    /// The program with the fault.
    pub text: String,
    /// Any of these is the right place to point to.
    pub lines: std::ops::RangeInclusive<u64>,
}

pub fn faults() -> Vec<Fault> {
    let read = |name: &str| std::fs::read_to_string(source("students").join(name)).unwrap();
    let fault = |line| {
        let row: Value = serde_json::from_str(line).unwrap();
        let [file, name, right, wrong] =
            ["file", "fault", "right", "wrong"].map(|key| row[key].as_str().unwrap());
        let [first, last] = [0, 1].map(|end| row["lines"][end].as_u64().unwrap());
        let text = read(file).replace(right, wrong);
        Fault { file: file.into(), name: name.into(), text, lines: first..=last }
    };
    read("faults.jsonl").lines().map(fault).collect()
}

/// The evidence with this id, or null.
pub fn evidence<'a>(report: &'a Value, id: &str) -> &'a Value {
    let mut evidence = report["evidence"].as_array().unwrap().iter();
    evidence.find(|found| found["id"] == id).unwrap_or(&Value::Null)
}
