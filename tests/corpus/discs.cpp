#include <iostream>
using namespace std;

int n, m, t;
int disc[51][50];

void turn(int row, int places) {
    int copy[50];
    for (int j = 0; j < m; j++) copy[(j + places) % m] = disc[row][j];
    for (int j = 0; j < m; j++) disc[row][j] = copy[j];
}

bool wipe() {
    bool gone[52][50] = {};
    bool any = false;
    for (int i = 1; i <= n; i++) {
        for (int j = 0; j < m; j++) {
            if (disc[i][j] == 0) continue;
            if (disc[i][j] == disc[i][(j + 1) % m]) {
                gone[i][j] = gone[i][(j + 1) % m] = any = true;
            }
            if (i < n && disc[i][j] == disc[i + 1][j]) {
                gone[i][j] = gone[i + 1][j] = any = true;
            }
        }
    }
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++)
            if (gone[i][j]) disc[i][j] = 0;
    return any;
}

int main() {
    cin >> n >> m >> t;
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) cin >> disc[i][j];
    while (t--) {
        int x, d, k;
        cin >> x >> d >> k;
        for (int row = x; row <= n; row += x) turn(row, d == 0 ? k : m - k);
        if (wipe()) continue;
        int sum = 0, count = 0;
        for (int i = 1; i <= n; i++) {
            for (int j = 0; j < m; j++) {
                sum += disc[i][j];
                if (disc[i][j] > 0) count++;
            }
        }
        for (int i = 1; i <= n; i++) {
            for (int j = 0; j < m; j++) {
                if (disc[i][j] == 0) continue;
                if (disc[i][j] * count > sum) {
                    disc[i][j]--;
                } else if (disc[i][j] * count < sum) {
                    disc[i][j]++;
                }
            }
        }
    }
    int total = 0;
    for (int i = 1; i <= n; i++)
        for (int j = 0; j < m; j++) total += disc[i][j];
    cout << total << endl;
}
