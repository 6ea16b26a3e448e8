// expect: AC
// Holds each possible side as a bitmask, finds every cycle of them from every corner in both directions, and
// keeps the smallest walk of each. Shares no code with the reference, so it confirms the large set's answers.
#include <algorithm>
#include <cstdint>
#include <iostream>
#include <set>
#include <vector>
using namespace std;
using Mask = uint64_t;

long long total;
int sides, dim, count_;
vector<long long> cards;
vector<vector<Mask>> sides_with;  // by card
vector<int> corners;
vector<Mask> inners;
set<vector<long long>> layouts;

void list_sides(int from, int left, long long sum, Mask chosen) {
  if (left == 0 && sum == total)
    for (int card = 0; card < count_; card++)
      if (chosen >> card & 1) sides_with[card].push_back(chosen);
  for (int card = from; left > 0 && card < count_; card++)
    list_sides(card + 1, left - 1, sum + cards[card], chosen | Mask(1) << card);
}

void record() {
  vector<long long> best;
  for (int first = 0; first < sides; first++)
    for (bool forward : {true, false}) {
      vector<long long> walk;
      for (int i = 0; i < sides; i++) {
        int corner = (forward ? first + i : first - i + sides) % sides;
        walk.push_back(cards[corners[corner]]);
        for (int card = 0; card < count_; card++)
          if (inners[forward ? corner : (corner + sides - 1) % sides] >> card & 1) walk.push_back(cards[card]);
      }
      if (best.empty() || walk < best) best = walk;
    }
  layouts.insert(best);
}

void join(int side, Mask used) {
  Mask here = Mask(1) << corners[side], start = Mask(1) << corners[0];
  for (Mask mask : sides_with[corners[side]]) {
    if (side == sides - 1) {
      inners[side] = mask & ~used;
      if ((mask & used) == (here | start)) record();
    } else if ((mask & used) == here) {
      for (Mask rest = mask ^ here; rest; rest &= rest - 1) {
        corners[side + 1] = __builtin_ctzll(rest);
        inners[side] = mask ^ here ^ (rest & -rest);
        join(side + 1, used | mask);
      }
    }
  }
}

int main() {
  int cases;
  cin >> cases;
  for (int number = 1; number <= cases; number++) {
    cin >> total >> sides >> dim >> count_;
    cards.resize(count_);
    for (auto& card : cards) cin >> card;
    sort(cards.begin(), cards.end());
    sides_with.assign(count_, {});
    list_sides(0, dim, 0, 0);
    corners.assign(sides, 0);
    inners.assign(sides, 0);
    layouts.clear();
    for (corners[0] = 0; corners[0] < count_; corners[0]++) join(0, Mask(1) << corners[0]);
    cout << "Case #" << number << ": " << layouts.size() << '\n';
    for (const auto& walk : layouts)
      for (size_t i = 0; i < walk.size(); i++) cout << walk[i] << (i + 1 < walk.size() ? ' ' : '\n');
  }
}
