// expect: AC
// Follows each of the piece's directions to the edge, then sorts the squares.
#include <algorithm>
#include <cstdlib>
#include <iostream>
#include <string>
#include <utility>
#include <vector>

bool moves(const std::string& piece, int across, int up) {
  if (piece == "knight") return across * up == 2;
  if (std::max(across, up) != 1) return false;
  return piece == "rook" ? across != up : piece == "bishop" ? across == up : true;
}

int main() {
  int cases;
  std::cin >> cases;
  for (int number = 1; number <= cases; number++) {
    int size, col, row;
    std::string piece;
    std::cin >> size >> piece >> col >> row;
    std::vector<std::pair<int, int>> squares;
    for (int across = -2; across <= 2; across++)
      for (int up = -2; up <= 2; up++) {
        if (!moves(piece, std::abs(across), std::abs(up))) continue;
        for (int c = col + across, r = row + up; c >= 1 && c <= size && r >= 1 && r <= size; c += across, r += up) {
          squares.emplace_back(c, r);
          if (piece == "knight" || piece == "king") break;
        }
      }
    std::sort(squares.begin(), squares.end());
    std::cout << "Case #" << number << ": " << squares.size();
    for (const auto& square : squares) std::cout << ' ' << square.first << ',' << square.second;
    std::cout << '\n';
  }
}
