//! What is said about building a program, and starting it.

use crate::base::messages::{Text, messages};
use crate::verify::judge::JudgeError;
use crate::verify::judge::output::Crash;

messages!(
    /// Why a program gets no verdict. None of these is the program's fault.
    CantRun {
        NoSuchFile { name: String } => "{name}: no such file", "{name}: 파일이 없습니다";
        Unreadable { name: String, error: Text } => "can't read {name}: {error}",
            "{name}{name:을|를} 읽을 수 없습니다: {error}";
        TooLarge { name: String, megabytes: u64, files: usize } =>
            "{name}: a submission may have at most {megabytes} MB of source, in {files} files",
            "{name}: 소스는 모두 합쳐 {megabytes} MB, 파일 {files}개를 넘을 수 없습니다";
        UnknownLanguage { name: String, known: String } =>
            "{name}: only these files can be built: {known}",
            "{name}: 빌드할 수 있는 파일은 다음뿐입니다: {known}";
        NoSources { name: String } => "{name} holds no source file", "{name}: 소스 파일이 없습니다";
        OnlyTests { name: String } => "{name} holds tests, but no program",
            "{name}: 테스트 파일만 있고 채점할 프로그램이 없습니다";
        NoFolders { name: String } => "{name}: --per-folder needs a folder for each student in here",
            "{name}: --per-folder를 쓰려면 이 안에 학생별 폴더가 있어야 합니다";
        SeveralPrograms { name: String, files: Text } =>
            "{name}: can't tell which of these files is the program: {files}",
            "{name}: 다음 파일 가운데 어느 것이 채점할 프로그램인지 알 수 없습니다: {files}";
        OtherArchive { name: String } => "{name}: only a .zip is unpacked; unpack this one yourself",
            "{name}: .zip 파일만 자동으로 풉니다. 이 파일은 직접 압축을 푼 뒤에 채점하세요";
        LeavesArchive { name: String, path: String } =>
            "{name} was not unpacked, since its path `{path}` leaves the archive's folder",
            "{name}: `{path}` 경로가 압축 파일의 폴더 밖을 가리켜 압축을 풀지 않았습니다";
        NoSandbox =>
            "this system has no sandbox, so every program of the class would run with all your rights",
            "이 시스템에는 샌드박스가 없어, 제출된 프로그램이 모두 사용자의 권한으로 실행됩니다";
        NoTool { language: &'static str, tools: String } =>
            "{language} needs {tools}, which is not on the PATH",
            "{language}에 필요한 도구가 PATH에 없습니다: {tools}";
        BrokenToolchain { language: &'static str, tool: String, output: String } =>
            "the toolchain of {tool} is broken: even a {language} program that does nothing fails{output}",
            "{tool}의 도구에 문제가 있습니다. 아무 일도 하지 않는 {language} 프로그램도 실패합니다{output}";
        BrokenInSandbox { language: &'static str, tool: String, output: String } =>
            "the toolchain of {tool} does not work in the sandbox: even a {language} program that does nothing fails{output}",
            "{tool}의 도구가 샌드박스 안에서 동작하지 않습니다. 아무 일도 하지 않는 {language} 프로그램도 실패합니다{output}";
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
        TryOutside => "if it works outside the judge, and you trust the code, add --no-sandbox",
            "채점기 밖에서는 도구가 잘 동작하고 코드를 믿을 수 있다면 --no-sandbox를 붙이세요";
        TrustOrLinux => "grade on Linux 6.2 or later, or add --no-sandbox if you trust the code",
            "Linux 6.2 이상에서 채점하세요. 코드를 믿을 수 있다면 --no-sandbox를 붙여도 됩니다";
    }
);

impl From<std::io::Error> for CantRun {
    fn from(error: std::io::Error) -> Self {
        Self::Files { error: Text::of(&error) }
    }
}

impl From<CantRun> for JudgeError {
    fn from(why: CantRun) -> Self {
        let remedy = match why {
            CantRun::NoSuchFile { .. } | CantRun::UnknownLanguage { .. } => {
                Some(Remedy::NameACommand)
            }
            CantRun::CommandWontStart { .. } => Some(Remedy::NameThePath),
            CantRun::BrokenInSandbox { .. } => Some(Remedy::TryOutside),
            CantRun::NoSandbox => Some(Remedy::TrustOrLinux),
            CantRun::NoTool { .. }
            | CantRun::BrokenToolchain { .. }
            | CantRun::ToolWontStart { .. }
            | CantRun::ToolCrashed { .. } => Some(Remedy::Install),
            _ => None,
        };
        Self::CantRun { why: Text::of(&why), remedy: remedy.as_ref().map(Text::of) }
    }
}
