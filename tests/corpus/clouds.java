import java.util.*;

public class Main {
    static int[] dr = {0, 0, -1, -1, -1, 0, 1, 1, 1};
    static int[] dc = {0, -1, -1, 0, 1, 1, 1, 0, -1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), m = in.nextInt();
        int[][] water = new int[n][n];
        for (int r = 0; r < n; r++)
            for (int c = 0; c < n; c++) water[r][c] = in.nextInt();
        List<int[]> clouds = new ArrayList<>();
        for (int r = n - 2; r < n; r++)
            for (int c = 0; c < 2; c++) clouds.add(new int[] {r, c});
        while (m-- > 0) {
            int d = in.nextInt(), s = in.nextInt();
            boolean[][] rained = new boolean[n][n];
            for (int[] cloud : clouds) {
                cloud[0] = (cloud[0] + dr[d] * (s % n) + n) % n;
                cloud[1] = (cloud[1] + dc[d] * (s % n) + n) % n;
                water[cloud[0]][cloud[1]]++;
                rained[cloud[0]][cloud[1]] = true;
            }
            for (int[] cloud : clouds) {
                for (int i = 2; i <= 8; i += 2) {
                    int r = cloud[0] + dr[i], c = cloud[1] + dc[i];
                    if (r >= 0 && r < n && c >= 0 && c < n && water[r][c] > 0) water[cloud[0]][cloud[1]]++;
                }
            }
            clouds.clear();
            for (int r = 0; r < n; r++) {
                for (int c = 0; c < n; c++) {
                    if (!rained[r][c] && water[r][c] >= 2) {
                        water[r][c] -= 2;
                        clouds.add(new int[] {r, c});
                    }
                }
            }
        }
        int total = 0;
        for (int[] row : water)
            for (int amount : row) total += amount;
        System.out.println(total);
    }
}
