// Colour split: take or skip, with the whole board passed by value in every call.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <vector>
using namespace std;

int n;

int go(vector<vector<int>> board, int pos, int colour) {
    if (pos == n * n) return 0;
    int r = pos / n, c = pos % n;
    int result = go(board, pos + 1, colour);
    if ((r + c) % 2 == colour && board[r][c] == 1) {
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (abs(i - r) == abs(j - c)) board[i][j] = 0;
        result = max(result, go(board, pos + 1, colour) + 1);
    }
    return result;
}

int main() {
    cin >> n;
    vector<vector<int>> board(n, vector<int>(n));
    for (auto& row : board)
        for (int& v : row) cin >> v;
    cout << go(board, 0, 0) + go(board, 0, 1) << "\n";
    return 0;
}
