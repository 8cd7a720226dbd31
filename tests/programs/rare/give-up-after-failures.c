/* WRONG: Kuhn; stops after 3 non-empty diagonals in a row fail, taking the board to be full. */
#include <stdio.h>

int adj[19], owner[19], seen;

int dfs(int u) {
    for (int v = 0; v < 19; v++) {
        if (!((adj[u] & ~seen) >> v & 1)) continue;
        seen |= 1 << v;
        if (!owner[v] || dfs(owner[v] - 1)) {
            owner[v] = u + 1;
            return 1;
        }
    }
    return 0;
}

int main(void) {
    int n, x, total = 0, failures = 0;
    scanf("%d", &n);
    for (int p = 0; p < n * n; p++) {
        scanf("%d", &x);
        adj[p / n + p % n] |= x << (p / n - p % n + n - 1);
    }
    for (int u = 0; u < 2 * n - 1 && failures < 3; u++) {
        if (!adj[u]) continue;
        seen = 0;
        if (dfs(u)) {
            total++;
            failures = 0;
        } else {
            failures++;
        }
    }
    printf("%d\n", total);
    return 0;
}
