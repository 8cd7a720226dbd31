// Problem 1799 by matching, one augmenting path at a time.
#include <iostream>
#include <vector>
using namespace std;

vector<vector<int>> crossings;
vector<int> owner;

// Gives this anti-diagonal a bishop, moving others along if need be.
bool place(int anti, vector<bool>& seen) {
    for (int line : crossings[anti]) {
        if (seen[line]) continue;
        seen[line] = true;
        if (owner[line] < 0 || place(owner[line], seen)) {
            owner[line] = anti;
            return true;
        }
    }
    return false;
}

int main() {
    int n, count = 0;
    cin >> n;
    crossings.resize(2 * n - 1);
    owner.assign(2 * n - 1, -1);
    for (int row = 0; row < n; row++) {
        for (int col = 0; col < n; col++) {
            int cell;
            cin >> cell;
            if (cell == 1) crossings[row + col].push_back(row - col + n - 1);
        }
    }
    for (int anti = 0; anti < 2 * n - 1; anti++) {
        vector<bool> seen(2 * n - 1);
        count += place(anti, seen);
    }
    cout << count << '\n';
}
