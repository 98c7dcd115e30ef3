#include <iostream>
#include <vector>
using namespace std;

bool marked[101][101];
int dx[4] = {1, 0, -1, 0};
int dy[4] = {0, -1, 0, 1};

int main() {
    int n;
    cin >> n;
    while (n--) {
        int x, y, d, g;
        cin >> x >> y >> d >> g;
        vector<int> dirs = {d};
        while (g--) {
            for (int i = dirs.size() - 1; i >= 0; i--) dirs.push_back((dirs[i] + 1) % 4);
        }
        marked[y][x] = true;
        for (int dir : dirs) {
            x += dx[dir];
            y += dy[dir];
            marked[y][x] = true;
        }
    }
    int squares = 0;
    for (int y = 0; y < 100; y++) {
        for (int x = 0; x < 100; x++) {
            if (marked[y][x] && marked[y][x + 1] && marked[y + 1][x] && marked[y + 1][x + 1]) squares++;
        }
    }
    cout << squares << "\n";
    return 0;
}
