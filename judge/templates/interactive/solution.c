#include <stdio.h>

static long long ask(long long question) {
    printf("? %lld\n", question);
    fflush(stdout);
    long long reply;
    return scanf("%lld", &reply) == 1 ? reply : -1;
}

int main(void) {
    long long n;
    if (scanf("%lld", &n) != 1) return 0;
    printf("! %lld\n", ask(n));
    fflush(stdout);
}
