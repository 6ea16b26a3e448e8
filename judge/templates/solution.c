#include <stdio.h>

static void solve(void) {
    long long a, b;
    if (scanf("%lld %lld", &a, &b) != 2) return;
    printf("%lld\n", a + b);
}

int main(void) {
    int cases;
    if (scanf("%d", &cases) != 1) return 1;
    for (int number = 1; number <= cases; number++) {
        printf("Case #%d: ", number);
        solve();
    }
    return 0;
}
