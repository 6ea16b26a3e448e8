#pragma once

#include <fstream>

#include "../base.h"

namespace cocolib {

// A verdict, written as the result file that the archive's other judges write.
struct ExtendedJudgeOutput {
  enum Style { UNESCAPED };

  bool valid = false;
  std::string message;

  std::string AsTextProto(Style) const {
    return valid ? "status: VALID\n" : Join("status: INVALID\nstatus_message: '", message, "'\n");
  }

  void WriteToFile(const std::string& path) const { std::ofstream(path) << AsTextProto(UNESCAPED); }
};

inline ExtendedJudgeOutput Correct() { return {true, ""}; }

template <typename... Parts>
ExtendedJudgeOutput WrongAnswer(const Parts&... parts) {
  return {false, Join(parts...)};
}

}  // namespace cocolib
