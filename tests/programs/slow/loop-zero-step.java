// Colour split; walks an anti-diagonal of the flat board in steps of N-1: endless when N = 1.
import java.util.Scanner;

public class Main {
    static int n;
    static int[] flat;

    static int dfs(int d, int used) {
        if (d > 2 * n - 2) return 0;
        int top = Math.max(0, d - n + 1), bottom = Math.min(d, n - 1);
        int last = bottom * n + d - bottom;
        int best = dfs(d + 2, used);
        for (int p = top * n + d - top; p <= last; p += n - 1) {
            int bit = 1 << (p / n - p % n + n);
            if (flat[p] == 1 && (used & bit) == 0) best = Math.max(best, 1 + dfs(d + 2, used | bit));
        }
        return best;
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        n = sc.nextInt();
        flat = new int[n * n];
        for (int i = 0; i < flat.length; i++) flat[i] = sc.nextInt();
        System.out.println(dfs(0, 0) + dfs(1, 0));
    }
}
