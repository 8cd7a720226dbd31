/* WRONG: memoised search whose hash table never compares keys, so states collide. */
#include <stdio.h>
#include <string.h>
#define SIZE (1 << 20)

int n, adj[19];
signed char memo[SIZE];

int best(int d, int used) {
    if (d > 2 * n - 2) return 0;
    unsigned h = (used * 19u + d) * 2654435761u;
    h = (h ^ h >> 16) * 2246822519u >> 12;
    if (memo[h] >= 0) return memo[h];
    int result = best(d + 2, used);
    for (int f = adj[d] & ~used; f; f &= f - 1) {
        int t = 1 + best(d + 2, used | (f & -f));
        if (t > result) result = t;
    }
    return memo[h] = result;
}

int main(void) {
    int v, total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &v);
            adj[i + j] |= v << (i - j + n - 1);
        }
    for (int colour = 0; colour < 2; colour++) {
        memset(memo, -1, sizeof memo);
        total += best(colour, 0);
    }
    printf("%d\n", total);
    return 0;
}
