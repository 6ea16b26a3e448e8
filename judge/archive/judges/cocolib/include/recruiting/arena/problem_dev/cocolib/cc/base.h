#pragma once

#include <sstream>
#include <string>

namespace cocolib {

template <typename... Parts>
std::string Join(const Parts&... parts) {
  std::ostringstream text;
  (text << ... << parts);
  return text.str();
}

}  // namespace cocolib
