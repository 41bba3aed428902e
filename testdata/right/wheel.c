#include <stdio.h>
#include <string.h>

char cells[26];
int used[26];

int main(void) {
    int n, k, arrow = 0, ok = 1;
    scanf("%d %d", &n, &k);
    memset(cells, '?', n);
    for (int i = 0; i < k; i++) {
        int s;
        char c;
        scanf("%d %c", &s, &c);
        arrow = ((arrow - s) % n + n) % n;
        if (cells[arrow] == c) continue;
        if (cells[arrow] != '?' || used[c - 'A']) ok = 0;
        cells[arrow] = c;
        used[c - 'A'] = 1;
    }
    if (!ok) putchar('!');
    for (int i = 0; ok && i < n; i++) putchar(cells[(arrow + i) % n]);
    putchar('\n');
    return 0;
}
