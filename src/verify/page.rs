//! The judge in a browser. `web/judge/worker.js` is the other side: it builds and runs, and this
//! file asks it to, in JSON.

use std::sync::Arc;
use std::time::Duration;

use serde::Deserialize;
use serde_json::{Value, json};

use super::building::{
    AS_C, Attempts, C_FLAGS, C_STANDARDS, CPP_STANDARDS, LENIENT_C, ONE_STANDARD, Standard,
    all_headers, mend, try_standards, unoptimized,
};
use super::cases::{CasePlan, Input};
use super::edit::switchboard::SWITCH;
use super::edit::{Dialect, Syntax};
use super::judge::limits::{Allowance, LimitsInForce, seconds};
use super::judge::output::{Crash, End, Limits, MAX_OUTPUT, Output};
use super::judge::{
    Build, Built, Host, JudgeError, Program, Report, Request, Settings, Verdict, judge,
};
use crate::base::messages::{Say, Text, messages, printable};
use crate::formats::Problem;

/// The time limit of the first try. What passes within it has passed, and what does not is shown
/// why it is slow while the whole limit is tried.
const FIRST_LIMIT: Duration = Duration::from_secs(2);
/// A program is up to this many times slower in a browser, so the whole limit is that much longer.
const SLOWDOWN: u32 = 2;
/// What a new worker costs. The judge's budgets count it as waiting.
const RESTART: Duration = Duration::from_secs(2);
/// WebAssembly has no signals, jumps or threads.
const MISSING_HEADERS: [&str; 5] = ["csetjmp", "csignal", "condition_variable", "future", "thread"];
/// How Python, Clang and its linker say that a program needs what a browser lacks.
const MISSING: &str = "ModuleNotFoundError|can't start new thread|NotImplementedError|Errno 52|\
    file not found|exceptions disabled|undefined symbol|wasm lacks|WASI lacks|memory too small|\
    variable-sized object may not be initialized";

/// Answers a question with JSON.
type Ask = Arc<dyn Fn(&str) -> String + Send + Sync>;

#[derive(Deserialize)]
struct Task {
    source: String,
    language: String,
    wants_repair: bool,
    has_whole_limit: bool,
    /// Whether the device is slower than those for which [`SLOWDOWN`] holds.
    is_slow_device: bool,
}

/// Judges the program of `task`, and gives the report. Both are JSON.
///
/// # Panics
///
/// If the page breaks its side of the protocol.
pub fn judge_in_page(task: &str, ask: impl Fn(&str) -> String + Send + Sync + 'static) -> String {
    let task: Task = serde_json::from_str(task).expect("the page sends a task");
    let problem = Problem::Boj1799;
    let allowance = (task.language == "python").then_some(Allowance::PYTHON);
    let mut limits = LimitsInForce { problem, given_time: None, given_memory: None, allowance };
    let whole_limit = SLOWDOWN * limits.get().time;
    let limit = if task.has_whole_limit { whole_limit } else { FIRST_LIMIT };
    limits.given_time = Some(limit);
    let settings = Settings {
        plan: CasePlan {
            problem,
            count: CasePlan::USUAL_COUNT,
            max_side: problem.max_side(),
            seed: 1,
        },
        user_cases: None,
        wants_further_cases: true,
        limits,
        wants_repair: task.wants_repair,
        wants_trace: true,
    };
    let report = match build_and_judge(&task, &settings, Arc::new(ask)) {
        Ok(report) => report,
        Err(JudgeError::CantRun { why, .. }) => return json!({"doubt": why}).to_string(),
        Err(other) => panic!("{other:?}"),
    };
    let mut view = report.view(limit);
    let is_endless = view["failure"]["id"] == "slow-on-tiny-boards";
    let doubt = match report.verdict {
        Verdict::TimeLimit if is_endless => None,
        Verdict::TimeLimit if !task.has_whole_limit => {
            view["needsWholeLimit"] = true.into();
            Some(Doubt::NotYet { limit: Text::of(&seconds(whole_limit)) })
        }
        Verdict::TimeLimit => task.is_slow_device.then_some(Doubt::SlowDevice),
        Verdict::Accepted => None,
        _ => lacking(&report, &task),
    };
    if matches!(doubt, Some(Doubt::Lacks { .. })) {
        view["failure"] = Value::Null;
    }
    view["doubt"] = json!(doubt.as_ref().map(Text::of));
    view.to_string()
}

/// What the failure may be the browser's fault for.
fn lacking(report: &Report, task: &Task) -> Option<Doubt> {
    let words =
        report.compiler_output.as_ref().or(report.failure().map(|run| &run.output.stderr))?;
    if let Some(line) = words.lines().find(|line| MISSING.split('|').any(|it| line.contains(it))) {
        return Some(Doubt::Lacks { words: printable(line.trim()) });
    }
    report.failure().filter(|_| task.language != "python")?;
    Syntax::parse(Dialect::Cpp, task.source.clone())?.has_plain_long().then_some(Doubt::ShortLong)
}

fn build_and_judge(task: &Task, settings: &Settings<'_>, ask: Ask) -> Result<Report, JudgeError> {
    // Each try takes seconds here, so the oldest standards are left out.
    let (dialect, standards) = match &*task.language {
        "python" => (Dialect::Python, ONE_STANDARD.to_vec()),
        "c" => (Dialect::C, C_STANDARDS.to_vec()),
        _ => (Dialect::Cpp, [&CPP_STANDARDS[..2], &[AS_C]].concat()),
    };
    let text = mend(task.source.as_bytes()).text;
    let unbuilt = InPage { ask, dialect, standard: standards[0], text, number: 0 };
    let attempt = |source: &[u8], standard| {
        let dialect = if standard == AS_C { Dialect::C } else { dialect };
        let like = InPage { dialect, standard, ..unbuilt.clone() };
        Ok::<_, JudgeError>(like.with(&String::from_utf8_lossy(source), Build::Usual))
    };
    let Attempts { result, notes } = try_standards(task.source.as_bytes(), &standards, attempt)?;
    let mut report = match result {
        Ok((program, _)) => judge(&program, settings, &program)?,
        Err(mut outputs) => Report::compile_error(outputs.swap_remove(0), settings),
    };
    report.build_notes.splice(..0, notes.iter().map(Text::of));
    Ok(report)
}

#[derive(Clone)]
struct InPage {
    ask: Ask,
    dialect: Dialect,
    standard: Standard,
    /// Of the user's program.
    text: String,
    /// By which the worker knows this build.
    number: usize,
}

#[derive(Deserialize)]
struct Ran {
    end: String,
    #[serde(default)]
    status: i64,
    #[serde(default)]
    stdout: String,
    #[serde(default)]
    stderr: String,
    seconds: f64,
    #[serde(default)]
    has_read: bool,
    written_file: Option<String>,
    /// Whether it cost the worker its life.
    #[serde(default)]
    is_fatal: bool,
}

impl InPage {
    fn ask(&self, question: &Value) -> Value {
        serde_json::from_str(&(self.ask)(&question.to_string())).expect("the worker answers")
    }

    fn with(&self, text: &str, build: Build) -> Result<Self, String> {
        let language: &[_] = if self.dialect == Dialect::C { &["-x", "c"] } else { &["-x", "c++"] };
        let lenient = if self.dialect == Dialect::C { &LENIENT_C[..] } else { &["-w"] };
        let quick = if build == Build::Usual { &[] } else { unoptimized(self.dialect) };
        let flags = [language, lenient, &C_FLAGS, self.standard.1, quick].concat();
        let header = (self.dialect == Dialect::Cpp).then(|| all_headers(&MISSING_HEADERS));
        let answer = self.ask(&json!({"build": {"text": text, "flags": flags, "header": header}}));
        match answer["number"].as_u64() {
            Some(number) => Ok(Self { number: number as usize, ..self.clone() }),
            None => Err(answer["refusal"].as_str().unwrap_or_default().into()),
        }
    }

    fn ran(&self, input: &Input, limits: Limits, edit: usize) -> Ran {
        let run = json!({
            "number": self.number,
            "input": input.text(),
            "variable": format!("{SWITCH}={edit}"),
            "seconds": limits.time.as_secs_f64(),
            "memory": limits.memory,
            "output": MAX_OUTPUT,
        });
        Ran::deserialize(self.ask(&json!({"run": run}))).expect("the worker tells of the run")
    }
}

impl Program for InPage {
    fn run(&self, request: &Request<'_>) -> Result<Output, JudgeError> {
        let ran = self.ran(request.input, request.limits, request.edit);
        let Ran { end, status, stdout, stderr, seconds, written_file, is_fatal, .. } = ran;
        let time = Duration::from_secs_f64(seconds);
        let end = match &*end {
            "output" => End::OverOutput,
            "memory" => End::OverMemory,
            _ if end == "time" || time > request.limits.time => End::OverTime,
            "exit" if status == 0 => End::Success,
            "exit" => End::Crash(Crash::ExitCode(status)),
            "abort" => End::Crash(Crash::Abort),
            "arithmetic" => End::Crash(Crash::Arithmetic),
            _ => End::Crash(Crash::Segmentation),
        };
        let idle_time = u32::from(is_fatal) * RESTART;
        Ok(Output { end, stdout, stderr, time, idle_time, written_file, ..Output::default() })
    }

    fn ignores_input(&self, input: &Input, limits: Limits) -> Result<bool, JudgeError> {
        let ran = self.ran(input, limits, 0);
        Ok(!ran.has_read && ran.end != "time")
    }

    fn source(&self) -> Option<(Dialect, String)> {
        Some((self.dialect, self.text.clone()))
    }

    fn build(&self, text: &str, build: Build) -> Result<Built, JudgeError> {
        let made = (build != Build::Sanitized).then(|| self.with(text, build));
        Ok(made.unwrap_or(Err(String::new())).map(|program| Box::new(program) as _))
    }
}

impl Host for InPage {
    fn show(&self, stage: &dyn Say) {
        self.ask(&json!({"show": Text::of(stage)}));
    }
}

messages!(
    /// Why there is no verdict.
    Doubt {
        NotYet { limit: Text } => "It is slow. A verdict has to wait for the whole time limit, which is {limit} here.",
            "프로그램이 느립니다. 판정하려면 제한 시간을 끝까지 기다려야 하며, 여기서는 {limit}입니다.";
        SlowDevice => "It ran out of time, but this device is too slow to tell whether it would on a real judge.",
            "시간을 넘겼지만, 이 기기는 느려서 실제 채점기에서도 그럴지는 알 수 없습니다.";
        Lacks { words: String } => "It may need something that a browser lacks: `{words}`. The command `bishops judge` can tell.",
            "브라우저에는 없는 기능이 필요한 것 같습니다: `{words}`. `bishops judge` 명령으로는 채점할 수 있습니다.";
        ShortLong => "It fails here, but `long` has only 32 bits in a browser. Write `long long` or `int`, and judge it again.",
            "여기서는 실패하지만, 브라우저에서는 `long`이 32비트입니다. `long long`이나 `int`로 바꾸고 다시 채점하세요.";
    }
);
