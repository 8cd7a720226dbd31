// Whole board: row by row, every subset of the free squares, N-Queens style shifted masks.
import java.io.*;
import java.util.StringTokenizer;

public class Main {
    static int[] open;

    static int place(int row, int left, int right) {
        if (row == open.length) return 0;
        int free = open[row] & ~(left | right);
        int best = 0;
        for (int sub = free; ; sub = (sub - 1) & free) {
            int below = place(row + 1, (left | sub) << 1, (right | sub) >> 1);
            best = Math.max(best, Integer.bitCount(sub) + below);
            if (sub == 0) return best;
        }
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(br.readLine().trim());
        open = new int[n];
        for (int r = 0; r < n; r++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int c = 0; c < n; c++) open[r] |= Integer.parseInt(st.nextToken()) << c;
        }
        System.out.println(place(0, 0, 0));
    }
}
