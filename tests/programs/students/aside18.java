import java.util.Scanner;

class Main {
    static int n;
    static int[][] map;
    static boolean[][] placed;
    static int[] best = new int[2];

    static boolean possible(int row, int col) {
        for (int i = row - 1, j = col - 1; i >= 0 && j >= 0; i--, j--) {
            if (placed[i][j]) return false;
        }
        for (int i = row - 1, j = col + 1; i >= 0 && j < n; i--, j++) {
            if (placed[i][j]) return false;
        }
        return true;
    }

    static void search(int row, int col, int count, int color) {
        if (row == n) {
            best[color] = Math.max(best[color], count);
            return;
        }
        if (col >= n) {
            search(row + 1, (row + 1 + color) % 2, count, color);
            return;
        }
        if (map[row][col] == 1 && possible(row, col)) {
            placed[row][col] = true;
            search(row, col + 2, count + 1, color);
            placed[row][col] = false;
        }
        search(row, col + 2, count, color);
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        map = new int[n][n];
        placed = new boolean[n][n];
        for (int i = 0; i < n; i++) {
            for (int j = 0; j < n; j++) {
                map[i][j] = sc.nextInt();
            }
        }
        search(0, 0, 0, 0);
        search(0, 1, 0, 1);
        System.out.println(best[0] + best[1]);
    }
}
