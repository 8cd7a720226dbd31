//! What was measured after a failure, and the advice that follows from it. Only [`Advice`] may
//! say anything that was not measured.

use super::report::{Amount, Behavior};
use crate::board::Cell;
use crate::messages::{Text, messages};

messages!(
    /// What probes and repeated runs showed.
    Evidence {
        SinglesFail { failed: usize, tried: usize } =>
            "It fails on {failed} of the {tried} boards tried that have at most one allowed cell.",
            "놓을 수 있는 칸이 하나 이하인 판 {tried}개를 시험했는데 {failed}개에서 틀립니다.";
        FailingSizes { failing: Text } => "Sizes with failures: {failing}.", "틀린 판의 크기: {failing}.";
        SomeSizes { failing: Text, passing: Text } =>
            "Sizes with failures: {failing}. Sizes at which every cell passed: {passing}.",
            "틀린 판이 있는 크기: {failing}. 모든 칸에서 맞은 크기: {passing}.";
        AttackMissed { shares: Text } =>
            "It counts both of two cells that attack each other. Of the pairs tried, that happened to \
             {shares}.",
            "서로 공격하는 두 칸을 둘 다 셉니다. 시험한 쌍 가운데 이렇게 틀린 것은 {shares}입니다.";
        AttackInvented { shares: Text } =>
            "It counts only one of two cells that do not attack each other. Of the pairs tried, that \
             happened to {shares}.",
            "서로 공격하지 않는 두 칸 중 하나만 셉니다. 시험한 쌍 가운데 이렇게 틀린 것은 {shares}입니다.";
        Share { failed: usize, tried: usize, relation: Relation } => "{failed} of {tried} {relation}",
            "{relation} {tried}쌍 중 {failed}쌍";
        OnlyFarApart { steps: u32 } => "The cells of each such pair are at least {steps} steps apart.",
            "틀린 쌍은 모두 {steps}칸 이상 떨어져 있습니다.";
        OnlyLarge { side: u32 } => "The smallest board on which it happened has N={side}.",
            "이렇게 틀린 가장 작은 판은 N={side}입니다.";
        PairsFail { failed: usize, tried: usize } =>
            "On {failed} of the {tried} boards tried that have two allowed cells, it crashes or prints \
             neither 1 nor 2.",
            "놓을 수 있는 칸이 둘인 판 {tried}개 중 {failed}개에서 비정상 종료하거나 1도 2도 아닌 것을 \
             출력합니다.";
        AllPassed { tried: usize, sizes: Text } =>
            "It is right on all {tried} boards tried that have up to two allowed cells (sizes {sizes}).",
            "놓을 수 있는 칸이 둘 이하인 판은 시험한 {tried}개 모두 맞습니다(크기 {sizes}).";
        OnEmpty { size: String, behavior: Behavior } =>
            "On the {size} board with no allowed cell the answer is 0, but it {behavior}.",
            "놓을 수 있는 칸이 없는 {size} 판의 정답은 0인데 {behavior}.";
        OnCell { size: String, cell: Cell, behavior: Behavior } =>
            "On the {size} board with only {cell} allowed the answer is 1, but it {behavior}.",
            "{cell} 칸에만 놓을 수 있는 {size} 판의 정답은 1인데 {behavior}.";
        OnPair { size: String, one: Cell, other: Cell, expected: usize, behavior: Behavior } =>
            "On the {size} board with only {one} and {other} allowed the answer is {expected}, but it \
             {behavior}.",
            "{one}, {other} 칸에만 놓을 수 있는 {size} 판의 정답은 {expected}인데 {behavior}.";
        Unstable => "Two runs on the same failing input gave different results.",
            "같은 반례를 다시 입력했더니 결과가 달라졌습니다.";
        TwoRuns { first: Behavior, second: Behavior } => "First it {first}, and then it {second}.",
            "처음에는 {first}. 다음에는 {second}.";
        Sanitizer { what: String, line: usize } =>
            "Rebuilt with sanitizers, it stops at line {line}: {what}.",
            "새니타이저를 켜고 다시 빌드하니 {line}번째 줄에서 멈춥니다: {what}.";
        OnFailingInput { side: u32 } => "The input was a failing one, with N={side}.",
            "입력은 N={side}인 반례였습니다.";
        OnCorners { side: u32 } => "The input was the board of N={side} with only its corners allowed.",
            "입력은 귀퉁이 칸에만 놓을 수 있는 N={side} 판이었습니다.";
    }
);

messages!(
    /// How two cells lie to each other.
    Relation {
        AntiDiagonal => "on an anti-diagonal (/)", "같은 / 대각선 위의";
        MainDiagonal => "on a main diagonal (\\)", "같은 \\ 대각선 위의";
        Row => "in one row", "같은 행의";
        Column => "in one column", "같은 열의";
        BehindWall => "on one line with a wall between", "같은 선 위에서 벽을 사이에 둔";
        Mirrored => "with opposite values of row - col", "행 - 열 값의 부호만 다른";
        Other => "on no common line", "어느 선도 공유하지 않는";
    }
);

messages!(
    /// The line under a picture of evidence.
    Legend {
        EveryCell => "! fails when it is the only allowed cell, and . passes",
            "그 칸에만 놓을 수 있을 때 ! 칸은 틀리고 . 칸은 맞습니다";
        SomeCells => "! fails when it is the only allowed cell, . passes, and x was not tried",
            "그 칸에만 놓을 수 있을 때 ! 칸은 틀리고 . 칸은 맞습니다. x 칸은 시험하지 않았습니다";
        ThePair => "! marks the two allowed cells", "! 표시가 놓을 수 있는 두 칸입니다";
    }
);

messages!(
    /// What all the runs together showed.
    Observation {
        NamesInputFile => "It crashes with a message that names `input.txt`.",
            "`input.txt`를 언급하는 메시지와 함께 비정상 종료합니다.";
        PassesPlain =>
            "It fails on this file, but passes the same board as the judge writes it, with single \
             spaces, line feeds and any list in order.",
            "이 파일에서는 틀리지만, 같은 판을 공백 하나와 LF 줄 바꿈, 정렬된 목록으로 입력하면 맞습니다.";
        Slow { cells: u64, runs: usize, most: u64 } =>
            "It runs out of time on a board with {cells} allowed {cells:cell|cells}. It ended in time in \
             {runs} other {runs:run|runs}, on boards with up to {most}.",
            "놓을 수 있는 칸이 {cells}개인 판에서 시간을 넘깁니다. 그런 칸이 {most}개 이하인 다른 판에서는 \
             {runs}번 제시간에 끝났습니다.";
        NeverEnded { cells: u64 } =>
            "It runs out of time on a board with {cells} allowed {cells:cell|cells}. No other run \
             ended by itself either.",
            "놓을 수 있는 칸이 {cells}개인 판에서 시간을 넘깁니다. 다른 실행도 스스로 끝난 적이 없습니다.";
        Waits { time: Amount } => "It waits instead of computing, after {time} of processor time.",
            "CPU 시간을 {time} 쓴 뒤 계산하지 않고 대기합니다.";
        TooMuchMemory { runs: usize } =>
            "It needs too much memory. It ended within the limit in {runs} other {runs:run|runs}.",
            "메모리를 너무 많이 씁니다. 제한 안에서 끝난 다른 실행은 {runs}번입니다.";
        Floods => "It floods its output or its standard error.", "표준 출력이나 표준 에러에 너무 많이 씁니다.";
        Crashes { crashed: usize, runs: usize } => "It crashed in {crashed} of {runs} {runs:run|runs}.",
            "{runs}번 중 {crashed}번 비정상 종료했습니다.";
        PrintsNothing { silent: usize, runs: usize } =>
            "It printed nothing in {silent} of {runs} {runs:run|runs}.",
            "{runs}번 중 {silent}번 아무것도 출력하지 않았습니다.";
        NotACount { malformed: usize, runs: usize } =>
            "In {malformed} of {runs} {runs:run|runs} its output was not one plain whole number.",
            "{runs}번 중 {malformed}번 정수 하나가 아닌 것을 출력했습니다.";
        HugeNumbers => "It prints numbers far beyond any count.", "답이 될 수 없을 만큼 큰 수를 출력합니다.";
        AlwaysTheSame { count: String, runs: usize } =>
            "It printed {count} in all {runs} runs that gave a count.",
            "답을 출력한 {runs}번 모두 {count}{count:을|를} 출력했습니다.";
        TooHigh { high: usize, runs: usize } =>
            "Its count was too high in {high} of {runs} {runs:run|runs}, and never too low.",
            "{runs}번 중 {high}번 정답보다 큰 값을 냈고, 작은 값을 낸 적은 없습니다.";
        TooLow { low: usize, runs: usize } =>
            "Its count was too low in {low} of {runs} {runs:run|runs}, and never too high.",
            "{runs}번 중 {low}번 정답보다 작은 값을 냈고, 큰 값을 낸 적은 없습니다.";
        HighAndLow { high: usize, low: usize, runs: usize } =>
            "Its count was too high in {high} and too low in {low} of {runs} runs.",
            "{runs}번 중 {high}번은 정답보다 크고 {low}번은 작았습니다.";
    }
);

messages!(
    /// Where to look.
    Advice {
        FixThatLine =>
            "Fix what the sanitizer reports first. Once it happens, a C or C++ program may do anything.",
            "새니타이저가 알린 것부터 고치세요. 이런 일이 한 번 일어나면 C와 C++ 프로그램은 어떤 결과든 낼 \
             수 있습니다.";
        FindWhatVaries =>
            "Find what differs between runs: memory that is read before it is set, random numbers, the \
             clock, or the order of a hash table.",
            "실행마다 달라지는 것을 찾으세요. 초기화하지 않은 메모리, 난수, 현재 시각, 해시 테이블의 순서 \
             등이 있습니다.";
        ReadStandardInput => "The board comes on standard input, not in a file.",
            "판은 파일이 아니라 표준 입력으로 주어집니다.";
        ReadByWords => "Look at how it reads the input, and at the spaces and line endings of the file.",
            "입력을 읽는 부분과, 파일의 공백과 줄 바꿈을 확인하세요.";
        PrintNothingElse => "Print the count once, and nothing else.", "답만 한 번 출력하세요.";
        PrintTheCount => "Print the count as one whole number, and nothing else.",
            "답을 정수 하나로만 출력하세요.";
        ExitWithZero => "The count is right, but any exit code other than 0 is a runtime error.",
            "답은 맞지만 종료 코드가 0이 아니면 런타임 에러입니다.";
        LoopOnTinyBoard => "This board is too small to keep a search busy. Look for a loop that never ends.",
            "탐색이 오래 걸릴 수 없을 만큼 작은 판입니다. 끝나지 않는 반복을 찾아보세요.";
        LoopOnThisBoard =>
            "It is quick on other boards that are as full, so look at what it repeats on this one.",
            "칸이 이만큼 많은 다른 판은 금방 풉니다. 이 판에서 무엇을 반복하는지 살펴보세요.";
        SplitOrMatch =>
            "It is slow on nearly full boards. If it doesn't yet, search each color by itself, one \
             diagonal at a time. Matching needs no search at all: see `bishops explain`.",
            "거의 가득 찬 판에서 느립니다. 아직 그렇게 하지 않았다면 두 색을 따로, 대각선 단위로 \
             탐색하세요. 이분 매칭을 쓰면 완전 탐색이 필요 없습니다. `bishops explain`을 참고하세요.";
        UseMatching =>
            "A search over placements can't reach this size, but matching can: see `bishops explain`.",
            "이 크기는 배치를 하나하나 탐색해서는 풀 수 없고 이분 매칭으로는 풀 수 있습니다. \
             `bishops explain`을 참고하세요.";
        CheckInputAndOutput =>
            "Even the simplest boards go wrong, so start with how it reads the board and prints the count.",
            "가장 단순한 판에서도 틀리므로, 판을 읽고 답을 출력하는 부분부터 확인하세요.";
        FollowOneCell =>
            "No second piece is involved, so follow the program on that board by hand: the bounds of \
             its loops and tables, its base case, and where it saves the best count.",
            "말이 둘 이상 필요 없는 판이니 그 판에서 프로그램을 손으로 따라가 보세요. 반복문과 배열의 범위, \
             종료 조건, 최댓값을 갱신하는 위치를 확인하세요.";
        CheckAttackTest =>
            "Look at the attack test for these two cells: the direction, the line's number, and how \
             far it looks.",
            "이 두 칸에 대한 공격 판정을 확인하세요. 방향, 선의 번호, 검사하는 거리를 보세요.";
        FindWhyNotBoth =>
            "Find out why it does not take both: whether the attack test puts them on one line, or the \
             search never tries the second.",
            "두 칸에 모두 놓지 않는 이유를 찾으세요. 공격 판정이 둘을 같은 선으로 보는지, 탐색이 두 번째 \
             칸을 시도하지 않는지 확인하세요.";
        CheckSizes { side: u32 } =>
            "The small boards of this kind pass, so look for what depends on the size, such as a table \
             or a bound that is too small for N={side}.",
            "작은 판에서는 맞으므로 크기에 따라 달라지는 부분을 찾으세요. 배열이나 범위가 N={side}에 \
             충분한지 확인하세요.";
        TraceToThePlacement =>
            "Single cells and pairs pass, so look at how it combines its choices. Trace it on the failing \
             board, and see why it never reaches the placement drawn there.",
            "한 칸, 두 칸짜리 판은 맞으므로 선택을 조합하는 부분을 보세요. 반례에서 프로그램을 따라가며 위에 \
             그린 배치에 왜 도달하지 못하는지 확인하세요.";
        CheckThePlacement =>
            "Print the cells that it counts on the failing board as `row col` lines, and give them to \
             `bishops check`, which shows what is wrong with them.",
            "반례에서 프로그램이 센 칸을 `행 열` 형식으로 출력해 `bishops check`에 넣어 보세요. 무엇이 \
             잘못인지 보여 줍니다.";
        CheckUndoAndBounds =>
            "If it backtracks, check that every way back undoes its changes, and that no bound cuts off \
             a better branch.",
            "백트래킹이라면, 돌아오는 모든 경로에서 상태를 되돌리는지, 가지치기가 더 나은 경우를 잘라 내지 \
             않는지 확인하세요.";
        CheckUndo =>
            "If it backtracks, check that an undo frees nothing that another piece still attacks.",
            "백트래킹이라면, 상태를 되돌릴 때 다른 말이 아직 공격하는 칸까지 풀지 않는지 확인하세요.";
    }
);
