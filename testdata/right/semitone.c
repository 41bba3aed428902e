#include <stdio.h>

const char keys[] = "A.BC.D.EF.G.";
int moves[10000];

int main(void) {
    int n;
    scanf("%d", &n);
    for (int i = 0; i < n; i++) scanf("%d", &moves[i]);
    for (int first = 0; first < 12; first++) {
        int key = first;
        for (int i = 0; i < n && keys[key] != '.'; i++) key = (key + moves[i] + 24) % 12;
        if (keys[key] != '.') printf("%c %c\n", keys[first], keys[key]);
    }
    return 0;
}
