// WRONG: Hopcroft-Karp (least contested diagonals tried first) stopped after 2 phases.
#include <algorithm>
#include <iostream>
#include <vector>
using namespace std;

vector<int> adj[19];
int L[19], R[19], level[19], degree[19];

bool dfs(int u) {
    for (int v : adj[u])
        if (R[v] < 0 || (level[R[v]] == level[u] + 1 && dfs(R[v]))) {
            L[u] = v;
            R[v] = u;
            return true;
        }
    return false;
}

int main() {
    int n, x, total = 0;
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (cin >> x && x) adj[i + j].push_back(i - j + n - 1);
    for (auto& list : adj)
        for (int v : list) degree[v]++;
    for (auto& list : adj)
        stable_sort(list.begin(), list.end(), [](int a, int b) { return degree[a] < degree[b]; });
    fill(L, L + 19, -1);
    fill(R, R + 19, -1);
    for (int phase = 0; phase < 2; phase++) {
        vector<int> q;
        for (int u = 0; u < 19; u++) {
            level[u] = L[u] < 0 ? 0 : -1;
            if (L[u] < 0) q.push_back(u);
        }
        for (size_t h = 0; h < q.size(); h++)
            for (int v : adj[q[h]])
                if (R[v] >= 0 && level[R[v]] < 0) {
                    level[R[v]] = level[q[h]] + 1;
                    q.push_back(R[v]);
                }
        for (int u = 0; u < 19; u++)
            if (L[u] < 0 && dfs(u)) total++;
    }
    cout << total << "\n";
}
