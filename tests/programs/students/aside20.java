import java.io.BufferedReader;
import java.io.InputStreamReader;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.Set;

class Main {
    static ArrayList<ArrayList<Integer>> diagonals = new ArrayList<>();
    static Set<Integer> used = new HashSet<>();

    static int place(int d, int cnt) {
        if (d >= diagonals.size()) {
            return cnt;
        }
        int result = 0;
        for (int key : diagonals.get(d)) {
            if (used.contains(key)) continue;
            used.add(key);
            result = Math.max(result, place(d + 2, cnt + 1));
            used.remove(key);
        }
        return Math.max(result, place(d + 2, cnt));
    }

    public static void main(String[] args) throws Exception {
        BufferedReader reader = new BufferedReader(new InputStreamReader(System.in));
        int n = Integer.parseInt(reader.readLine().trim());
        for (int i = 0; i < 2 * n - 1; i++) {
            diagonals.add(new ArrayList<>());
        }
        for (int y = 0; y < n; y++) {
            String[] tokens = reader.readLine().trim().split(" ");
            for (int x = 0; x < n; x++) {
                if (tokens[x].equals("1")) {
                    diagonals.get(y + x).add(y - x);
                }
            }
        }
        System.out.println(place(0, 0) + place(1, 0));
    }
}
