//! What the commands share: labels, files and flags.

use crate::board::Problem;
use crate::messages::{Text, displayed_in_english, messages};

messages!(
    /// The word before a line on standard error.
    Label {
        Error => "error", "오류";
        Note => "note", "참고";
        Help => "help", "도움말";
        Reading => "reading", "읽는 중";
    }
);

messages!(
    Notice {
        TypeBoard { key: &'static str } =>
            "type or paste a board, then press {key}; or see `bishops --help`",
            "판을 입력하거나 붙여 넣은 뒤 {key} 키를 누르세요. 사용법은 `bishops --help`에 있습니다";
    }
);

messages!(
    FileFault {
        Unreadable { name: String, why: Text } => "{name}: {why}", "{name}: {why}";
        Unwritable { name: String, why: Text } => "can't write {name}: {why}", "{name} 파일에 쓰지 못했습니다: {why}";
        IsInput { name: String } => "{name} is an input of this command, and the output would replace it",
            "{name} 파일은 이 명령의 입력이므로 결과로 덮어쓸 수 없습니다";
        Output { why: Text } => "can't write the output: {why}", "결과를 쓰지 못했습니다: {why}";
    }
);

messages!(
    FileAdvice {
        OtherOutput => "give --output another name", "--output에 다른 이름을 적으세요";
        NameFiles => "name the board files in it", "폴더 안에 있는 파일의 이름을 적으세요";
        WallsAfterEquals => "wall symbols go after an equals sign, as in --walls='#'",
            "벽 기호는 --walls='#'처럼 등호 뒤에 적으세요";
        CheckName => "check the name; `bishops --help` lists the commands",
            "이름을 확인하세요. 명령의 목록은 `bishops --help`에 있습니다";
        CommandFirst => "a command, such as `explain`, goes before the files and the flags",
            "`explain` 같은 명령은 파일과 옵션보다 앞에 적어야 합니다";
    }
);

messages!(
    FlagFault {
        SetByProblem { problem: Problem } => "--from {problem} sets the piece and the walls itself",
            "--from {problem} 형식에는 기물과 벽이 이미 정해져 있습니다";
        NoResult => "this command prints no result", "이 명령은 결과를 출력하지 않습니다";
        NeedsFile => "--from and --walls=SYMBOLS describe a file",
            "--from과 --walls=SYMBOLS는 파일을 읽을 때만 쓸 수 있습니다";
    }
);

messages!(
    FlagAdvice {
        LeaveOut { flag: &'static str } => "leave out {flag}", "{flag} 옵션을 빼세요";
        NameFile => "name the file", "파일 이름을 적으세요";
    }
);

messages!(
    /// A mistake on the command line, and what to do about it.
    Usage {
        Unknown { flag: String } => "unexpected argument `{flag}`", "알 수 없는 인자입니다: `{flag}`";
        Missing { flag: String } => "missing: {flag}", "꼭 필요한 인자가 빠졌습니다: {flag}";
        NoValue { flag: String } => "`{flag}` needs a value", "`{flag}` 옵션에 값이 없습니다";
        BadValue { flag: String, value: String } => "invalid value `{value}` for `{flag}`",
            "`{flag}`에 쓸 수 없는 값입니다: `{value}`";
        Repeated { flag: String } => "`{flag}` is given twice", "`{flag}` 옵션은 한 번만 쓸 수 있습니다";
        Conflict { flag: String, other: String } => "`{flag}` can't be used with `{other}`",
            "함께 쓸 수 없는 인자입니다: `{flag}`, `{other}`";
        OneOf { choices: String } => "choose one of {choices}", "{choices} 중 하나를 쓰세요";
        Similar { flag: String } => "did you mean `{flag}`?", "`{flag}` 옵션을 찾으셨나요?";
        SeeHelp => "add --help to see what the command takes", "--help를 붙이면 사용법을 볼 수 있습니다";
    }
);

messages!(
    /// What a flag's value should have been.
    BadValue {
        Seconds => "expected a number of seconds, such as 10 or 0.5", "10이나 0.5처럼 초 단위로 적으세요";
        ZeroSeconds => "expected more than 0 seconds", "0초보다 긴 시간을 적으세요";
        Probability => "expected a number from 0 to 1", "0 이상 1 이하의 수를 적으세요";
    }
);

displayed_in_english!(BadValue);

impl std::error::Error for BadValue {}
