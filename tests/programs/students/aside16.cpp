#include <bits/stdc++.h>
using namespace std;

int n, ans;
vector<vector<int>> lines;
bitset<20> busy;

void rec(int i, int cnt) {
    ans = max(ans, cnt);
    int m = lines.size();
    if (i == m) return;
    int remain = m - i;
    if (cnt + remain <= ans) return;
    for (int k : lines[i]) {
        if (busy[k]) continue;
        busy[k] = 1;
        rec(i + 1, cnt + 1);
        busy[k] = 0;
    }
    rec(i + 1, cnt);
}

int main() {
    cin.tie(0)->sync_with_stdio(0);
    cin >> n;
    vector<vector<int>> g(n, vector<int>(n));
    for (auto& row : g)
        for (auto& e : row) cin >> e;

    int total = 0;
    for (int parity = 0; parity < 2; parity++) {
        lines.clear();
        for (int s = parity; s < 2 * n - 1; s += 2) {
            vector<int> cur;
            for (int i = 0; i < n; i++) {
                int j = s - i;
                if (j >= 0 && j < n && g[i][j]) cur.push_back(i - j + n - 1);
            }
            if (!cur.empty()) lines.push_back(cur);
        }
        ans = 0;
        rec(0, 0);
        total += ans;
    }
    cout << total << '\n';
}
