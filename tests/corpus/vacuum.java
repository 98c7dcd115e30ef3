import java.util.Scanner;

public class Main {
    static int[] dr = {-1, 0, 1, 0};
    static int[] dc = {0, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int r = in.nextInt(), c = in.nextInt(), d = in.nextInt();
        int[][] room = new int[n][m];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < m; j++) room[i][j] = in.nextInt();
        int cleaned = 0;
        while (true) {
            if (room[r][c] == 0) {
                room[r][c] = 2;
                cleaned++;
            }
            boolean found = false;
            for (int i = 0; i < 4 && !found; i++) {
                d = (d + 3) % 4;
                found = room[r + dr[d]][c + dc[d]] == 0;
            }
            if (found) {
                r += dr[d];
                c += dc[d];
            } else if (room[r - dr[d]][c - dc[d]] == 1) {
                break;
            } else {
                r -= dr[d];
                c -= dc[d];
            }
        }
        System.out.println(cleaned);
    }
}
