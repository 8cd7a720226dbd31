//! A user's own `.in` files as cases. We work out the answers, and hold their answer files to them.

use std::fs::{self, File};
use std::path::Path;

use super::case::Case;
use super::folder::files_under;
use super::input::Input;
use crate::base::messages::{Say, Text, messages, printable_path, shortened};
use crate::board::Board;
use crate::formats::Problem;
use crate::formats::read::{Format, Reader, read_text};

/// Room for a grid of 10,000 × 10,000 spaced cells.
const MAX_BYTES: u64 = 256 << 20;
const ANSWER_EXTENSIONS: [&str; 2] = ["out", "ans"];

#[derive(Default)]
pub(crate) struct UserTests {
    pub(crate) cases: Vec<Case>,
    pub(crate) notes: Vec<TestNote>,
    /// Answer files that are wrong.
    pub(crate) faults: Vec<BadTest>,
}

/// Every `.in` file in `root` and its subfolders.
pub(crate) fn read(root: &Path, problem: Problem) -> Result<UserTests, BadTest> {
    let mut paths = files_under(root).map_err(|error| unreadable(root, &error))?;
    paths.retain(|path| path.extension().is_some_and(|ending| ending.eq_ignore_ascii_case("in")));
    if paths.is_empty() {
        return Err(BadTest::NoInputs { folder: printable_path(root) });
    }
    let mut tests = UserTests::default();
    for path in &paths {
        let inputs = tests.inputs(path, problem)?;
        let expected: Vec<_> = inputs.iter().map(|input| input.expected.to_string()).collect();
        for answer in ANSWER_EXTENSIONS.map(|ending| path.with_extension(ending)) {
            tests.faults.extend(fault(&answer, &expected));
        }
        let (file, is_alone) =
            (printable_path(path.strip_prefix(root).unwrap_or(path)), inputs.len() == 1);
        tests.cases.extend(inputs.into_iter().zip(1..).map(|(input, number): (_, u32)| {
            Case::solved(if is_alone { file.clone() } else { format!("{file} #{number}") }, input)
        }));
    }
    Ok(tests)
}

impl UserTests {
    /// One for each board of the file. A file in the problem's format is fed byte for byte.
    fn inputs(&mut self, path: &Path, problem: Problem) -> Result<Vec<Input>, BadTest> {
        let text = text_of(path)?;
        let boards = boards(path, &text, problem)?;
        let is_too_large = |board: &Board| {
            board.longer_side() > problem.max_side()
                || board.area() - board.allowed_count() > problem.max_listed()
        };
        if let Some(board) = boards.iter().find(|board| board.area() > MAX_BYTES / 2) {
            return Err(BadTest::TooLarge { name: printable_path(path), cells: board.area() });
        } else if boards.iter().any(is_too_large) {
            self.notes.push(TestNote::PastTheLimits { name: printable_path(path), problem });
        }
        let inputs = boards.into_iter().map(|board| Input::new(problem, board));
        let mut inputs =
            inputs.collect::<Result<Vec<_>, _>>().map_err(|error| unreadable(path, &error))?;
        let own = fs::read_to_string(path).ok();
        match (&mut inputs[..], own) {
            ([input], Some(own)) if is_in_format(&own, input, problem) => {
                input.verbatim = (own != input.text()).then(|| own.into());
            }
            ([_], _) => {
                self.notes.push(TestNote::Rewritten { name: printable_path(path), problem });
            }
            (several, _) => {
                self.notes
                    .push(TestNote::Split { name: printable_path(path), boards: several.len() });
            }
        }
        Ok(inputs)
    }
}

fn boards(path: &Path, text: &str, problem: Problem) -> Result<Vec<Board>, BadTest> {
    let read =
        |format| Reader::new().format(format).read(text.as_bytes()).collect::<Result<Vec<_>, _>>();
    let boards = match problem {
        // Any grid can be rewritten in that format, also one without a header or in other symbols.
        Problem::Boj1799 => read(Format::Grid),
        _ => read(Format::Problem(problem)),
    };
    let boards = boards.map_err(|error| BadTest::NotABoard {
        why: Text::from_fn(|language| error.report(&printable_path(path), language)),
    })?;
    if problem.is_square() && boards.iter().any(|board| board.rows() != board.cols()) {
        return Err(BadTest::NotSquare { name: printable_path(path), problem });
    }
    Ok(boards)
}

/// Whether a program that reads the problem's format reads this board from `text`.
fn is_in_format(text: &str, input: &Input, problem: Problem) -> bool {
    match problem {
        // The order of a list, and its repeats, are part of the test.
        Problem::Boj2570 | Problem::Boj1574 => {
            text.bytes().all(|byte| byte.is_ascii_digit() || byte.is_ascii_whitespace())
        }
        _ => text.split_ascii_whitespace().eq(input.text().split_ascii_whitespace()),
    }
}

fn fault(answer: &Path, expected: &[String]) -> Option<BadTest> {
    match answer.is_file().then(|| text_of(answer))? {
        Ok(text) if text.split_whitespace().eq(expected) => None,
        Ok(text) => Some(BadTest::WrongAnswer {
            name: printable_path(answer),
            found: shortened(&text.split_whitespace().take(30).collect::<Vec<_>>().join(" ")),
            expected: expected.join(" "),
        }),
        Err(fault) => Some(fault),
    }
}

fn text_of(path: &Path) -> Result<String, BadTest> {
    let file = File::open(path).map_err(|error| unreadable(path, &error))?;
    read_text(file, MAX_BYTES).map_err(|error| unreadable(path, &error))
}

fn unreadable(path: &Path, why: &impl Say) -> BadTest {
    BadTest::Unreadable { name: printable_path(path), why: Text::of(why) }
}

messages!(
    /// What is wrong with a file of `--tests`.
    BadTest {
        NoInputs { folder: String } => "{folder}: this folder holds no .in file",
            "{folder}: 이 폴더에는 .in 파일이 없습니다";
        Unreadable { name: String, why: Text } => "{name}: {why}", "{name}: {why}";
        NotABoard { why: Text } => "{why}", "{why}";
        NotSquare { name: String, problem: Problem } =>
            "{name}: the board is not square, as every board of {problem} is",
            "{name}: {problem}의 판은 정사각형이어야 합니다";
        TooLarge { name: String, cells: u64 } => "{name}: a board of {cells} cells is too large to judge on",
            "{name}: {cells}칸짜리 판은 채점에 쓰기에 너무 큽니다";
        WrongAnswer { name: String, found: String, expected: String } =>
            "{name} is wrong: it says `{found}`, but the proved answer is {expected}. The fault is that \
             file's, and no verdict rests on it",
            "{name} 파일이 틀렸습니다. 파일에는 `{found}`{found:이라고|라고} 되어 있지만 증명된 답은 \
             {expected}입니다. 이 파일은 채점에 쓰지 않았습니다";
    }
);

messages!(
    /// A file of `--tests` that is used, but is not quite an input of the problem.
    TestNote {
        PastTheLimits { name: String, problem: Problem } =>
            "{name} is past the limits of {problem}, so a right program may fail on it",
            "{name} 파일은 {problem}의 제한을 넘으므로 맞는 프로그램도 틀릴 수 있습니다";
        Rewritten { name: String, problem: Problem } =>
            "{name} is not in the format of {problem}, so programs get its board in that format",
            "{name} 파일은 {problem}의 입력 형식이 아니어서, 같은 판을 그 형식으로 바꿔 입력합니다";
        Split { name: String, boards: usize } =>
            "{name} holds {boards} boards, so programs get them one at a time",
            "{name} 파일에 판이 {boards}개 있어 하나씩 따로 입력합니다";
    }
);
