import java.io.*;
import java.util.*;

public class Main {
    static int N, blackMax, whiteMax;
    static List<int[]> black = new ArrayList<>(), white = new ArrayList<>();
    static boolean[] slash, back;

    static void searchBlack(int idx, int cnt) {
        if (idx == black.size()) {
            blackMax = Math.max(blackMax, cnt);
            return;
        }
        int r = black.get(idx)[0], c = black.get(idx)[1];
        if (!slash[r + c] && !back[r - c + N]) {
            slash[r + c] = true;
            back[r - c + N] = true;
            searchBlack(idx + 1, cnt + 1);
            slash[r + c] = false;
            back[r - c + N] = false;
        }
        searchBlack(idx + 1, cnt);
    }

    static void searchWhite(int idx, int cnt) {
        if (idx == white.size()) {
            whiteMax = Math.max(whiteMax, cnt);
            return;
        }
        int r = white.get(idx)[0], c = white.get(idx)[1];
        if (!slash[r + c] && !back[r - c + N]) {
            slash[r + c] = true;
            back[r - c + N] = true;
            searchWhite(idx + 1, cnt + 1);
            slash[r + c] = false;
            back[r - c + N] = false;
        }
        searchWhite(idx + 1, cnt);
    }

    public static void main(String[] args) throws IOException {
        BufferedReader br = new BufferedReader(new InputStreamReader(System.in));
        StringTokenizer st;
        N = Integer.parseInt(br.readLine().trim());
        slash = new boolean[2 * N];
        back = new boolean[2 * N];
        for (int i = 0; i < N; i++) {
            st = new StringTokenizer(br.readLine());
            for (int j = 0; j < N; j++) {
                if (Integer.parseInt(st.nextToken()) == 0) continue;
                if ((i + j) % 2 == 0) black.add(new int[] {i, j});
                else white.add(new int[] {i, j});
            }
        }
        searchBlack(0, 0);
        searchWhite(0, 0);
        System.out.println(blackMax + whiteMax);
    }
}
