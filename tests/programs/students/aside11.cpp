#include <iostream>
#include <vector>
#include <algorithm>
using namespace std;

int N;
vector<pair<int, int>> v[2];
bool slash[20], backslash[20];
int result[2];

void solve(int idx, int cnt, int color) {
    if (idx >= (int)v[color].size()) {
        result[color] = max(result[color], cnt);
        return;
    }
    int x = v[color][idx].first;
    int y = v[color][idx].second;
    if (!slash[x + y] && !backslash[x - y + N - 1]) {
        slash[x + y] = true;
        backslash[x - y + N - 1] = true;
        solve(idx + 1, cnt + 1, color);
        slash[x + y] = false;
        backslash[x - y + N - 1] = false;
    }
    solve(idx + 1, cnt, color);
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(NULL);
    cin >> N;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            int a;
            cin >> a;
            if (a) v[(i + j) % 2].push_back({i, j});
        }
    }
    solve(0, 0, 0);
    solve(0, 0, 1);
    cout << result[0] + result[1] << '\n';
    return 0;
}
