import java.util.Scanner;

public class Main {
    static int[] dr = {0, 0, 0, -1, 1};
    static int[] dc = {0, 1, -1, 0, 0};
    static int top, bottom, north, south, east, west;

    static void roll(int d) {
        int old = top;
        if (d == 1) {
            top = west; west = bottom; bottom = east; east = old;
        } else if (d == 2) {
            top = east; east = bottom; bottom = west; west = old;
        } else if (d == 3) {
            top = south; south = bottom; bottom = north; north = old;
        } else {
            top = north; north = bottom; bottom = south; south = old;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int r = in.nextInt(), c = in.nextInt(), k = in.nextInt();
        int[][] map = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) map[i][j] = in.nextInt();
        StringBuilder out = new StringBuilder();
        while (k-- > 0) {
            int d = in.nextInt();
            int nr = r + dr[d], nc = c + dc[d];
            if (nr < 0 || nr >= n || nc < 0 || nc >= m) continue;
            r = nr;
            c = nc;
            roll(d);
            if (map[r][c] == 0) {
                map[r][c] = bottom;
            } else {
                bottom = map[r][c];
                map[r][c] = 0;
            }
            out.append(top).append("\n");
        }
        System.out.print(out);
    }
}
