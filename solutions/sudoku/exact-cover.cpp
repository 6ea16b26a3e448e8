// expect: AC
// Knuth's Algorithm X, with counters in place of links. A choice is a digit in a cell; each of the 324
// demands (a cell, or a digit in a row, a column or a box) must be met by exactly one choice.
#include <array>
#include <iostream>
#include <string>
#include <vector>

std::array<int, 4> demands_of[729];
std::vector<int> choices_for[324];

struct Search {
  std::vector<int> blocked = std::vector<int>(729), left = std::vector<int>(324, 9);
  std::string grid, solution;
  int found = 0;

  // Makes a choice (step 1) or takes it back (step -1). A demand that is met counts as far from urgent.
  void choose(int choice, int step) {
    for (int demand : demands_of[choice]) {
      left[demand] += 100 * step;
      for (int rival : choices_for[demand]) {
        bool was_free = blocked[rival] == 0;
        blocked[rival] += step;
        if (was_free || blocked[rival] == 0)
          for (int other : demands_of[rival]) left[other] -= step;
      }
    }
  }

  void run() {
    int urgent = 0;
    for (int demand = 1; demand < 324 && left[urgent] > 1; demand++)
      if (left[demand] < left[urgent]) urgent = demand;
    if (left[urgent] >= 100) {
      found++;
      solution = grid;
      return;
    }
    for (int choice : choices_for[urgent]) {
      if (blocked[choice] || found > 1) continue;
      grid[choice / 9] = char('1' + choice % 9);
      choose(choice, 1);
      run();
      choose(choice, -1);
    }
  }
};

std::string answer(const std::string& line) {
  Search search;
  search.grid = line;
  for (int cell = 0; cell < 81; cell++) {
    if (line[cell] < '1') continue;
    int choice = 9 * cell + line[cell] - '1';
    if (search.blocked[choice]) return "IMPOSSIBLE";
    search.choose(choice, 1);
  }
  search.run();
  return search.found == 0 ? "IMPOSSIBLE" : search.found == 1 ? search.solution : "AMBIGUOUS";
}

int main() {
  for (int choice = 0; choice < 729; choice++) {
    int cell = choice / 9, digit = choice % 9, row = cell / 9, column = cell % 9;
    int box = row / 3 * 3 + column / 3;
    demands_of[choice] = {cell, 81 + 9 * row + digit, 162 + 9 * column + digit, 243 + 9 * box + digit};
    for (int demand : demands_of[choice]) choices_for[demand].push_back(choice);
  }
  int cases;
  std::cin >> cases;
  for (int number = 1; number <= cases; number++) {
    std::string line;
    std::cin >> line;
    std::cout << "Case #" << number << ": " << answer(line) << '\n';
  }
}
