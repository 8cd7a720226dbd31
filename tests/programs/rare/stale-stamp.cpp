// WRONG: Kuhn; visit stamps wrap modulo 12, so a mark from 12 searches ago looks current.
#include <iostream>
#include <vector>
using namespace std;

struct Diagonal {
    unsigned stamp : 4;
    unsigned touched : 1;
    unsigned taken : 1;
    unsigned owner : 5;
} diag[19];
vector<int> adj[19];
unsigned now;

bool dfs(int u) {
    for (int v : adj[u]) {
        Diagonal& d = diag[v];
        if (d.touched && d.stamp == now % 12) continue;
        d.touched = 1;
        d.stamp = now % 12;
        if (!d.taken || dfs(d.owner)) {
            d.taken = 1;
            d.owner = u;
            return true;
        }
    }
    return false;
}

int main() {
    int n, x, total = 0;
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++)
            if (cin >> x && x) adj[i + j].push_back(i - j + n - 1);
    for (int u = 0; u < 2 * n - 1; u++, now++) total += dfs(u);
    cout << total << "\n";
}
