// Colour split: scans the whole board for an attacker before every placement.
import java.util.Scanner;

public class Main {
    static int n;
    static int[][] board;
    static boolean[][] bishop;

    static boolean attacked(int y, int x) {
        boolean hit = false;
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (Math.abs(i - y) == Math.abs(j - x) && bishop[i][j]) hit = true;
        return hit;
    }

    static int search(int from, int colour) {
        int best = 0;
        for (int p = from; p < n * n; p++) {
            int y = p / n, x = p % n;
            if (attacked(y, x) || (y + x) % 2 != colour || board[y][x] == 0) continue;
            bishop[y][x] = true;
            best = Math.max(best, 1 + search(p + 1, colour));
            bishop[y][x] = false;
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        board = new int[n][n];
        bishop = new boolean[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) board[i][j] = sc.nextInt();
        System.out.println(search(0, 0) + search(0, 1));
    }
}
