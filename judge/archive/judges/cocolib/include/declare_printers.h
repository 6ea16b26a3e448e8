// saving_the_jelly prints a pair that holds a vector before it declares how. Build it with -include.
#pragma once

#include <ostream>
#include <utility>
#include <vector>

template <typename T, typename U>
std::ostream& operator<<(std::ostream& out, const std::pair<T, U>& pair);

template <typename T>
std::ostream& operator<<(std::ostream& out, const std::vector<T>& items);
