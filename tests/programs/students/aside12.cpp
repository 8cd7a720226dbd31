#include <bits/stdc++.h>
using namespace std;

const int MAX = 25;
vector<int> adj[MAX];
int owner[MAX];
bool seen[MAX];

bool dfs(int a) {
    if (seen[a]) return false;
    seen[a] = true;
    for (int b : adj[a]) {
        if (owner[b] == -1 || dfs(owner[b])) {
            owner[b] = a;
            return true;
        }
    }
    return false;
}

int main() {
    int n;
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            int x;
            cin >> x;
            if (x == 1) adj[i + j].push_back(j - i + n - 1);
        }

    memset(owner, -1, sizeof(owner));
    int matched = 0;
    for (int a = 0; a < 2 * n - 1; a++) {
        memset(seen, 0, sizeof(seen));
        if (dfs(a)) matched++;
    }
    cout << matched << endl;
}
