#include <stdio.h>
#include <stdlib.h>

int n;
int map[11][11];
int d1[22], d2[22];
int ans[2];

void dfs(int r, int c, int cnt, int color)
{
    int a, b;
    if (c >= n) {
        r++;
        c = (r + color) % 2;
    }
    if (r >= n) {
        if (cnt > ans[color])
            ans[color] = cnt;
        return;
    }
    a = r + c;
    b = r - c + n;
    if (map[r][c] == 1 && !d1[a] && !d2[b]) {
        d1[a] = d2[b] = 1;
        dfs(r, c + 2, cnt + 1, color);
        d1[a] = d2[b] = 0;
    }
    dfs(r, c + 2, cnt, color);
}

int main(void)
{
    int i, j;
    scanf("%d", &n);
    for (i = 0; i < n; i++)
        for (j = 0; j < n; j++)
            scanf("%d", &map[i][j]);

    dfs(0, 0, 0, 0);
    dfs(0, 1, 0, 1);
    printf("%d\n", ans[0] + ans[1]);
    return 0;
}
