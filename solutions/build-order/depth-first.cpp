// expect: AC
// Builds what a part needs before the part itself. Its orders differ from the expected ones.
#include <cstdio>
#include <vector>

enum State { UNSEEN, OPEN, BUILT };

struct Project {
  std::vector<std::vector<int>> needs;
  std::vector<State> states;
  std::vector<int> order;

  bool build(int part) {
    if (states[part] != UNSEEN) return states[part] == BUILT;
    states[part] = OPEN;
    for (int needed : needs[part]) {
      if (!build(needed)) return false;
    }
    states[part] = BUILT;
    order.push_back(part);
    return true;
  }
};

int main() {
  int cases, parts, rules, before, after;
  if (scanf("%d", &cases) != 1) return 1;
  for (int number = 1; number <= cases && scanf("%d %d", &parts, &rules) == 2; number++) {
    Project project{std::vector<std::vector<int>>(parts + 1), std::vector<State>(parts + 1), {}};
    while (rules-- > 0 && scanf("%d %d", &before, &after) == 2) project.needs[after].push_back(before);
    bool possible = true;
    for (int part = 1; possible && part <= parts; part++) possible = project.build(part);
    printf("Case #%d:%s", number, possible ? "" : " IMPOSSIBLE");
    for (int at = 0; possible && at < parts; at++) printf(" %d", project.order[at]);
    puts("");
  }
}
