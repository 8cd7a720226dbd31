// Whole board: loop from an index, walking the two upward rays to look for a bishop.
#include <cstdio>

int n, ans;
int a[10][10];

bool safe(int y, int x) {
    for (int i = y - 1, j = x - 1; i >= 0 && j >= 0; i--, j--)
        if (a[i][j] == 2) return false;
    for (int i = y - 1, j = x + 1; i >= 0 && j < n; i--, j++)
        if (a[i][j] == 2) return false;
    return true;
}

void dfs(int from, int cnt) {
    if (cnt > ans) ans = cnt;
    for (int p = from; p < n * n; p++) {
        int y = p / n, x = p % n;
        if (a[y][x] != 1 || !safe(y, x)) continue;
        a[y][x] = 2;
        dfs(p + 1, cnt + 1);
        a[y][x] = 1;
    }
}

int main() {
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) scanf("%d", &a[i][j]);
    dfs(0, 0);
    printf("%d\n", ans);
    return 0;
}
