#include <iostream>
#include <string>
using namespace std;

int main() {
    int n, k, arrow = 0;
    bool ok = true;
    cin >> n >> k;
    string cells(n, '?');
    while (k--) {
        int s;
        char c;
        cin >> s >> c;
        arrow = ((arrow - s) % n + n) % n;
        if (cells[arrow] == c) continue;
        if (cells[arrow] != '?' || cells.find(c) != string::npos) ok = false;
        cells[arrow] = c;
    }
    cout << (ok ? cells.substr(arrow) + cells.substr(0, arrow) : "!") << "\n";
}
