//! `bishops check`.

use std::fs::File;
use std::io::{self, IsTerminal, Read, Write};
use std::path::{Path, PathBuf};
use std::process::ExitCode;

use anstream::adapter::strip_str;
use anstyle::AnsiColor;
use same_file::{Handle, is_same_file};

use super::board_args::BoardArgs;
use super::failure::{Failure, Outcome};
use super::output_file::OutputFile;
use super::terminal;
use crate::base::messages::{Say, Text, messages, printable_path};
use crate::board::Board;
use crate::formats::read::read_text;
use crate::verify::check::testlib::Verdict;
use crate::verify::check::wording::Refuted;
use crate::verify::check::{self, Claim};

pub(super) const BAD_USAGE: u8 = Verdict::Fail.exit_code();
const STANDARD_INPUT: &str = "-";

const EXAMPLES: &str = "\
OUTPUT holds a count, or `row col` lines with or without a count above them, or what
`bishops solve` prints with --format board or json. Exit codes: 0 accepted, 1 wrong answer,
2 OUTPUT can't be understood, 3 bad BOARD, ANSWER or usage.

Examples:
  echo 6 | bishops check board.txt -
  bishops check board.txt placement.txt --one-based
  oj test --command ./solution --judge-command 'bishops check'
  bishops check INPUT OUTPUT ANSWER REPORT -appes
  bishops check --protocol kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT";

/// Check a claimed count or placement, and show why it is wrong
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
#[group(id = "check")]
pub(super) struct Args {
    /// The board; `-` is standard input
    #[arg(value_name = "BOARD")]
    input: PathBuf,

    /// The answer to check; `-` is standard input
    #[arg(value_name = "OUTPUT")]
    claim: PathBuf,

    /// The jury's answer, which must be right as well
    answer: Option<PathBuf>,

    /// A file for the ruling, which is XML if `-appes` follows. Kattis's further arguments are ignored
    #[arg(value_name = "REPORT", allow_negative_numbers = true)]
    further: Vec<PathBuf>,

    /// Whose arguments and exit codes to use
    #[arg(long, value_enum, default_value_t = Protocol::Testlib)]
    protocol: Protocol,

    /// The answers count rows and columns from 1
    #[arg(long)]
    one_based: bool,

    // A long flag with one hyphen is, to clap, a short flag and its value.
    #[arg(short = 'a', short_alias = 'A', value_parser = ["ppes", "PPES"], hide = true)]
    appes: Option<String>,

    /// Passed by testlib's callers, and ignored
    #[arg(long, value_name = "NAME")]
    testset: Option<String>,

    /// Passed by testlib's callers, and ignored
    #[arg(long, value_name = "NAME")]
    group: Option<String>,

    #[command(flatten)]
    board: BoardArgs,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum Protocol {
    Testlib,
    Kattis,
}

impl Args {
    pub(super) fn prints_ruling(&self) -> bool {
        self.protocol == Protocol::Testlib
    }
}

pub(super) fn run(args: &Args) -> Outcome {
    match args.protocol {
        Protocol::Testlib => as_testlib(args),
        Protocol::Kattis => as_kattis(args),
    }
}

fn as_testlib(args: &Args) -> Outcome {
    let report = match &args.further[..] {
        [] if args.appes.is_some() => return Err(Failure::new(Usage::XmlNeedsReport)),
        [] => None,
        [path] if holds_data(path, args) => {
            return Err(Failure::new(Usage::ReportHoldsData { name: name(path) }));
        }
        [path] => Some(path),
        _ => return Err(Failure::new(Usage::TooManyArguments)),
    };
    let ruled = rule(args, &args.claim, args.answer.as_deref());
    let (verdict, reason) = match &ruled {
        Ok((verdict, reason)) => (*verdict, reason.as_str()),
        Err(failure) => (Verdict::Fail, failure.message()),
    };
    let plain = strip_str(reason).to_string();
    if let Some(path) = report {
        write(
            path,
            &if args.appes.is_some() { verdict.xml(&plain) } else { format!("{plain}\n") },
        )?;
    }
    let for_testlib = format!("{}{plain}", verdict.prefix());
    let (verdict, reason) = ruled.map_err(|failure| {
        if args.answer.is_none() {
            return failure;
        }
        terminal::say(&for_testlib);
        Failure::new("")
    })?;
    terminal::print_verdict(&headed(verdict, &reason))?;
    if !streams_are_joined() {
        terminal::say(&for_testlib);
    }
    Ok(ExitCode::from(verdict.exit_code()))
}

fn as_kattis(args: &Args) -> Outcome {
    let Some(feedback) = &args.answer else {
        return Err(Failure::new(Usage::NoFeedbackDirectory)
            .help("bishops check --protocol kattis INPUT ANSWER FEEDBACK_DIR < OUTPUT"));
    };
    if !args.further.is_empty() {
        let words: Vec<_> = args.further.iter().map(|word| name(word)).collect();
        terminal::note(&Usage::Ignored { words: words.join(" ") });
    }
    let (verdict, reason) = rule(args, Path::new(STANDARD_INPUT), Some(&args.claim))?;
    write(&feedback.join("judgemessage.txt"), &strip_str(&headed(verdict, &reason)).to_string())?;
    Ok(ExitCode::from(if verdict == Verdict::Accepted { 42 } else { 43 }))
}

/// The verdict on `output`, and its reason.
fn rule(args: &Args, output: &Path, answer: Option<&Path>) -> Result<(Verdict, String), Failure> {
    let files = [Some(&*args.input), Some(output), answer].into_iter().flatten();
    if files.filter(|path| path.as_os_str() == STANDARD_INPUT).count() > 1 {
        return Err(Failure::new(Usage::OneStandardInput));
    }
    let boards = args.board.open(&args.input, None)?.collect::<Result<Vec<_>, _>>()?;
    let first = u32::from(args.one_based);
    if let Some(answer) = answer {
        let claims = read_claims(answer, &boards).map_err(Failure::new)?;
        if let Err(why) = check::rule_all(&boards, &claims, first)? {
            return Err(Failure::new(Usage::WrongJury { name: name(answer), why: Box::new(why) }));
        }
    }
    let language = terminal::language();
    Ok(match read_claims(output, &boards) {
        Err(why) => (Verdict::PresentationError, Usage::HowToAnswer { why }.say(language)),
        Ok(claims) => match check::rule_all(&boards, &claims, first)? {
            Ok(confirmed) => (Verdict::Accepted, confirmed.say(language)),
            Err(why) if args.one_based => {
                (Verdict::WrongAnswer, Refuted::ShownFromZero { why: Box::new(why) }.say(language))
            }
            Err(why) => (Verdict::WrongAnswer, why.say(language)),
        },
    })
}

fn headed(verdict: Verdict, reason: &str) -> String {
    let (heading, color) = match verdict {
        Verdict::Accepted => (Heading::Accepted, AnsiColor::Green),
        Verdict::WrongAnswer => (Heading::WrongAnswer, AnsiColor::Red),
        _ => (Heading::WrongFormat, AnsiColor::Red),
    };
    let (heading, style) = (heading.say(terminal::language()), color.on_default().bold());
    format!("{style}{heading}:{style:#} {reason}\n")
}

fn read_claims(path: &Path, boards: &[Board]) -> Result<Vec<Claim>, Text> {
    /// Room for a piece and a line of the cover, in indented JSON.
    const BYTES_PER_PIECE: u64 = 400;
    /// Room for the largest drawing.
    const BYTES_PER_BOARD: u64 = 1 << 28;
    let in_file = |why: &dyn Say| Text::of(&Usage::InFile { name: name(path), why: Text::of(why) });
    let source: Box<dyn Read> = if path.as_os_str() == STANDARD_INPUT {
        Box::new(io::stdin())
    } else {
        let file = File::open(path).map_err(|error| Usage::CantOpen { error: Text::of(&error) });
        Box::new(file.map_err(|why| in_file(&why))?)
    };
    let room = |board: &Board| {
        let most_pieces = match u64::from(board.rows()) + u64::from(board.cols()) {
            lines if !board.has_walls() => lines.min(board.allowed_count()),
            _ => board.allowed_count(),
        };
        BYTES_PER_PIECE * most_pieces + board.area().saturating_mul(16).min(BYTES_PER_BOARD)
    };
    let limit = (16 << 20) + boards.iter().map(room).sum::<u64>();
    let text = read_text(source, limit).map_err(|error| in_file(&error))?;
    check::parse(&text, boards.len()).map_err(|why| in_file(&why))
}

/// Whether the report would replace something other than an earlier report, as when a wildcard
/// names one answer too many.
fn holds_data(report: &Path, args: &Args) -> bool {
    if !report.is_file() {
        return false;
    }
    let mut inputs = [&args.input, &args.claim].into_iter().chain(&args.answer);
    let mut start = Vec::new();
    let _ = File::open(report).and_then(|file| file.take(4096).read_to_end(&mut start));
    let start = String::from_utf8_lossy(start.trim_ascii_start());
    let first_line = start.lines().next().unwrap_or_default();
    let is_sentence = first_line.chars().any(|c| c.is_alphabetic() && !"xX".contains(c));
    inputs.any(|input| input.is_file() && is_same_file(input, report).unwrap_or(false))
        || start.starts_with('{')
        || !start.is_empty() && !is_sentence
}

/// Whether both output streams lead to one place, where the ruling would stand twice.
fn streams_are_joined() -> bool {
    io::stdout().is_terminal() && io::stderr().is_terminal()
        || Handle::stdout().is_ok_and(|out| Handle::stderr().is_ok_and(|err| out == err))
}

fn write(path: &Path, text: &str) -> Result<(), Failure> {
    let file = OutputFile::create(path, std::iter::empty())?;
    file.writer()?.write_all(text.as_bytes())?;
    file.finish()
}

fn name(path: &Path) -> String {
    if path.as_os_str() == STANDARD_INPUT { "<stdin>".into() } else { printable_path(path) }
}

messages!(
    /// The words before a ruling.
    Heading {
        Accepted => "accepted", "정답";
        WrongAnswer => "wrong answer", "오답";
        WrongFormat => "wrong output format", "출력 형식 오류";
    }
);

messages!(
    /// The files and arguments of the command.
    Usage {
        InFile { name: String, why: Text } => "{name}: {why}", "{name}: {why}";
        CantOpen { error: Text } =>
            "{error}; this argument names a file, or `-` for standard input",
            "{error}. 이 인자에는 파일 이름을, 표준 입력이라면 `-`를 쓰세요";
        HowToAnswer { why: Text } =>
            "{why}\nhelp: write the count, and then perhaps one `row col` to a line",
            "{why}\n도움말: 개수를 쓰고, 배치도 쓰려면 그 아래에 한 줄에 하나씩 `행 열`을 쓰세요";
        WrongJury { name: String, why: Box<Refuted> } =>
            "the jury's answer in {name} is wrong: {why}", "{name}의 모범 답안이 틀렸습니다: {why}";
        NoFeedbackDirectory => "the feedback directory is missing", "피드백 디렉터리가 빠졌습니다";
        OneStandardInput => "only one file can come from standard input; name the others",
            "표준 입력으로는 파일 하나만 받을 수 있습니다. 나머지는 파일 이름으로 주세요";
        TooManyArguments => "too many files; only the report file may follow ANSWER",
            "파일이 너무 많습니다. ANSWER 뒤에는 보고서 파일만 올 수 있습니다";
        XmlNeedsReport => "-appes needs a report file before it",
            "-appes 앞에는 보고서 파일이 있어야 합니다";
        Ignored { words: String } => "these validator arguments change nothing: {words}",
            "다음 검사기 인자는 결과에 영향을 주지 않습니다: {words}";
        ReportHoldsData { name: String } =>
            "{name} is named as the report file, but holds a board or an answer; it was left as it is",
            "보고서 파일로 지정된 {name}에 판이나 답이 들어 있어 덮어쓰지 않았습니다";
    }
);
