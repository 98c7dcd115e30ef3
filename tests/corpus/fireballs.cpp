#include <cstdio>
#include <vector>
using namespace std;

struct Ball {
    int r, c, m, s, d;
};
int dr[8] = {-1, -1, 0, 1, 1, 1, 0, -1};
int dc[8] = {0, 1, 1, 1, 0, -1, -1, -1};
vector<Ball> cell[50][50];

int main() {
    int n, m, k;
    scanf("%d %d %d", &n, &m, &k);
    vector<Ball> balls(m);
    for (Ball &b : balls) {
        scanf("%d %d %d %d %d", &b.r, &b.c, &b.m, &b.s, &b.d);
        b.r--;
        b.c--;
    }
    while (k--) {
        for (Ball b : balls) {
            b.r = (b.r + dr[b.d] * (b.s % n) + n) % n;
            b.c = (b.c + dc[b.d] * (b.s % n) + n) % n;
            cell[b.r][b.c].push_back(b);
        }
        balls.clear();
        for (int r = 0; r < n; r++) {
            for (int c = 0; c < n; c++) {
                int count = cell[r][c].size();
                if (count == 1) {
                    balls.push_back(cell[r][c][0]);
                } else if (count > 1) {
                    int mass = 0, speed = 0, odd = 0;
                    for (Ball b : cell[r][c]) {
                        mass += b.m;
                        speed += b.s;
                        odd += b.d % 2;
                    }
                    int first = (odd == 0 || odd == count) ? 0 : 1;
                    if (mass / 5 > 0) {
                        for (int d = first; d < 8; d += 2) balls.push_back({r, c, mass / 5, speed / count, d});
                    }
                }
                cell[r][c].clear();
            }
        }
    }
    int total = 0;
    for (Ball b : balls) total += b.m;
    printf("%d\n", total);
    return 0;
}
