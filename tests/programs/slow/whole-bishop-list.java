// Whole board: loop from an index, comparing each square with a list of placed bishops.
import java.util.*;

public class Main {
    static List<int[]> cells = new ArrayList<>();
    static Deque<int[]> bishops = new ArrayDeque<>();
    static int max;

    static boolean isSafe(int[] p) {
        for (int[] b : bishops)
            if (Math.abs(b[0] - p[0]) == Math.abs(b[1] - p[1])) return false;
        return true;
    }

    static void dfs(int start) {
        max = Math.max(max, bishops.size());
        for (int i = start; i < cells.size(); i++) {
            if (!isSafe(cells.get(i))) continue;
            bishops.push(cells.get(i));
            dfs(i + 1);
            bishops.pop();
        }
    }

    public static void main(String[] args) {
        Scanner sc = new Scanner(System.in);
        int n = sc.nextInt();
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++)
                if (sc.nextInt() == 1) cells.add(new int[] {i, j});
        dfs(0);
        System.out.println(max);
    }
}
