// expect: AC
// Keeps, for each row and column, the list of orders that still fit, and strikes out those that clash with
// a crossing line. Shares no code and no method with the reference, so it confirms the large set's answers.
#include <algorithm>
#include <array>
#include <iostream>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>
using namespace std;

// Bit 9 * place + height says that the height stands, or may stand, at that place of a line.
using Bits = unsigned __int128;
using Orders = vector<Bits>;
using Allowed = array<Bits, 18>;

int n;
Orders by_clues[10][10][10];  // by size, front clue and back clue; 0 is no clue
vector<Allowed> found;

Bits bit(int place, int height) { return Bits(1) << (9 * place + height); }

void list_orders() {
  vector<int> order(n);
  iota(order.begin(), order.end(), 0);
  do {
    int front = 0, back = 0;
    Bits bits = 0;
    for (int i = 0, from_front = -1, from_back = -1; i < n; i++) {
      bits |= bit(i, order[i]);
      if (order[i] > from_front) from_front = order[i], front++;
      if (order[n - 1 - i] > from_back) from_back = order[n - 1 - i], back++;
    }
    for (int a : {0, front})
      for (int b : {0, back}) by_clues[n][a][b].push_back(bits);
  } while (next_permutation(order.begin(), order.end()));
}

void search(Allowed allowed, array<const Orders*, 18> orders, int stale) {
  array<Orders, 18> kept;
  while (stale) {
    int line = -1;
    for (int other = 0; other < 2 * n; other++)
      if (stale >> other & 1 && (line < 0 || orders[other]->size() < orders[line]->size())) line = other;
    stale ^= 1 << line;
    Orders fitting;
    Bits used = 0, banned = ~allowed[line];
    for (Bits order : *orders[line])
      if (!(order & banned)) fitting.push_back(order), used |= order;
    if (fitting.empty()) return;
    kept[line] = std::move(fitting);
    orders[line] = &kept[line];
    for (int place = 0; place < n; place++)
      for (int height = 0; height < n; height++) {
        if (!(allowed[line] & ~used & bit(place, height))) continue;
        int crossing = line < n ? n + place : place;
        allowed[crossing] &= ~bit(line % n, height);
        stale |= 1 << crossing;
      }
    allowed[line] = used;
  }
  for (int height = n - 1; height >= 0; height--) {
    int line = -1;
    vector<int> fewest;
    for (int other = 0; other < 2 * n; other++) {
      vector<int> places;
      for (int place = 0; place < n; place++)
        if (allowed[other] & bit(place, height)) places.push_back(place);
      if (places.size() > 1 && (line < 0 || places.size() < fewest.size())) line = other, fewest = places;
    }
    if (line < 0) continue;
    for (int place : fewest) {
      Allowed guess = allowed;
      int crossing = line < n ? n + place : place;
      for (int other = 0; other < n; other++)
        if (other != height) guess[line] &= ~bit(place, other), guess[crossing] &= ~bit(line % n, other);
      if (found.size() < 2) search(guess, orders, 1 << line | 1 << crossing);
    }
    return;
  }
  found.push_back(allowed);
}

int main() {
  string text;
  getline(cin, text);
  for (int number = 1, cases = stoi(text); number <= cases && getline(cin, text); number++) {
    istringstream words(text);
    vector<int> clues;
    for (int clue; words >> clue;) clues.push_back(clue);
    n = clues.size() / 4;
    if (by_clues[n][0][0].empty()) list_orders();
    array<const Orders*, 18> orders{};
    for (int i = 0; i < n; i++) {
      orders[i] = &by_clues[n][clues[4 * n - 1 - i]][clues[n + i]];
      orders[n + i] = &by_clues[n][clues[i]][clues[3 * n - 1 - i]];
    }
    Allowed anything;
    anything.fill(~Bits(0));
    found.clear();
    search(anything, orders, (1 << 2 * n) - 1);

    cout << "Case #" << number << ":" << (found.empty() ? " IMPOSSIBLE" : found.size() > 1 ? " AMBIGUOUS" : "") << '\n';
    if (found.size() != 1) continue;
    for (int row = 0; row < n; row++)
      for (int col = 0; col < n; col++)
        for (int height = 0; height < n; height++)
          if (found[0][row] & bit(col, height)) cout << height + 1 << (col + 1 < n ? ' ' : '\n');
  }
}
