#include <iostream>
#include <map>
#include <vector>
using namespace std;

const int dr[4] = {-1, 0, 1, 0}, dc[4] = {0, 1, 0, -1};
int n;
map<int, pair<int, int>> walkers;

void step(pair<int, int>& at, int side) {
    at.first = (dr[side] + at.first + n) % n;
    at.second = (at.second + dc[side] + n) % n;
}

int main() {
    int m, k, total = 0;
    cin >> n >> m >> k;
    vector<vector<int>> gold(n, vector<int>(n));
    for (auto& row : gold)
        for (int& amount : row) cin >> amount;
    for (int i = 1; i <= m; i++) {
        int row, col;
        cin >> row >> col;
        walkers[i] = {row - 1, col - 1};
    }
    auto take = [&](int row, int col) {
        int taken = (gold[row][col] + 1) / 2;
        gold[row][col] -= taken;
        return taken;
    };
    while (k--) {
        int number, side;
        cin >> number >> side;
        switch (side) {
        default:
            step(walkers[number], side);
        }
        total += take(walkers[number].first, walkers[number].second);
    }
    cout << total << "\n";
}
