// expect: sample=AC small=AC large=TLE
// Lays the cards down one by one in every order, checks each finished side, and removes duplicates afterwards.
#include <algorithm>
#include <iostream>
#include <set>
#include <vector>
using namespace std;

long long total;
int sides, dim;
vector<long long> cards;
set<vector<long long>> layouts;

void record() {
  int step = dim - 1, length = sides * step;
  vector<long long> best;
  for (int corner = 0; corner < length; corner += step)
    for (int direction : {1, length - 1}) {
      vector<long long> walk;
      for (int i = 0; i < length; i++) walk.push_back(cards[(corner + i * direction) % length]);
      for (int i = 0; i < length; i += step) sort(walk.begin() + i + 1, walk.begin() + i + step);
      if (best.empty() || walk < best) best = walk;
    }
  layouts.insert(best);
}

// The first `laid` cards are on the table, and `sum` is that of the side being laid.
void lay(int laid, long long sum) {
  if (laid == sides * (dim - 1)) {
    if (sum + cards[0] == total) record();
    return;
  }
  for (size_t next = laid; next < cards.size(); next++) {
    swap(cards[laid], cards[next]);
    if (laid == 0 || laid % (dim - 1) != 0) lay(laid + 1, sum + cards[laid]);
    else if (sum + cards[laid] == total) lay(laid + 1, cards[laid]);
    swap(cards[laid], cards[next]);
  }
}

int main() {
  int cases;
  cin >> cases;
  for (int number = 1; number <= cases; number++) {
    int count;
    cin >> total >> sides >> dim >> count;
    cards.resize(count);
    for (auto& card : cards) cin >> card;
    layouts.clear();
    lay(0, 0);
    cout << "Case #" << number << ": " << layouts.size() << endl;
    for (const auto& walk : layouts)
      for (size_t i = 0; i < walk.size(); i++) cout << walk[i] << (i + 1 < walk.size() ? ' ' : '\n');
  }
}
