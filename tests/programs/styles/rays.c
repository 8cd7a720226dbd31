/* Each color apart: look along the diagonals for a bishop. */
#include <stdio.h>

int n, board[10][10], placed[10][10], best[2];

int is_safe(int row, int col) {
    for (int step = 1; step < 10 && row - step >= 0; step++) {
        if (col - step >= 0 && placed[row - step][col - step]) return 0;
        if (col + step < n && placed[row - step][col + step]) return 0;
    }
    return 1;
}

void search(int from, int count, int color) {
    if (count > best[color]) best[color] = count;
    for (int at = from; at < n * n; at++) {
        int row = at / n, col = at % n;
        if ((row + col) % 2 != color || !board[row][col] || !is_safe(row, col)) continue;
        placed[row][col] = 1;
        search(at + 1, count + 1, color);
        placed[row][col] = 0;
    }
}

int main(void) {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &board[r][c]);
    search(0, 0, 0);
    search(0, 0, 1);
    printf("%d\n", best[0] + best[1]);
    return 0;
}
