#include <iostream>
#include <vector>
#include <cstdlib>
using namespace std;

struct Cell {
    int r, c;
};

class Solver {
public:
    vector<Cell> cells;
    vector<Cell> chosen;
    int best = 0;

    bool canPlace(const Cell& now) {
        for (const Cell& b : chosen) {
            if (abs(b.r - now.r) == abs(b.c - now.c)) return false;
        }
        return true;
    }

    void run(size_t k) {
        if (k == cells.size()) {
            if ((int)chosen.size() > best) best = chosen.size();
            return;
        }
        if (canPlace(cells[k])) {
            chosen.push_back(cells[k]);
            run(k + 1);
            chosen.pop_back();
        }
        run(k + 1);
    }
};

int main() {
    int n;
    cin >> n;
    Solver dark, light;
    for (int r = 1; r <= n; r++) {
        for (int c = 1; c <= n; c++) {
            int ok;
            cin >> ok;
            if (!ok) continue;
            if ((r + c) & 1) light.cells.push_back({r, c});
            else dark.cells.push_back({r, c});
        }
    }
    dark.run(0);
    light.run(0);
    cout << dark.best + light.best << endl;
    return 0;
}
