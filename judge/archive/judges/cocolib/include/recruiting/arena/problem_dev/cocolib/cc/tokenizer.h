#pragma once

#include <istream>

#include "exceptions.h"

namespace cocolib {

// Splits a stream into lines of tokens. It never reads ahead, so it can listen to a running solution.
class Tokenizer {
 public:
  explicit Tokenizer(std::istream& stream) : stream_(stream) {}

  // Moves to the next line that has a token, unless this one still has.
  void StartLine() {
    if (!SkipBlankLines()) throw WrongAnswerException("The output ends too early.");
  }

  std::string Next() {
    if (AtLineEnd()) throw WrongAnswerException("A line has too few tokens.");
    const size_t start = position_;
    position_ = line_.find_first_of(kSpaces, start);
    const std::string token = line_.substr(start, position_ - start);
    for (const unsigned char letter : token) {
      if (letter < ' ' || letter > '~') throw WrongAnswerException("Invalid or non-ASCII characters.");
    }
    return token;
  }

  void EndLine() {
    if (!AtLineEnd()) throw WrongAnswerException("A line has too many tokens.");
  }

  void AssertEof() {
    if (SkipBlankLines()) throw WrongAnswerException("Additional output after the last case.");
  }

 private:
  static constexpr const char* kSpaces = " \t\r";

  bool AtLineEnd() {
    position_ = line_.find_first_not_of(kSpaces, position_);
    return position_ == std::string::npos;
  }

  bool SkipBlankLines() {
    while (AtLineEnd()) {
      if (!std::getline(stream_, line_)) return false;
      position_ = 0;
    }
    return true;
  }

  std::istream& stream_;
  std::string line_;
  size_t position_ = 0;
};

}  // namespace cocolib
