// expect: AC
// Replays both walks into an ordered map, which then lists the rooms in reading order.
#include <iostream>
#include <map>
#include <string>
#include <utility>

// Clockwise from north.
const int BIT[] = {1, 8, 2, 4};
const int ROW_STEP[] = {-1, 0, 1, 0};
const int COL_STEP[] = {0, 1, 0, -1};

int main() {
  int cases;
  std::cin >> cases;
  for (int number = 1; number <= cases; number++) {
    std::map<std::pair<int, int>, int> rooms;
    int row = -1, col = 0, heading = 2;
    for (int trip = 0; trip < 2; trip++) {
      std::string walk;
      std::cin >> walk;
      for (size_t i = 0; i < walk.size(); i++) {
        if (walk[i] != 'W') {
          heading = (heading + (walk[i] == 'R' ? 1 : 3)) % 4;
          continue;
        }
        if (i > 0) rooms[{row, col}] |= BIT[heading];
        row += ROW_STEP[heading];
        col += COL_STEP[heading];
      }
      heading = (heading + 2) % 4;
    }
    std::cout << "Case #" << number << ":";
    int printing = -1;
    for (const auto& room : rooms) {
      if (room.first.first != printing) std::cout << '\n';
      printing = room.first.first;
      std::cout << "0123456789abcdef"[room.second];
    }
    std::cout << '\n';
  }
}
