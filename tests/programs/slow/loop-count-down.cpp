// Tries target counts downwards, wrapping from 1 back to the top: endless on an all-zero board.
#include <iostream>
using namespace std;

int n, board[10][10];
bool taken[20];

bool canPlace(int diag, int need) {
    if (need == 0) return true;
    if (2 * n - 1 - diag < need) return false;
    for (int r = 0; r < n; r++) {
        int c = diag - r;
        if (c < 0 || c >= n || !board[r][c] || taken[r - c + n]) continue;
        taken[r - c + n] = true;
        bool ok = canPlace(diag + 1, need - 1);
        taken[r - c + n] = false;
        if (ok) return true;
    }
    return canPlace(diag + 1, need);
}

int main() {
    cin >> n;
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) cin >> board[r][c];
    volatile int target = 2 * n - 1;  // volatile: the optimiser must keep the loop
    while (!canPlace(0, target)) target = target > 1 ? target - 1 : 2 * n - 1;
    cout << target << endl;
}
