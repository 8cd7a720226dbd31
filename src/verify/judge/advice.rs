//! What to do about a finding. There is advice only where it follows from what was measured.

use crate::base::messages::messages;

messages!(
    Advice {
        FixThatLine =>
            "Fix that line first. Once this happens, a C or C++ program may do anything.",
            "이 줄부터 고치세요. C와 C++에서는 이런 일이 한 번 일어나면 그 뒤의 동작을 믿을 수 없습니다.";
        PutBack => "A search must undo each of its changes, and no other, before it returns.",
            "백트래킹에서는 함수가 끝나기 전에 자기가 바꾼 값만, 빠짐없이 원래대로 되돌려야 합니다.";
        FindWhatVaries =>
            "Find what differs between runs: memory that is read before it is set, random numbers, the \
             clock, or the order of a hash table.",
            "실행할 때마다 달라지는 것이 있는지 찾아보세요. 초기화하지 않은 메모리, 난수, 현재 시각, 해시 \
             테이블의 순서가 흔한 원인입니다.";
        ReadStandardInput => "The board comes on standard input, not in a file.",
            "판은 파일이 아니라 표준 입력에서 읽어야 합니다.";
        WriteStandardOutput => "Print the count on standard output, not into a file.",
            "답은 파일이 아니라 표준 출력으로 내보내야 합니다.";
        ReadByWords => "Look at how it reads the input, and at the spaces and line endings of the file.",
            "입력을 읽는 부분이 이 파일의 공백과 줄 바꿈을 제대로 처리하는지 확인하세요.";
        PrintTheCount => "Print the count once, as one whole number, and nothing else.",
            "답을 정수 하나로 한 번만 출력하세요.";
        ExitWithZero => "The count is right, but any exit code other than 0 is a runtime error.",
            "답은 맞았습니다. 하지만 종료 코드가 0이 아니면 런타임 에러로 처리됩니다.";
        LoopOnTinyBoard => "This board is too small to keep a search busy. Look for a loop that never ends.",
            "이렇게 작은 판에서는 탐색이 오래 걸릴 수 없습니다. 무한 루프가 있는지 찾아보세요.";
        SplitOrMatch =>
            "A search gets faster if it takes each color by itself, one diagonal at a time. Matching \
             needs no search at all: see `bishops explain`.",
            "검은 칸과 흰 칸을 따로, 대각선 단위로 탐색하면 훨씬 빨라집니다. 이분 매칭을 쓰면 완전 탐색이 \
             아예 필요 없습니다. `bishops explain`을 참고하세요.";
        UseMatching =>
            "A search over placements can't reach this size, but matching can: see `bishops explain`.",
            "이만큼 큰 판은 배치를 하나하나 탐색해서는 풀 수 없고, 이분 매칭을 써야 합니다. \
             `bishops explain`을 참고하세요.";
    }
);
