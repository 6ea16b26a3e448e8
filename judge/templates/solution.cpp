#include <algorithm>
#include <iostream>
#include <string>
#include <vector>
using namespace std;

void solve() {
    long long a, b;
    cin >> a >> b;
    cout << a + b << '\n';
}

int main() {
    ios::sync_with_stdio(false);
    cin.tie(nullptr);
    int cases = 0;
    cin >> cases;
    for (int number = 1; number <= cases; number++) {
        cout << "Case #" << number << ": ";
        solve();
    }
}
