#include <stdio.h>
#include <stdlib.h>
typedef struct {
    int row, col;
} Walker;

int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
int n, gold[10][10];
Walker walkers[10];

void step(Walker *walker, int side) {
    int new = (dr[side] + walker->row + n) % n;
    walker->row = new;
    walker->col = (walker->col + dc[side] + n) % n;
}

int main(void) {
    int m, k, total = 0;
    scanf("%d %d %d", &n, &m, &k);
    for (int row = 0; row < n; row++)
        for (int col = 0; col < n; col++) scanf("%d", &gold[row][col]);
    for (int i = 1; i <= m; i++) {
        scanf("%d %d", &walkers[i].row, &walkers[i].col);
        walkers[i].row--, walkers[i].col--;
    }
    while (k--) {
        int number, side;
        scanf("%d %d", &number, &side);
        step(&walkers[number], side);
        int *here = &gold[walkers[number].row][walkers[number].col];
        total += (*here + 1) / 2;
        *here /= 2;
    }
    printf("%d\n", total);
    return 0;
}
