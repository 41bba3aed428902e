#include <iostream>
#include <map>
#include <queue>
#include <stack>
#include <string>
#include <tuple>
#include <vector>
#define rep(i, n) for (int i = 0; i < (n); i++)
#define int long long
using namespace std;

typedef struct {
    int size;
} Fish;
int clock_, index_[2][2];
void fill(int cells[][2]);

void fill(int cells[][2]) { rep(i, 2) cells[i][i] = 1; }

signed main() {
    ios::sync_with_stdio(false);
    int n = 2;
    int sized[n][n];
    rep(i, n) rep(j, n) sized[i][j] = i;
    int deep[n][n][n];
    vector<string> letters = {"a\tb", ""};
    vector<pair<int, int>> pairs = {{1, 2}};
    vector<tuple<int, char, bool>> triples = {make_tuple(1, 'x', true)};
    vector<Fish> fish = {{3}};
    vector<bool> seen(2);
    map<string, int> ages;
    ages["x"] = 1;
    priority_queue<int> heap;
    heap.push(5);
    stack<int> pile;
    auto twice = [&](int value) { return 2 * value; };
    for (auto &pair : pairs) pile.push(twice(pair.second));
    fill(index_);
    if (int top = pile.top()) cout << top << "\n";
    return 0;
}
