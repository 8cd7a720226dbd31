// Whole board: by anti-diagonals with a bit mask; quits at once on reaching 2N-2.
#include <bits/stdc++.h>
using namespace std;

int N, best;
vector<int> line[19];

void solve(int d, int mask, int cnt) {
    best = max(best, cnt);
    if (best == max(1, 2 * N - 2)) {
        cout << best << endl;
        exit(0);
    }
    if (d == 2 * N - 1) return;
    for (int b : line[d])
        if (!(mask >> b & 1)) solve(d + 1, mask | 1 << b, cnt + 1);
    solve(d + 1, mask, cnt);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    cin >> N;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            int v;
            cin >> v;
            if (v) line[i + j].push_back(i - j + N - 1);
        }
    }
    solve(0, 0, 0);
    cout << best << endl;
}
