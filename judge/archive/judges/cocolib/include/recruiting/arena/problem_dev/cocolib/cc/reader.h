#pragma once

#include <cctype>
#include <charconv>
#include <climits>
#include <iostream>
#include <tuple>
#include <vector>

#include "tokenizer.h"

namespace cocolib {

// A field says how to read one value: Int, Int("name", low, high), Str, CaseSensitiveStr or List(field, n).
struct IntField {
  const char* name;
  int low, high;

  IntField operator()(const char* name, int low, int high) const { return {name, low, high}; }

  int Read(Tokenizer& tokens) const {
    const std::string token = tokens.Next();
    const char* end = token.data() + token.size();
    int value = 0;
    const auto [stop, error] = std::from_chars(token.data(), end, value);
    if (error != std::errc() || stop != end || value < low || value > high) {
      throw WrongAnswerException("Expected ", name, " from ", low, " to ", high, ", got ", token.substr(0, 40), ".");
    }
    return value;
  }
};

struct StrField {
  bool keeps_case;

  std::string Read(Tokenizer& tokens) const {
    std::string token = tokens.Next();
    if (keeps_case) return token;
    for (char& letter : token) letter = std::tolower(letter);
    return token;
  }
};

template <typename Field>
struct List {
  Field field;
  size_t size;

  List(Field field, size_t size) : field(field), size(size) {}

  auto Read(Tokenizer& tokens) const {
    std::vector<decltype(field.Read(tokens))> values;
    while (values.size() < size) values.push_back(field.Read(tokens));
    return values;
  }
};

// ring-preserving_networks imports this name and never uses it.
struct Set;

inline constexpr IntField Int{"an integer", INT_MIN, INT_MAX};
inline constexpr StrField Str{false};
inline constexpr StrField CaseSensitiveStr{true};

class LenientReader : public Tokenizer {
 public:
  using Tokenizer::Tokenizer;

  // Reads the rest of a line: one field gives its value, several give a tuple.
  template <typename... Fields>
  auto ReadL(const Fields&... fields) {
    StartLine();
    // Braces fix the order of evaluation.
    std::tuple<decltype(fields.Read(*this))...> values{fields.Read(*this)...};
    EndLine();
    if constexpr (sizeof...(fields) == 1) {
      return std::get<0>(std::move(values));
    } else {
      return values;
    }
  }
};

template <typename Reader>
struct FromStdin : Reader {
  FromStdin() : Reader(std::cin) {}
};

template <typename Reader>
struct FromString : private std::istringstream, Reader {
  explicit FromString(const std::string& text)
      : std::istringstream(text), Reader(static_cast<std::istringstream&>(*this)) {}
};

}  // namespace cocolib
