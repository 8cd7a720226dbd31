//! What is said about building a source file.

use crate::base::messages::messages;

messages!(
    /// What it took to build a file, or what stood in the way.
    BuildNote {
        OtherStandard { usual: &'static str, standard: &'static str } =>
            "The compiler refuses this file as {usual}, so it was built as {standard}. Choose \
             {standard} when you submit it.",
            "{usual}{usual:으로|로} 컴파일되지 않아 {standard}{standard:으로|로} 빌드했습니다. 제출할 \
             때도 {standard}{standard:을|를} 고르세요.";
        Marked { encoding: &'static str } =>
            "The file starts with the byte order mark of {encoding}. A converted copy was used; \
             save the file as UTF-8, without the mark.",
            "파일이 {encoding}의 BOM으로 시작합니다. 변환한 사본을 사용했으니 파일을 BOM 없는 UTF-8로 \
             저장하세요.";
        Denied => "The compiler was refused a file: in the sandbox it reads only the submission and the system.",
            "컴파일러가 파일을 열지 못했습니다. 샌드박스 안에서는 제출한 파일과 시스템 파일만 읽을 수 있습니다.";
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
        NotUtf8 => "text that is not UTF-8 (save the file as UTF-8)", "UTF-8이 아닌(UTF-8로 저장해야 하는) 글자";
        SafeScanf => "Microsoft's `scanf_s` in place of `scanf`",
            "`scanf` 대신 Microsoft 전용 `scanf_s` 함수";
    }
);
