//! What several commands say about files and flags.

use crate::base::messages::{Text, messages};
use crate::formats::Problem;

messages!(
    FileFault {
        Unreadable { name: String, why: Text } => "{name}: {why}", "{name}: {why}";
        Unwritable { name: String, why: Text } => "can't write {name}: {why}", "{name} 파일에 쓰지 못했습니다: {why}";
        IsInput { name: String } => "{name} is an input of this command, and the output would replace it",
            "{name} 파일은 이 명령의 입력이므로 결과로 덮어쓸 수 없습니다";
        ForeignFormat { name: String, ending: &'static str } => "{name}: bishops writes no .{ending} files",
            "{name}: bishops는 .{ending} 파일을 만들지 못합니다";
        Output { why: Text } => "can't write the output: {why}", "결과를 쓰지 못했습니다: {why}";
    }
);

messages!(
    FileAdvice {
        OtherOutput => "give --output another name", "--output에 다른 이름을 적으세요";
        PrintToPdf => "write a page as .html or a picture as .svg, open it in a browser, and print it to a PDF",
            "페이지는 .html로, 그림은 .svg로 저장한 뒤 브라우저에서 열어 PDF로 인쇄하세요";
        Convert => "write a page as .html, a picture as .svg or a table as .csv, which other programs open",
            "페이지는 .html로, 그림은 .svg로, 표는 .csv로 저장하면 다른 프로그램에서 열 수 있습니다";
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
        SetByProblem { problem: Problem } => "--from {problem} sets the piece and the symbols itself",
            "--from {problem} 형식에는 기물과 기호가 이미 정해져 있습니다";
        NoResult => "this command prints no result", "이 명령은 결과를 출력하지 않습니다";
        NeedsFile => "--from, --allowed and --walls=SYMBOLS describe a file",
            "--from, --allowed, --walls=SYMBOLS는 파일을 읽을 때만 쓸 수 있습니다";
    }
);

messages!(
    FlagAdvice {
        LeaveOut { flag: &'static str } => "leave out {flag}", "{flag} 옵션을 빼세요";
        NameFile => "name the file", "파일 이름을 적으세요";
    }
);
