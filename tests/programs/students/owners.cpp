#include <cstring>
#include <iostream>
#include <vector>
using namespace std;

vector<int> adj[21];
int owner[21];
bool done[21];

bool place(int a) {
    for (int b : adj[a]) {
        if (done[b]) continue;
        done[b] = true;
        if (owner[b] == 0 || place(owner[b])) {
            owner[b] = a;
            return true;
        }
    }
    return false;
}

int main() {
    int n, cell, count = 0;
    cin >> n;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) {
            cin >> cell;
            if (cell == 1) adj[i + j + 1].push_back(i - j + n);
        }
    for (int a = 0; a < 2 * n; a++) {
        memset(done, 0, sizeof(done));
        if (place(a)) count++;
    }
    cout << count << endl;
    return 0;
}
