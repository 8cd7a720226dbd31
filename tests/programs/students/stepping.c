#include <stdio.h>

int n, board[10][10], l[20], r[20], ans[2];

void go(int y, int x, int cnt, int color) {
    if (x >= n) {
        y++;
        x = (y + color) % 2;
    }
    if (y >= n) {
        if (cnt > ans[color]) ans[color] = cnt;
        return;
    }
    if (x < n && board[y][x] && !l[y + x] && !r[y - x + n - 1]) {
        l[y + x] = r[y - x + n - 1] = 1;
        go(y, x + 2, cnt + 1, color);
        l[y + x] = r[y - x + n - 1] = 0;
    }
    go(y, x + 2, cnt, color);
}

int main(void) {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &board[i][j]);
    go(0, 0, 0, 0);
    go(0, 1, 0, 1);
    printf("%d\n", ans[0] + ans[1]);
    return 0;
}
