import java.util.*;

public class Solution {
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};
    static int[][] bend = {
        {0, 1, 2, 3},
        {2, 3, 1, 0},
        {1, 3, 0, 2},
        {3, 2, 0, 1},
        {2, 0, 3, 1},
        {2, 3, 0, 1},
    };
    static int[][] map;
    static List<List<int[]>> holes;

    static int play(int startRow, int startCol, int d) {
        int r = startRow, c = startCol, score = 0;
        while (true) {
            r += dr[d];
            c += dc[d];
            int tile = map[r][c];
            if (tile == -1 || (r == startRow && c == startCol)) return score;
            if (tile >= 6) {
                int[] exit = holes.get(tile).get(0);
                if (exit[0] == r && exit[1] == c) exit = holes.get(tile).get(1);
                r = exit[0];
                c = exit[1];
            } else if (tile >= 1) {
                d = bend[tile][d];
                score++;
            }
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int cases = in.nextInt();
        int best = 0;
        for (int t = 1; t <= cases; t++) {
            int n = in.nextInt();
            map = new int[n + 2][n + 2];
            for (int[] row : map) Arrays.fill(row, 5);
            holes = new ArrayList<>();
            for (int i = 0; i <= 10; i++) holes.add(new ArrayList<>());
            for (int r = 1; r <= n; r++) {
                for (int c = 1; c <= n; c++) {
                    map[r][c] = in.nextInt();
                    if (map[r][c] >= 6) holes.get(map[r][c]).add(new int[] {r, c});
                }
            }
            best = 0;
            for (int r = 1; r <= n; r++) {
                for (int c = 1; c <= n; c++) {
                    if (map[r][c] != 0) continue;
                    for (int d = 0; d < 4; d++) best = Math.max(best, play(r, c, d));
                }
            }
            System.out.println("#" + t + " " + best);
        }
    }
}
