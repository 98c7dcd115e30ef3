#include <iostream>
using namespace std;

int n, len, land[100][100];

bool walkable(int line[]) {
    int flat = 1;
    for (int i = 1; i < n; i++) {
        int rise = line[i] - line[i - 1];
        if (rise == 0) {
            flat++;
        } else if (rise == 1 && flat >= len) {
            flat = 1;
        } else if (rise == -1 && flat >= 0) {
            flat = 1 - len;
        } else {
            return false;
        }
    }
    return flat >= 0;
}

int main() {
    cin >> n >> len;
    for (int i = 0; i < n; i++)
        for (int j = 0; j < n; j++) cin >> land[i][j];
    int count = 0;
    for (int i = 0; i < n; i++) {
        int column[100];
        for (int j = 0; j < n; j++) column[j] = land[j][i];
        count += walkable(land[i]) + walkable(column);
    }
    cout << count << "\n";
}
