import java.util.*;

public class Main {
    static int[] dx = {-1, 1, 0, 0};
    static int[] dy = {0, 0, -1, 1};

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt(), low = in.nextInt(), high = in.nextInt();
        int[][] people = new int[n][n];
        for (int i = 0; i < n; i++)
            for (int j = 0; j < n; j++) people[i][j] = in.nextInt();
        int days = 0;
        while (true) {
            boolean[][] seen = new boolean[n][n];
            boolean moved = false;
            for (int i = 0; i < n; i++) {
                for (int j = 0; j < n; j++) {
                    if (seen[i][j]) continue;
                    List<int[]> union = new ArrayList<>();
                    union.add(new int[] {i, j});
                    seen[i][j] = true;
                    int sum = 0;
                    for (int next = 0; next < union.size(); next++) {
                        int x = union.get(next)[0], y = union.get(next)[1];
                        sum += people[x][y];
                        for (int d = 0; d < 4; d++) {
                            int nx = x + dx[d], ny = y + dy[d];
                            if (nx < 0 || ny < 0 || nx >= n || ny >= n || seen[nx][ny]) continue;
                            int gap = Math.abs(people[x][y] - people[nx][ny]);
                            if (gap >= low && gap <= high) {
                                seen[nx][ny] = true;
                                union.add(new int[] {nx, ny});
                            }
                        }
                    }
                    if (union.size() > 1) moved = true;
                    for (int[] cell : union) people[cell[0]][cell[1]] = sum / union.size();
                }
            }
            if (!moved) break;
            days++;
        }
        System.out.println(days);
    }
}
