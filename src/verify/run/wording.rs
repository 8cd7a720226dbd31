//! What is said about building a program, and starting it.

use crate::base::messages::{Text, messages};
use crate::verify::judge::JudgeError;
use crate::verify::judge::outcome::Crash;

messages!(
    /// Why a program gets no verdict. None of these is the program's fault.
    CantRun {
        NoSuchFile { name: String } => "{name}: no such file", "{name}: 파일이 없습니다";
        Unreadable { name: String, error: Text } => "can't read {name}: {error}",
            "{name}{name:을|를} 읽을 수 없습니다: {error}";
        TooLong { name: String, megabytes: u64 } =>
            "{name}: a source file may have at most {megabytes} MB",
            "{name}: 소스 파일은 {megabytes} MB를 넘을 수 없습니다";
        UnknownLanguage { name: String, known: String } =>
            "{name}: only these files can be built: {known}",
            "{name}: 빌드할 수 있는 파일은 다음뿐입니다: {known}";
        NoSources { name: String } => "{name}: this folder holds no source file",
            "{name}: 이 폴더에는 소스 파일이 없습니다";
        NoFolders { name: String } => "{name}: --per-folder needs a folder for each student in here",
            "{name}: --per-folder를 쓰려면 이 안에 학생별 폴더가 있어야 합니다";
        SeveralPrograms { name: String, files: Text } =>
            "{name}: can't tell which of these files is the program: {files}",
            "{name}: 다음 파일 가운데 어느 것이 채점할 프로그램인지 알 수 없습니다: {files}";
        Archive { name: String } => "{name} is an archive; unpack it, and judge what is in it",
            "{name} 파일은 압축 파일입니다. 압축을 푼 뒤에 채점하세요";
        NoTool { language: &'static str, tools: String } =>
            "{language} needs {tools}, which is not on the PATH",
            "{language}에 필요한 도구가 PATH에 없습니다: {tools}";
        BrokenToolchain { language: &'static str, tool: String, output: String } =>
            "the toolchain of {tool} is broken: even a {language} program that does nothing fails{output}",
            "{tool}의 도구에 문제가 있습니다. 아무 일도 하지 않는 {language} 프로그램도 실패합니다{output}";
        ToolWontStart { name: String, cause: Text } => "can't start `{name}`: {cause}",
            "`{name}`{name:을|를} 실행할 수 없습니다: {cause}";
        ToolCrashed { name: String, crash: Crash } => "`{name}` itself ended with {crash}",
            "`{name}` 자체가 {crash}{crash:으로|로} 끝났습니다";
        CommandWontStart { name: String, cause: Text } => "can't start `{name}`: {cause}",
            "`{name}`{name:을|를} 실행할 수 없습니다: {cause}";
        Files { error: Text } => "can't use the temporary folder: {error}",
            "임시 폴더를 쓸 수 없습니다: {error}";
    }
);

messages!(
    /// What to do about a [`CantRun`].
    Remedy {
        NameACommand => "to run a program as it is, put `--` before it: bishops judge -- ./solution",
            "프로그램을 그대로 실행하려면 앞에 `--`를 붙이세요: bishops judge -- ./solution";
        NameThePath => "a program in this folder needs `./` before its name; a source file needs no `--`",
            "이 폴더에 있는 프로그램은 이름 앞에 `./`를 붙이고, 소스 파일은 `--` 없이 쓰세요";
        Install => "install or repair it, or build the program yourself and name the command after `--`",
            "도구를 설치하거나 고치세요. 직접 빌드한 다음 `--` 뒤에 실행 명령을 써도 됩니다";
    }
);

messages!(
    /// What it took to build a file, or what stood in the way.
    BuildNote {
        OtherStandard { usual: &'static str, standard: &'static str } =>
            "The compiler refuses this file as {usual}, so it was built as {standard}. Choose \
             {standard} when you submit it.",
            "{usual}{usual:으로|로} 컴파일되지 않아 {standard}{standard:으로|로} 빌드했습니다. 제출할 \
             때도 {standard}{standard:을|를} 고르세요.";
        Recoded { line: usize, encoding: &'static str } =>
            "From line {line} on, the file is in {encoding}, not UTF-8. A converted copy was used; \
             save the file as UTF-8.",
            "{line}번째 줄부터 UTF-8이 아닌 {encoding} 인코딩입니다. 변환한 사본을 사용했으니 파일을 \
             UTF-8로 저장하세요.";
        Replaced { line: usize, intruder: Intruder } =>
            "On line {line} there is {intruder}. A corrected copy was used; correct the file before \
             you submit it.",
            "{line}번째 줄에 {intruder}{intruder:이|가} 있습니다. 고친 사본을 사용했으니 제출하기 전에 \
             파일을 고치세요.";
        ReplacedOften { line: usize, more: usize, intruder: Intruder } =>
            "On line {line} and {more} more {more:line|lines} there is {intruder}. A corrected copy was \
             used; correct the file before you submit it.",
            "{line}번째 줄과 다른 {more}개 줄에 {intruder}{intruder:이|가} 있습니다. 고친 사본을 \
             사용했으니 제출하기 전에 파일을 고치세요.";
        ScanfWithSizes { line: usize } =>
            "On line {line} there is `scanf_s`, which only Microsoft's library has. Use `scanf`, \
             without the buffer sizes.",
            "{line}번째 줄의 `scanf_s`는 Microsoft 라이브러리에만 있습니다. 버퍼 크기 인자를 빼고 \
             `scanf`를 쓰세요.";
        CurlyQuote { line: usize, quote: char } =>
            "On line {line} there is a curly quotation mark, {quote}. Code needs a straight one.",
            "{line}번째 줄에 둥근 따옴표({quote})가 있습니다. 코드에는 곧은 따옴표를 써야 합니다.";
        CompilerStopped => "The compiler was stopped: it took too much time, memory or output.",
            "컴파일러가 시간, 메모리 또는 출력 한도를 넘어 중단했습니다.";
        NoMain => "No class has a `main` method.", "`main` 메서드가 있는 클래스가 없습니다.";
    }
);

messages!(
    /// What a [`BuildNote`] found in a line.
    Intruder {
        NoBreakSpace => "a no-break space (U+00A0), as web pages have them",
            "웹 페이지에서 쓰는 줄 바꿈 없는 공백(U+00A0) 문자";
        OtherSpace { code: String } => "a special space ({code})", "특수 공백({code}) 문자";
        Invisible { code: String } => "an invisible character ({code})", "보이지 않는 {code} 문자";
        ByteOrderMark => "a byte order mark (U+FEFF)", "BOM(U+FEFF) 문자";
        SafeScanf => "Microsoft's `scanf_s` in place of `scanf`",
            "`scanf` 대신 Microsoft 전용 `scanf_s` 함수";
    }
);

impl From<CantRun> for JudgeError {
    fn from(why: CantRun) -> Self {
        let remedy = match why {
            CantRun::NoSuchFile { .. } | CantRun::UnknownLanguage { .. } => {
                Some(Remedy::NameACommand)
            }
            CantRun::CommandWontStart { .. } => Some(Remedy::NameThePath),
            CantRun::NoTool { .. }
            | CantRun::BrokenToolchain { .. }
            | CantRun::ToolWontStart { .. }
            | CantRun::ToolCrashed { .. } => Some(Remedy::Install),
            _ => None,
        };
        Self::CantRun { why: Text::of(&why), remedy: remedy.as_ref().map(Text::of) }
    }
}
