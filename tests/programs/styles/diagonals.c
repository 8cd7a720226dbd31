/* Each color apart: one bishop or none on each anti-diagonal, with a bound. */
#include <stdio.h>

int n, board[10][10], used[19], best[2];

void search(int line, int count) {
    if (count > best[line % 2]) best[line % 2] = count;
    if (line > 2 * n - 2 || count + (2 * n - line) / 2 <= best[line % 2]) return;
    for (int r = line < n ? 0 : line - n + 1; r <= line && r < n; r++) {
        int c = line - r;
        if (!board[r][c] || used[r - c + n - 1]) continue;
        used[r - c + n - 1] = 1;
        search(line + 2, count + 1);
        used[r - c + n - 1] = 0;
    }
    search(line + 2, count);
}

int main(void) {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &board[r][c]);
    search(0, 0);
    search(1, 0);
    printf("%d\n", best[0] + best[1]);
    return 0;
}
