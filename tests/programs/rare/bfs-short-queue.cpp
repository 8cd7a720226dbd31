// WRONG: BFS augmenting paths; the queue takes 8 diagonals and silently drops later ones.
#include <cstdio>
#include <vector>
using namespace std;

bool edge[19][19];
vector<int> mateL(19, -1), mateR(19, -1);

bool augment(int root) {
    int queue[8], head = 0, tail = 0;
    vector<int> from(19, -1);
    queue[tail++] = root;
    while (head < tail) {
        int u = queue[head++];
        for (int v = 0; v < 19; v++) {
            if (!edge[u][v] || from[v] >= 0) continue;
            from[v] = u;
            if (mateR[v] < 0) {
                for (int w = v; w >= 0;) {
                    int p = from[w], next = mateL[p];
                    mateL[p] = w;
                    mateR[w] = p;
                    w = next;
                }
                return true;
            }
            if (tail < 8) queue[tail++] = mateR[v];
        }
    }
    return false;
}

int main() {
    int n, x, total = 0;
    scanf("%d", &n);
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            scanf("%d", &x);
            edge[i + j][i - j + n - 1] = x;
        }
    for (int u = 0; u < 19; u++) total += augment(u);
    printf("%d\n", total);
}
