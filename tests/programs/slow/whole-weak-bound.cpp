// Whole board: take or skip in a lambda; weak bound (placed + usable squares left).
#include <functional>
#include <iostream>
#include <vector>

int main() {
    int n;
    std::cin >> n;
    std::vector<std::pair<int, int>> spots;
    for (int p = 0; p < n * n; ++p) {
        int open;
        std::cin >> open;
        if (open) spots.emplace_back(p / n + p % n, p / n - p % n + n);
    }
    const int total = static_cast<int>(spots.size());
    std::vector<bool> slash(2 * n), backslash(2 * n);
    int best = 0;
    std::function<void(int, int)> rec = [&](int i, int placed) {
        if (placed + total - i <= best) return;
        if (i == total) {
            best = placed;
            return;
        }
        int s = spots[i].first, b = spots[i].second;
        if (!slash[s] && !backslash[b]) {
            slash[s] = backslash[b] = true;
            rec(i + 1, placed + 1);
            slash[s] = backslash[b] = false;
        }
        rec(i + 1, placed);
    };
    rec(0, 0);
    std::cout << best << '\n';
}
