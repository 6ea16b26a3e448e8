#include <bits/stdc++.h>
using namespace std;

// endl flushes, and "\n" does not.
long long ask(long long question) {
    cout << "? " << question << endl;
    long long reply;
    cin >> reply;
    return reply;
}

int main() {
    long long n;
    cin >> n;
    long long answer = ask(n);
    cout << "! " << answer << endl;
}
