// WRONG: the bound assumes the last three anti-diagonals of a colour add at most two bishops,
// and applies that guess only near the root (first four levels).
#include <algorithm>
#include <iostream>
using namespace std;

int n, adj[21], best;

void go(int d, int used, int cnt) {
    best = max(best, cnt);
    int early = 0, late = 0;
    for (int e = d; e < 2 * n - 1; e += 2)
        if (adj[e] & ~used) (e >= 2 * n - 6 ? late : early)++;
    if (d < 8) late = min(late, 2);
    if (cnt + early + late <= best) return;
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
        best = 0;
        go(colour, 0, 0);
        total += best;
    }
    cout << total << endl;
}
