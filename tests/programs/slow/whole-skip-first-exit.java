// Whole board: (row, col) recursion, skip before take, stopping once 2N-2 is reached.
import java.io.*;

public class Main {
    static int N, answer;
    static int[][] map;
    static boolean[] plus = new boolean[20], minus = new boolean[20];

    static void solve(int r, int c, int count) {
        answer = Math.max(answer, count);
        if (r == N || (N > 1 && answer == 2 * N - 2)) return;
        if (c == N) {
            solve(r + 1, 0, count);
            return;
        }
        solve(r, c + 1, count);
        if (map[r][c] == 1 && !plus[r + c] && !minus[r - c + N]) {
            plus[r + c] = minus[r - c + N] = true;
            solve(r, c + 1, count + 1);
            plus[r + c] = minus[r - c + N] = false;
        }
    }

    public static void main(String[] args) throws Exception {
        StreamTokenizer in = new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in)));
        in.nextToken();
        N = (int) in.nval;
        map = new int[N][N];
        for (int i = 0; i < N * N; i++) {
            in.nextToken();
            map[i / N][i % N] = (int) in.nval;
        }
        solve(0, 0, 0);
        System.out.print(answer);
    }
}
