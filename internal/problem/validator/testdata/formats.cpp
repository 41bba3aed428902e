// Several validators in one file, so that the tests compile only once. FORMAT chooses one.
#include "testlib.h"
using namespace std;

int header(int lo, int hi) {
    int n = inf.readInt(lo, hi, "n");
    inf.readEoln();
    return n;
}

vector<int> values(int n, int lo, int hi) {
    vector<int> a = inf.readInts(n, lo, hi, "a");
    inf.readEoln();
    return a;
}

pair<int, int> twoValues(int n) {
    int u = inf.readInt(1, n, "u");
    inf.readSpace();
    int v = inf.readInt(1, n, "v");
    inf.readEoln();
    return {u, v};
}

int root(vector<int> &parent, int v) {
    while (parent[v] != v) v = parent[v] = parent[parent[v]];
    return v;
}

int main(int argc, char **argv) {
    registerValidation(argc, argv);
    string format = getenv("FORMAT");
    if (format == "list") {
        values(header(1, 5000), 0, 1000000);
    } else if (format == "permutation") {
        int n = header(1, 5000);
        vector<int> a = values(n, 1, n);
        ensure((int)set<int>(a.begin(), a.end()).size() == n);
    } else if (format == "sorted") {
        vector<int> a = values(header(1, 5000), 1, 1000000000);
        ensuref(is_sorted(a.begin(), a.end()), "not sorted");
    } else if (format == "tree") {
        int n = header(2, 5000);
        vector<int> parent(n + 1);
        for (int v = 0; v <= n; v++) parent[v] = v;
        for (int i = 1; i < n; i++) {
            pair<int, int> edge = twoValues(n);
            int u = root(parent, edge.first), v = root(parent, edge.second);
            ensuref(u != v, "a cycle");
            parent[u] = v;
        }
    } else if (format == "ranges") {
        for (int q = header(1, 5000); q > 0; q--) {
            pair<int, int> range = twoValues(1000000);
            ensure(range.first <= range.second);
        }
    } else if (format == "tests") {
        int total = 0;
        int t = inf.readInt(1, 100, "t");
        for (inf.readEoln(); t > 0; t--) {
            int n = header(1, 5000);
            ensure((total += n) <= 5000);
            values(n, 1, 9);
        }
    } else if (format == "grid") {
        int n = header(1, 100);
        for (int row = 0; row < n; row++) {
            ensure((int)inf.readToken("[.#]+", "row").size() == n);
            inf.readEoln();
        }
    } else if (format == "rare-repeats") {
        vector<bool> seen(10000001);
        for (int n = header(1, 130000); n > 0; n--) {
            int v = inf.readInt(0, 10000000, "v");
            inf.readEoln();
            ensure(!seen[v]);
            seen[v] = true;
        }
    } else if (format == "by-status") {
        if (header(1, 10) == 3) return 1;
    } else if (format == "impossible") {
        ensure(header(1, 10) > 10);
    }
    inf.readEof();
}
