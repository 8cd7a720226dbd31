/* Matching, by phases of shortest augmenting paths. */
#include <stdio.h>

int n, board[10][10], lines, next[19][10], degree[19], mate[19], owner[19], layer[19], queue[19];

int lay_out(void) {
    int head = 0, tail = 0, found = 0;
    for (int a = 0; a < lines; a++) {
        layer[a] = mate[a] < 0 ? 0 : -1;
        if (mate[a] < 0) queue[tail++] = a;
    }
    while (head < tail) {
        int a = queue[head++];
        for (int i = 0; i < degree[a]; i++) {
            int other = owner[next[a][i]];
            if (other < 0) found = 1;
            else if (layer[other] < 0) {
                layer[other] = layer[a] + 1;
                queue[tail++] = other;
            }
        }
    }
    return found;
}

int augment(int a) {
    for (int i = 0; i < degree[a]; i++) {
        int m = next[a][i];
        if (owner[m] < 0 || (layer[owner[m]] == layer[a] + 1 && augment(owner[m]))) {
            mate[a] = m;
            owner[m] = a;
            return 1;
        }
    }
    layer[a] = -1;
    return 0;
}

int main(void) {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &board[r][c]);
    lines = 2 * n - 1;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++)
            if (board[r][c]) next[r + c][degree[r + c]++] = c - r + n - 1;
    for (int i = 0; i < lines; i++) mate[i] = owner[i] = -1;
    int count = 0;
    while (lay_out())
        for (int a = 0; a < lines; a++)
            if (mate[a] < 0 && augment(a)) count++;
    printf("%d\n", count);
    return 0;
}
