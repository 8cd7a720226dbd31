//! Where to look, as far as the evidence tells.

use super::evidence::{ATTACK_INVENTED, ATTACK_MISSED, SEARCH, SINGLE_CELL, TWO_CELLS, Tally};
use super::observation::{TOO_HIGH, TOO_LOW};
use super::pace::Pace;
use super::report::Report;
use super::reruns::{SANITIZER, UNSTABLE};
use crate::base::messages::messages;

/// `observed` is the advice that came with the observation.
pub(super) fn advise(
    report: &Report,
    observed: Option<Advice>,
    tally: &Tally<'_>,
    pace: Option<Pace>,
) -> Vec<Advice> {
    let has = |id| report.evidence.iter().chain(&report.observation).any(|found| found.id == id);
    // Undefined behavior can cause any of the other symptoms, and a diagnosis has its own advice.
    if has(SANITIZER) {
        return vec![Advice::FixThatLine];
    } else if report.diagnosis.is_some() {
        return Vec::new();
    } else if has(UNSTABLE) {
        return vec![Advice::FindWhatVaries];
    } else if let Some(advice) = observed {
        return vec![advice];
    }
    let is_slow = pace == Some(Pace::Slow);
    let fails_on_probes =
        [SINGLE_CELL, ATTACK_MISSED, ATTACK_INVENTED, TWO_CELLS].into_iter().any(has);
    let size = tally.size_needed().filter(|_| fails_on_probes);
    let advice = [
        (has(SINGLE_CELL) && tally.no_single_passed()).then_some(Advice::CheckInputAndOutput),
        (has(SINGLE_CELL) && !tally.no_single_passed()).then_some(Advice::FollowOneCell),
        has(ATTACK_MISSED).then_some(Advice::CheckAttackTest),
        has(ATTACK_INVENTED).then_some(Advice::FindWhyNotBoth),
        size.map(|side| Advice::CheckSizes { side }),
        (has(SEARCH) && has(TOO_LOW)).then_some(Advice::TraceToThePlacement),
        (has(SEARCH) && has(TOO_HIGH)).then_some(Advice::CheckThePlacement),
        (has(SEARCH) && has(TOO_LOW) && is_slow).then_some(Advice::CheckUndoAndBounds),
        (has(SEARCH) && has(TOO_HIGH) && is_slow).then_some(Advice::CheckUndo),
    ];
    advice.into_iter().flatten().collect()
}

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
