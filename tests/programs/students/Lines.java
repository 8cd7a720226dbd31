import java.util.Scanner;

public class Main {
    static int n, answer;
    static int[][] map;
    static boolean[] used;

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        map = new int[n][n];
        used = new boolean[2 * n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                map[i][j] = sc.nextInt();
        solve(0, 0);
        int first = answer;
        answer = 0;
        solve(1, 0);
        System.out.println(first + answer);
    }

    static void solve(int line, int count) {
        if (line >= 2 * n - 1) {
            answer = Math.max(answer, count);
            return;
        }
        if (count + (2 * n - line) / 2 <= answer) return;
        for (int y = 0; y < n; y++) {
            int x = line - y;
            if (x < 0 || x >= n || map[y][x] == 0) continue;
            if (used[x - y + n]) continue;
            used[x - y + n] = true;
            solve(line + 2, count + 1);
            used[x - y + n] = false;
        }
        solve(line + 2, count);
    }
}
