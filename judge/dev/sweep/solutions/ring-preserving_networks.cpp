// Spend the spare links on a clique at the start of the ring. After the renaming, the rest of the ring is
// a chain of computers with two links each, and the clique can be crossed in any order.
#include <algorithm>
#include <deque>
#include <iostream>
#include <numeric>
#include <set>
#include <vector>

using Network = std::vector<std::set<int>>;

void design(int size, int links) {
  for (int a = 1; a <= size; a++) std::cout << a << ' ' << a % size + 1 << '\n';
  int spare = links - size;
  for (int b = 3; spare > 0; b++) {
    for (int a = b == size ? 2 : 1; a < b - 1 && spare > 0; a++, spare--) std::cout << a << ' ' << b << '\n';
  }
  std::cout.flush();
}

// A ring if `start` lies on the chain, or has the fewest links where there is no chain.
std::deque<int> tour_from(int start, const Network& network) {
  std::set<int> left;
  for (int node = 0; node < int(network.size()); node++) left.insert(node);
  std::deque<int> tour{start};
  left.erase(start);
  const auto extend = [&] {
    for (const int next : network[tour.back()]) {
      if (!left.erase(next)) continue;
      tour.push_back(next);
      return true;
    }
    return false;
  };
  for (int side = 0; side < 2; side++) {
    while (network[tour.back()].size() == 2 && extend()) {}
    std::reverse(tour.begin(), tour.end());
  }
  // The end with fewer links chooses its way into the clique first.
  if (network[tour.back()].size() > network[tour.front()].size()) std::reverse(tour.begin(), tour.end());
  extend();
  std::reverse(tour.begin(), tour.end());
  extend();
  tour.insert(tour.end(), left.begin(), left.end());
  return tour;
}

bool is_ring(const std::deque<int>& tour, const Network& network) {
  for (size_t index = 0; index < tour.size(); index++) {
    if (!network[tour[index]].count(tour[(index + 1) % tour.size()])) return false;
  }
  return true;
}

int main() {
  std::ios::sync_with_stdio(false);
  int cases, size, links;
  for (std::cin >> cases; cases > 0 && std::cin >> size >> links; cases--) {
    design(size, links);
    Network network(size);
    for (int a, b; links > 0 && std::cin >> a >> b; links--) {
      network[a - 1].insert(b - 1);
      network[b - 1].insert(a - 1);
    }
    std::vector<int> starts(size);
    std::iota(starts.begin(), starts.end(), 0);
    std::sort(starts.begin(), starts.end(), [&](int a, int b) { return network[a].size() < network[b].size(); });
    std::deque<int> tour;
    for (const int start : starts) {
      tour = tour_from(start, network);
      if (is_ring(tour, network)) break;
    }
    for (const int node : tour) std::cout << node + 1 << ' ';
    std::cout << std::endl;
  }
}
