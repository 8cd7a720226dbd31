/* Matching, by one augmenting path at a time. */
#include <stdio.h>

int n, board[10][10], owner[19], seen[19];

int place(int anti) {
    for (int r = 0; r < n; r++) {
        int c = anti - r;
        if (c < 0 || c >= n || !board[r][c]) continue;
        int line = r - c + n - 1;
        if (seen[line]) continue;
        seen[line] = 1;
        if (owner[line] < 0 || place(owner[line])) {
            owner[line] = anti;
            return 1;
        }
    }
    return 0;
}

int main(void) {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &board[r][c]);
    for (int i = 0; i < 19; i++) owner[i] = -1;
    int count = 0;
    for (int anti = 0; anti < 2 * n - 1; anti++) {
        for (int i = 0; i < 2 * n - 1; i++) seen[i] = 0;
        count += place(anti);
    }
    printf("%d\n", count);
    return 0;
}
