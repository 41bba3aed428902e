#include <cstdio>
#include <queue>
#include <vector>
using namespace std;

int main() {
    int n, m;
    scanf("%d %d", &n, &m);
    vector<vector<pair<int, int>>> roads(n + 1);
    while (m--) {
        int a, b, length;
        scanf("%d %d %d", &a, &b, &length);
        roads[a].push_back({b, length});
        roads[b].push_back({a, length});
    }
    vector<long long> distance(n + 1, -1);
    priority_queue<pair<long long, int>> nearest;  // by negated distance
    nearest.push({0, 1});
    while (!nearest.empty()) {
        auto [negated, town] = nearest.top();
        nearest.pop();
        if (distance[town] >= 0) continue;
        distance[town] = -negated;
        for (auto [next, length] : roads[town]) nearest.push({negated - length, next});
    }
    printf("%lld\n", distance[n]);
}
