#include <iostream>
using namespace std;

int field[101][101];
int px[101], py[101], heading[101];
int dx[4] = {0, 1, 0, -1};
int dy[4] = {1, 0, -1, 0};

int main() {
    int width, height, n, m;
    cin >> width >> height >> n >> m;
    for (int i = 1; i <= n; i++) {
        char letter;
        cin >> px[i] >> py[i] >> letter;
        if (letter == 'N') heading[i] = 0;
        if (letter == 'E') heading[i] = 1;
        if (letter == 'S') heading[i] = 2;
        if (letter == 'W') heading[i] = 3;
        field[py[i]][px[i]] = i;
    }
    while (m--) {
        int id, times;
        char order;
        cin >> id >> order >> times;
        while (times--) {
            if (order == 'L') {
                heading[id] = (heading[id] + 3) % 4;
            } else if (order == 'R') {
                heading[id] = (heading[id] + 1) % 4;
            } else {
                int x = px[id] + dx[heading[id]];
                int y = py[id] + dy[heading[id]];
                if (x < 1 || x > width || y < 1 || y > height) {
                    cout << "Robot " << id << " crashes into the wall\n";
                    return 0;
                }
                if (field[y][x] != 0) {
                    cout << "Robot " << id << " crashes into robot " << field[y][x] << "\n";
                    return 0;
                }
                field[py[id]][px[id]] = 0;
                field[y][x] = id;
                px[id] = x;
                py[id] = y;
            }
        }
    }
    cout << "OK\n";
}
