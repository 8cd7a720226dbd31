import java.util.*;

class Main {
    static int size;
    static boolean[][] edge;
    static int[] partner;
    static boolean[] checked;

    static boolean tryMatch(int from) {
        for (int to = 0; to < size; to++) {
            if (!edge[from][to] || checked[to]) {
                continue;
            }
            checked[to] = true;
            if (partner[to] < 0 || tryMatch(partner[to])) {
                partner[to] = from;
                return true;
            }
        }
        return false;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        size = 2 * n - 1;
        edge = new boolean[size][size];
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                if (in.nextInt() == 1) {
                    edge[r + c][n - 1 - r + c] = true;
                }
            }
        }
        partner = new int[size];
        Arrays.fill(partner, -1);

        int bishops = 0;
        for (int i = 0; i < size; i++) {
            checked = new boolean[size];
            if (tryMatch(i)) {
                bishops++;
            }
        }
        System.out.println(bishops);
    }
}
