#include <bits/stdc++.h>
using namespace std;

int N, best;
bool bishop[10][10];
vector<pair<int, int>> cells[2];
int dy[2] = {-1, -1};
int dx[2] = {-1, 1};

bool safe(int y, int x) {
    for (int d = 0; d < 2; d++) {
        int ny = y + dy[d], nx = x + dx[d];
        while (ny >= 0 && nx >= 0 && nx < N) {
            if (bishop[ny][nx]) return false;
            ny += dy[d];
            nx += dx[d];
        }
    }
    return true;
}

void dfs(vector<pair<int, int>>& v, int start, int cnt) {
    best = max(best, cnt);
    for (int i = start; i < (int)v.size(); i++) {
        int y = v[i].first, x = v[i].second;
        if (!safe(y, x)) continue;
        bishop[y][x] = true;
        dfs(v, i + 1, cnt + 1);
        bishop[y][x] = false;
    }
}

int main() {
    ios::sync_with_stdio(false);
    cin >> N;
    for (int i = 0; i < N; i++) {
        for (int j = 0; j < N; j++) {
            int a;
            cin >> a;
            if (a) cells[(i + j) % 2].push_back({i, j});
        }
    }
    int sum = 0;
    for (int c = 0; c < 2; c++) {
        best = 0;
        dfs(cells[c], 0, 0);
        sum += best;
    }
    cout << sum << '\n';
}
