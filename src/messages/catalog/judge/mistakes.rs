//! The mistakes that the judge can name. The first sentence says what the outputs show, and the
//! rest what usually makes a program act so.

use crate::messages::messages;

messages!(
    /// One for each model, and two that need none.
    Mistake {
        ExtraOutput =>
            "The count is right, but other output stands beside it. Print the count alone, and send \
             debug output to standard error.",
            "답은 맞지만 다른 내용이 함께 출력됩니다. 답만 출력하고, 디버그 출력은 표준 에러로 보내세요.";
        SizeOne =>
            "Every wrong count or crash came with N=1. Look for a start on a second cell, which is not \
             there, or for an early exit at a bound such as 2N - 2, which is 0.",
            "오답과 비정상 종료가 모두 N=1에서만 나왔습니다. 있지도 않은 두 번째 칸에서 탐색을 시작하거나, \
             0이 되는 2N - 2 같은 상한에서 일찍 끝내지 않는지 확인하세요.";
        Greedy =>
            "The program acts as if it put a piece on every safe cell that it meets, and never took one \
             back. A search does that when it never tries leaving a cell empty, or does not clear both \
             marks after the recursive call. A matching does that when `visited` is not cleared for \
             each new line, or when no piece is ever moved.",
            "안전한 칸을 만날 때마다 말을 놓고 한 번도 무르지 않는 것처럼 동작합니다. 탐색이라면 칸을 비워 \
             두는 경우를 시도하지 않거나 재귀 호출 뒤에 두 표시를 모두 지우지 않을 때, 매칭이라면 새 선마다 \
             `visited`를 초기화하지 않거나 이미 놓은 말을 옮기지 않을 때 이렇게 됩니다.";
        ForbiddenAsWalls =>
            "The program acts as if a forbidden cell stopped an attack. Attacks pass over forbidden \
             cells, so a line must go on past them.",
            "금지 칸이 공격을 막는 것처럼 동작합니다. 공격은 금지 칸을 지나가므로 선은 그 너머까지 이어져야 \
             합니다.";
        WallsIgnored =>
            "The program acts as if attacks passed through walls. A wall cuts its line in two, and each \
             part can hold a piece.",
            "공격이 벽을 통과하는 것처럼 동작합니다. 벽은 선을 둘로 나누고, 각 부분에 말을 하나씩 놓을 수 \
             있습니다.";
        SwappedCells =>
            "The program acts as if allowed and forbidden cells were swapped. Check which symbol of the \
             input means which.",
            "놓을 수 있는 칸과 금지 칸을 거꾸로 읽는 것처럼 동작합니다. 입력의 기호가 각각 무슨 뜻인지 \
             확인하세요.";
        OneColor =>
            "The program acts as if it searched one color only. Search each color with a best count of \
             its own, and add the two.",
            "한 색만 탐색하는 것처럼 동작합니다. 색마다 최댓값을 따로 구해 더하세요.";
        FlatIndexColor =>
            "The program acts as if it took a cell's color from `row * N + col`. That gives stripes when \
             N is even; the color is `(row + col) % 2`.",
            "칸의 색을 `row * N + col`로 정하는 것처럼 동작합니다. 그러면 N이 짝수일 때 줄무늬가 됩니다. \
             색은 `(row + col) % 2`입니다.";
        LastCellDropped =>
            "A piece on the last cell that the search visits never counts. Save the best count before \
             returning at the end, and check the loop's upper bound.",
            "탐색이 마지막으로 방문하는 칸의 말을 세지 않습니다. 끝에서 반환하기 전에 최댓값을 갱신하고, \
             반복문의 상한을 확인하세요.";
        BorderDropped =>
            "The program acts as if a first or last row or column were not there. Check the loops' \
             bounds, and whether each index counts from 0 or from 1.",
            "첫 번째나 마지막 행 또는 열이 없는 것처럼 동작합니다. 반복문의 범위와, 인덱스가 0부터인지 \
             1부터인지 확인하세요.";
        HalfTheDiagonals =>
            "The program acts as if it used only N diagonals of one direction. There are 2N - 1, and \
             `row - col` can be negative.",
            "한 방향의 대각선을 N개만 쓰는 것처럼 동작합니다. 대각선은 2N - 1개이고 `row - col`은 음수일 \
             수 있습니다.";
        AbsDiagonal =>
            "The program acts as if it numbered diagonals by `abs(row - col)`. That gives two diagonals \
             one number; use `row - col + N - 1`.",
            "대각선 번호를 `abs(row - col)`로 매기는 것처럼 동작합니다. 그러면 서로 다른 두 대각선의 번호가 \
             같아집니다. `row - col + N - 1`을 쓰세요.";
        WrappedDiagonal =>
            "The program acts as if `row - col` wrapped around in a table of N entries. Use \
             `row - col + N - 1`, in a table of 2N - 1.",
            "`row - col`이 크기 N인 배열에서 반대쪽 끝으로 넘어가는 것처럼 동작합니다. 크기가 2N - 1인 \
             배열에 `row - col + N - 1`을 쓰세요.";
        OneDirection =>
            "The program acts as if pieces attacked in one direction only. Check that the lines of both \
             directions are tested and marked.",
            "말이 한 방향으로만 공격하는 것처럼 동작합니다. 두 방향의 선을 모두 검사하고 표시하는지 \
             확인하세요.";
        CountsLines =>
            "The program acts as if it counted the lines of each direction that have an allowed cell, and \
             took the smaller number. That is only an upper bound.",
            "놓을 수 있는 칸이 있는 선을 방향마다 세어 작은 쪽을 답하는 것처럼 동작합니다. 그 값은 상한일 \
             뿐입니다.";
        ForbiddenIgnored =>
            "The program acts as if pieces could stand on forbidden cells. Check how it reads the cells, \
             and that it tests a cell before it uses it.",
            "금지 칸에도 말을 놓을 수 있는 것처럼 동작합니다. 칸을 제대로 읽는지, 놓기 전에 칸을 검사하는지 \
             확인하세요.";
        OtherPiece =>
            "The program counts the other piece. Bishops attack along diagonals, and rooks along rows \
             and columns.",
            "다른 말의 답을 구합니다. 비숍은 대각선으로, 룩은 행과 열로 공격합니다.";
        BestNotReset =>
            "The program acts as if the second color's best count started from the first color's. Set it \
             back to 0 between the two searches.",
            "두 번째 색의 최댓값이 첫 번째 색의 값에서 시작하는 것처럼 동작합니다. 두 탐색 사이에 0으로 \
             초기화하세요.";
    }
);
