#include <stdio.h>

typedef struct {
    int y, x;
} Pos;

Pos list[2][55];
int len[2];
int N, max;

void pick(int t, int from, int cnt, int m1, int m2) {
    if (max < cnt) max = cnt;
    for (int i = from; i < len[t]; i++) {
        int p = 1 << (list[t][i].y + list[t][i].x);
        int q = 1 << (list[t][i].y - list[t][i].x + N - 1);
        if ((m1 & p) || (m2 & q)) continue;
        pick(t, i + 1, cnt + 1, m1 | p, m2 | q);
    }
}

int main() {
    int v, sum = 0;
    scanf("%d", &N);
    for (int y = 0; y < N; y++) {
        for (int x = 0; x < N; x++) {
            scanf("%d", &v);
            if (v == 1) {
                int t = (y + x) % 2;
                list[t][len[t]].y = y;
                list[t][len[t]].x = x;
                len[t]++;
            }
        }
    }
    pick(0, 0, 0, 0, 0);
    sum += max;
    max = 0;
    pick(1, 0, 0, 0, 0);
    sum += max;
    printf("%d\n", sum);
    return 0;
}
