/* Each color apart: take each allowed cell or skip it. */
#include <stdio.h>

int n, board[10][10], rows[50], cols[50], total, rising[19], falling[19], best;

void search(int at, int count) {
    if (count > best) best = count;
    if (at == total || count + total - at <= best) return;
    int r = rows[at], c = cols[at];
    if (!rising[r + c] && !falling[r - c + n - 1]) {
        rising[r + c] = falling[r - c + n - 1] = 1;
        search(at + 1, count + 1);
        rising[r + c] = falling[r - c + n - 1] = 0;
    }
    search(at + 1, count);
}

int main(void) {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &board[r][c]);
    int answer = 0;
    for (int color = 0; color < 2; color++) {
        total = best = 0;
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (board[r][c] && (r + c) % 2 == color) {
                    rows[total] = r;
                    cols[total++] = c;
                }
        search(0, 0);
        answer += best;
    }
    printf("%d\n", answer);
    return 0;
}
