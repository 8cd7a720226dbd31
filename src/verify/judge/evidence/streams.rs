//! Whether the board reaches the program and its count reaches us, in the same way each time.

use super::Evidence;
use crate::base::messages::messages;
use crate::verify::judge::output::End;
use crate::verify::judge::program::JudgeError;
use crate::verify::judge::run::{Behavior, Run, code_line};
use crate::verify::judge::runner::{Budget, Runner};

const REPEATS: usize = 12;
const SECONDS: u64 = 1;
/// How the languages say that a file is not there, and that the system refused them.
const MISSING: [&str; 4] = ["No such file", "FileNotFound", "ENOENT", "kind: NotFound"];
const DENIED: &str = "permission denied|operation not permitted|eacces|accessdenied|\
    unauthorizedaccess|name resolution|unknownhost";

pub(in crate::verify::judge) fn check(
    runner: &Runner<'_>,
    failure: &Run,
) -> Result<Vec<Evidence>, JudgeError> {
    if !failure.is_wrong() {
        return Ok(Vec::new());
    }
    let source = runner.program.source().map(|(_, text)| text).unwrap_or_default();
    let is_unread = runner.program.ignores_input(&failure.input, failure.limits)?;
    let is_silent = failure.output.stdout.trim().is_empty();
    let mut found = Vec::new();
    if runner.program.is_confined() {
        found.extend(reached_outside(failure, &source, is_unread || is_silent));
    }
    found.extend(is_unread.then(|| input_unread(failure, &source)));
    let name = failure.output.written_file.clone();
    if let Some(name) = name.filter(|_| is_silent && failure.output.end == End::Success) {
        let evidence = Evidence::new("writes-a-file", &Stream::WroteFile { name });
        found.push(evidence.advising(Some(Stream::WriteStandardOutput)));
    }
    found.extend(depends_on_spelling(runner, failure)?);
    found.extend(unstable(runner, failure)?);
    Ok(found)
}

/// The first quoted text that `is_wanted`, outside comments, with its line.
fn quoted(source: &str, is_wanted: impl Fn(&str) -> bool) -> Option<(usize, String)> {
    let is_code = |(text, _): &(&str, _)| !text.trim_start().starts_with(['#', '/', '*']);
    source.lines().zip(1..).filter(is_code).find_map(|(text, line)| {
        let found = text.split(['"', '\'']).skip(1).step_by(2).find(|it| is_wanted(it))?;
        Some((line, code_line(found)))
    })
}

/// C says nothing when a file does not open, so there the path in its source must do.
fn reached_outside(failure: &Run, source: &str, lost_a_stream: bool) -> Option<Evidence> {
    let is_denial = |line: &&str| DENIED.split('|').any(|it| line.to_lowercase().contains(it));
    let is_outside = |path: &str| {
        path.starts_with("../")
            || path.len() > 1 && path.starts_with('/') && !path.starts_with("/dev/")
    };
    let evidence = if let Some(words) = failure.output.stderr.lines().rfind(is_denial) {
        Evidence::new("sandbox", &Stream::Denied { words: code_line(words.trim()) })
    } else {
        let (line, path) = quoted(source, is_outside).filter(|_| lost_a_stream)?;
        Evidence::new("sandbox", &Stream::NamesOutside { line, path }).at_line(line, source)
    };
    Some(evidence.advising(Some(Stream::StayInside)))
}

fn input_unread(failure: &Run, source: &str) -> Evidence {
    let evidence = Evidence::new("input-unread", &Stream::InputUnread);
    let is_input = |name: &str| [".txt", ".in"].iter().any(|ending| name.ends_with(ending));
    if let Some((line, name)) = quoted(source, is_input) {
        let evidence = evidence.and(Some(Stream::NamesFile { line, name })).at_line(line, source);
        return evidence.advising(Some(Stream::ReadStandardInput));
    }
    // After any other crash, it may have meant to read the board later.
    let misses_file = MISSING.iter().any(|words| failure.output.stderr.contains(words));
    let is_sure = misses_file || failure.output.end == End::Success;
    evidence.advising(is_sure.then_some(Stream::ReadStandardInput))
}

fn depends_on_spelling(runner: &Runner<'_>, failure: &Run) -> Result<Option<Evidence>, JudgeError> {
    let mut plain = failure.input.clone();
    let passes = plain.verbatim.take().is_some()
        && runner.run_cold(&plain, runner.time_limit())?.has_passed();
    let evidence = Evidence::new("depends-on-spelling", &Stream::PassesPlain);
    Ok(passes.then(|| evidence.advising(Some(Stream::ReadByWords))))
}

fn unstable(runner: &Runner<'_>, failure: &Run) -> Result<Option<Evidence>, JudgeError> {
    let mut budget = Budget::seconds(SECONDS);
    for _ in 0..REPEATS {
        if !budget.spend(failure.cost()) {
            break;
        }
        let again = runner.run_cold(&failure.input, failure.patient_time())?;
        if again.output.end.is_own() && !again.is_like(failure) {
            let (first, second) = (failure.behavior(), again.behavior());
            let details = (first != second).then_some(Stream::TwoRuns { first, second });
            return Ok(Some(Evidence::new("unstable", &Stream::Unstable).and(details)));
        }
    }
    Ok(None)
}

messages!(
    Stream {
        Denied { words: String } => "The system refused it something: `{words}`.",
            "시스템이 요청을 거부했습니다: `{words}`.";
        NamesOutside { line: usize, path: String } => "Line {line} names `{path}`, which is outside its folder.",
            "{line}번째 줄에 나오는 `{path}` 경로는 프로그램의 폴더 밖에 있습니다.";
        StayInside =>
            "It runs in a sandbox, with no network and no files but those of its own folder. Read \
             standard input, and write standard output.",
            "프로그램은 샌드박스 안에서 실행되므로 네트워크와 자기 폴더 밖의 파일을 쓸 수 없습니다. 표준 \
             입력에서 읽고 표준 출력에 쓰세요.";
        InputUnread => "It ended without reading standard input.", "표준 입력을 전혀 읽지 않고 끝났습니다.";
        NamesFile { line: usize, name: String } => "Line {line} names the file `{name}`.",
            "{line}번째 줄에 `{name}` 파일이 나옵니다.";
        ReadStandardInput => "The board comes on standard input, not in a file.",
            "판은 파일이 아니라 표준 입력에서 읽어야 합니다.";
        WroteFile { name: String } => "It wrote the file `{name}`, and printed nothing.",
            "화면에는 아무것도 출력하지 않고 `{name}` 파일에 썼습니다.";
        WriteStandardOutput => "Print the count on standard output, not into a file.",
            "답은 파일이 아니라 표준 출력으로 내보내야 합니다.";
        PassesPlain =>
            "It fails on this file, but passes the same board as the judge writes it, with single \
             spaces, line feeds and any list in order.",
            "이 파일에서는 틀리지만, 같은 판을 공백 하나와 LF 줄 바꿈, 정렬된 목록으로 입력하면 맞습니다.";
        ReadByWords => "Look at how it reads the input, and at the spaces and line endings of the file.",
            "입력을 읽는 부분이 이 파일의 공백과 줄 바꿈을 제대로 처리하는지 확인하세요.";
        Unstable => "Two runs on this input gave different results.", "같은 판을 다시 넣었더니 결과가 달라졌습니다.";
        TwoRuns { first: Behavior, second: Behavior } => "First it {first}, and then it {second}.",
            "처음에는 {first}. 다음에는 {second}.";
    }
);
