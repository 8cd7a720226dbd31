// WRONG: bounded colour-split search that stops after 1500 calls per colour.
#include <iostream>
using namespace std;

int n, adj[21], best, calls;

void go(int d, int used, int cnt) {
    if (cnt > best) best = cnt;
    if (++calls > 1500) return;
    int hope = cnt;
    for (int e = d; e < 2 * n - 1; e += 2) hope += (adj[e] & ~used) != 0;
    if (hope <= best) return;
    for (int f = adj[d] & ~used; f; f &= f - 1) go(d + 2, used | (f & -f), cnt + 1);
    go(d + 2, used, cnt);
}

int main() {
    int v, total = 0;
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            cin >> v;
            adj[i + j] |= v << (i - j + n - 1);
        }
    for (int colour = 0; colour < 2; colour++) {
        best = calls = 0;
        go(colour, 0, 0);
        total += best;
    }
    cout << total << endl;
}
