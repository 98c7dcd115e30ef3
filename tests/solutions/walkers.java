package school;

import java.util.ArrayList;
import java.util.List;
import java.util.Scanner;

public class Main {
    static final int[] dr = {-1, 0, 1, 0};
    static final int[] dc = {0, 1, 0, -1};
    static int n;
    static List<Walker> walkers = new ArrayList<>();

    static class Walker {
        int row, col;

        void step(int side) {
            row = (dr[side] + row + n) % n;
            col = (col + dc[side] + n) % n;
        }
    }

    public static void main(String[] args) {
        Scanner in = new Scanner(System.in);
        n = in.nextInt();
        int m = in.nextInt(), k = in.nextInt(), total = 0;
        int[][] gold = new int[n][n];
        for (int[] row : gold)
            for (int col = 0; col < n; col++) row[col] = in.nextInt();
        for (int i = 0; i < m; i++) {
            Walker walker = new Walker();
            walker.row = in.nextInt() - 1;
            walker.col = in.nextInt() - 1;
            walkers.add(walker);
        }
        while (k-- > 0) {
            Walker walker = walkers.get(in.nextInt() - 1);
            walker.step(in.nextInt());
            total += (gold[walker.row][walker.col] + 1) / 2;
            gold[walker.row][walker.col] /= 2;
        }
        System.out.println(total);
    }
}
