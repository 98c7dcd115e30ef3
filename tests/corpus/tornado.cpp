#include <cstdio>

int n, sand[499][499], lost;
int dr[4] = {0, 1, 0, -1};
int dc[4] = {-1, 0, 1, 0};
int ahead[9] = {-1, -1, 0, 0, 0, 0, 1, 1, 2};
int aside[9] = {1, -1, 1, -1, 2, -2, 1, -1, 0};
int percent[9] = {1, 1, 7, 7, 2, 2, 10, 10, 5};

void drop(int r, int c, int amount) {
    if (r < 0 || r >= n || c < 0 || c >= n) {
        lost += amount;
    } else {
        sand[r][c] += amount;
    }
}

int main() {
    scanf("%d", &n);
    for (int r = 0; r < n; r++)
        for (int c = 0; c < n; c++) scanf("%d", &sand[r][c]);
    int r = n / 2, c = n / 2, d = 0;
    for (int leg = 2; r != 0 || c != 0; leg++) {
        for (int step = 0; step < leg / 2 && (r != 0 || c != 0); step++) {
            r += dr[d];
            c += dc[d];
            int whole = sand[r][c], rest = whole, side = (d + 1) % 4;
            sand[r][c] = 0;
            for (int i = 0; i < 9; i++) {
                int share = whole * percent[i] / 100;
                rest -= share;
                drop(r + dr[d] * ahead[i] + dr[side] * aside[i], c + dc[d] * ahead[i] + dc[side] * aside[i], share);
            }
            drop(r + dr[d], c + dc[d], rest);
        }
        d = (d + 1) % 4;
    }
    printf("%d\n", lost);
}
