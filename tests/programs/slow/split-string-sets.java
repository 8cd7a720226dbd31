// Colour split: take or skip, copying a HashSet of diagonal names in every call.
import java.util.*;

public class Main {
    static int best(List<int[]> cells, int index, Set<String> before) {
        Set<String> used = new HashSet<>(before);
        if (index == cells.size()) return used.size() / 2;
        int result = best(cells, index + 1, used);
        int[] cell = cells.get(index);
        String rising = "R" + (cell[0] + cell[1]);
        String falling = "F" + (cell[0] - cell[1]);
        if (!used.contains(rising) && !used.contains(falling)) {
            used.add(rising);
            used.add(falling);
            result = Math.max(result, best(cells, index + 1, used));
        }
        return result;
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        List<int[]> dark = new ArrayList<>(), light = new ArrayList<>();
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++)
                if (in.nextInt() == 1) ((r + c) % 2 == 0 ? dark : light).add(new int[] {r, c});
        System.out.println(best(dark, 0, new HashSet<>()) + best(light, 0, new HashSet<>()));
    }
}
