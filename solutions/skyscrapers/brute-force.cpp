// expect: sample=AC small=AC large=TLE
// Tries every order of the heights for each row in turn, and checks the columns as far as they are built.
#include <algorithm>
#include <iostream>
#include <numeric>
#include <sstream>
#include <string>
#include <vector>
using namespace std;
using Row = vector<int>;

int n;
vector<int> clues;
vector<vector<Row>> orders;
vector<Row> grid;
vector<vector<Row>> found;

template <class Iterator> int seen(Iterator begin, Iterator end) {
  int count = 0, tallest = 0;
  for (; begin != end; ++begin)
    if (*begin > tallest) tallest = *begin, count++;
  return count;
}

bool fits(const Row& line, int front, int back) {
  return (!front || seen(line.begin(), line.end()) == front) && (!back || seen(line.rbegin(), line.rend()) == back);
}

// For each column, the beginnings of the orders that fit its clues, read as numbers in base 10.
vector<vector<int>> beginnings;

void fill_row(int row, const Row& above) {
  if (row == n) return found.push_back(grid);
  bool taken[9][10] = {};
  for (int earlier = 0; earlier < row; earlier++)
    for (int col = 0; col < n; col++) taken[col][grid[earlier][col]] = true;
  Row columns(n);
  for (const Row& order : orders[row]) {
    int col = 0;
    while (col < n && !taken[col][order[col]]) col++;
    if (col < n) continue;
    for (col = 0; col < n; col++) {
      columns[col] = above[col] * 10 + order[col];
      if (!binary_search(beginnings[col].begin(), beginnings[col].end(), columns[col])) break;
    }
    if (col < n) continue;
    grid[row] = order;
    fill_row(row + 1, columns);
    if (found.size() > 1) return;
  }
}

int main() {
  int cases;
  cin >> cases;
  for (int number = 1; number <= cases; number++) {
    string text;
    getline(cin >> ws, text);
    istringstream words(text);
    clues.clear();
    for (int clue; words >> clue;) clues.push_back(clue);
    n = clues.size() / 4;
    orders.assign(n, {});
    beginnings.assign(n, {});
    Row order(n);
    iota(order.begin(), order.end(), 1);
    do {
      for (int i = 0; i < n; i++) {
        if (fits(order, clues[4 * n - 1 - i], clues[n + i])) orders[i].push_back(order);
        if (!fits(order, clues[i], clues[3 * n - 1 - i])) continue;
        int beginning = 0;
        for (int height : order) beginnings[i].push_back(beginning = beginning * 10 + height);
      }
    } while (next_permutation(order.begin(), order.end()));
    for (auto& column : beginnings) {
      sort(column.begin(), column.end());
      column.erase(unique(column.begin(), column.end()), column.end());
    }
    grid.assign(n, {});
    found.clear();
    fill_row(0, Row(n));

    cout << "Case #" << number << ":" << (found.empty() ? " IMPOSSIBLE" : found.size() > 1 ? " AMBIGUOUS" : "") << endl;
    if (found.size() != 1) continue;
    for (const Row& row : found[0])
      for (int col = 0; col < n; col++) cout << row[col] << (col + 1 < n ? ' ' : '\n');
  }
}
