import java.io.*;
import java.util.*;

class Main {
    static int N;
    static boolean[] sum, diff;
    static int max;

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        N = Integer.parseInt(br.readLine().trim());
        List<int[]> black = new ArrayList<>();
        List<int[]> white = new ArrayList<>();
        for (int i = 0; i < N; i++) {
            StringTokenizer st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                if (Integer.parseInt(st.nextToken()) == 0) continue;
                if ((i + j) % 2 == 0) black.add(new int[]{i, j});
                else white.add(new int[]{i, j});
            }
        }
        sum = new boolean[2 * N - 1];
        diff = new boolean[2 * N];

        dfs(black, 0, 0);
        int answer = max;
        max = 0;
        dfs(white, 0, 0);
        System.out.println(answer + max);
    }

    static void dfs(List<int[]> list, int start, int count) {
        max = Math.max(max, count);
        for (int i = start; i < list.size(); i++) {
            int a = list.get(i)[0] + list.get(i)[1];
            int b = list.get(i)[0] - list.get(i)[1] + N;
            if (sum[a] || diff[b]) continue;
            sum[a] = diff[b] = true;
            dfs(list, i + 1, count + 1);
            sum[a] = diff[b] = false;
        }
    }
}
