/* WRONG: Kuhn; adjacency lists hold 8 entries, so the rest of a long diagonal is dropped. */
#include <stdio.h>
#include <string.h>
#define MAXDEG 8

int adj[19][MAXDEG], deg[19], owner[19], seen[19];

int dfs(int u) {
    for (int k = 0; k < deg[u]; k++) {
        int v = adj[u][k];
        if (seen[v]) continue;
        seen[v] = 1;
        if (owner[v] < 0 || dfs(owner[v])) {
            owner[v] = u;
            return 1;
        }
    }
    return 0;
}

int main(void) {
    int n, x, total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &x);
            if (x && deg[i + j] < MAXDEG) adj[i + j][deg[i + j]++] = i - j + n - 1;
        }
    memset(owner, -1, sizeof owner);
    for (int u = 0; u < 19; u++) {
        memset(seen, 0, sizeof seen);
        total += dfs(u);
    }
    printf("%d\n", total);
    return 0;
}
