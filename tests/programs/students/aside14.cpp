#include <iostream>
using namespace std;

int n, best;
int board[10][10];
int attacked[10][10];
int dy[2] = {1, 1};
int dx[2] = {-1, 1};

void mark(int y, int x, bool put) {
    for (int d = 0; d < 2; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        while (ny < n && nx >= 0 && nx < n) {
            attacked[ny][nx] += put ? 1 : -1;
            ny += dy[d];
            nx += dx[d];
        }
    }
}

void backtrack(int pos, int cnt, int color) {
    if (cnt > best) best = cnt;
    for (int p = pos; p < n * n; p++) {
        int y = p / n, x = p % n;
        if ((y + x) % 2 != color) continue;
        if (board[y][x] == 0 || attacked[y][x] > 0) continue;
        mark(y, x, true);
        backtrack(p + 1, cnt + 1, color);
        mark(y, x, false);
    }
}

int main() {
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            cin >> board[i][j];

    int answer = 0;
    for (int color = 0; color < 2; color++) {
        best = 0;
        backtrack(0, 0, color);
        answer += best;
    }
    cout << answer << "\n";
    return 0;
}
