// Colour split: attack counters, but each level restarts at square 0 (tries every order).
#include <cstdlib>
#include <iostream>
using namespace std;

int N, chess[11][11], attacked[11][11], most[2];

void mark(int y, int x, int delta) {
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++)
            if (abs(i - y) == abs(j - x)) attacked[i][j] += delta;
}

void backtrack(int colour, int depth) {
    if (most[colour] < depth) most[colour] = depth;
    for (int y = 0; y < N; y++) {
        for (int x = (y + colour) % 2; x < N; x += 2) {
            if (chess[y][x] == 0 || attacked[y][x] > 0) continue;
            mark(y, x, 1);
            backtrack(colour, depth + 1);
            mark(y, x, -1);
        }
    }
}

int main() {
    cin >> N;
    for (int i = 0; i < N; i++)
        for (int j = 0; j < N; j++) cin >> chess[i][j];
    backtrack(0, 0);
    backtrack(1, 0);
    cout << most[0] + most[1];
}
