#pragma once

#include "base.h"

namespace cocolib {

class Exception {
 public:
  template <typename... Parts>
  explicit Exception(const Parts&... parts) : message_(Join(parts...)) {}

  const std::string& message() const { return message_; }
  void set_message(const std::string& message) { message_ = message; }

 private:
  std::string message_;
};

struct WrongAnswerException : Exception {
  using Exception::Exception;
};

struct JudgeErrorException : Exception {
  using Exception::Exception;
};

using IncorrectInteractiveJudgeCallException = JudgeErrorException;

}  // namespace cocolib
