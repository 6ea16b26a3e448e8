#pragma once

#include <fstream>

#include "../reader.h"

namespace cocolib {

// A checker called as `checker INPUT ATTEMPT ANSWER`. It exits 0 to accept, 1 to reject and 2 when it fails.
template <typename Input, typename Output>
class StreamingCustomJudge {
 public:
  virtual ~StreamingCustomJudge() = default;

  int Run(int argc, char** argv) {
    try {
      if (argc != 4) throw JudgeErrorException("Expected the arguments INPUT ATTEMPT ANSWER.");
      std::ifstream input(argv[1]), attempt(argv[2]), answer(argv[3]);
      if (!input || !attempt || !answer) throw JudgeErrorException("Cannot open one of the three files.");
      JudgeAllCases(LenientReader(input), LenientReader(attempt), LenientReader(answer));
      return 0;
    } catch (const WrongAnswerException& rejection) {
      std::cerr << where_ << rejection.message() << "\n";
      return 1;
    } catch (const JudgeErrorException& failure) {
      std::cerr << "JUDGE_ERROR! " << where_ << failure.message() << "\n";
      return 2;
    }
  }

 protected:
  virtual Input ReadCaseInput(LenientReader& reader) = 0;
  virtual Output ReadCaseOutput(const Input& input, LenientReader& reader) = 0;
  virtual void VerifyCaseOutput(const Input& input, const Output& output) = 0;
  virtual void JudgeCase(const Input& input, const Output& answer, const Output& attempt) = 0;

  template <typename... Parts>
  static void Assert(bool condition, const Parts&... parts) {
    if (!condition) throw WrongAnswerException(parts...);
  }

 private:
  // A fault in the problem's own files is not the solution's.
  template <typename Step>
  static auto Trusted(const char* file, Step step) {
    try {
      return step();
    } catch (const WrongAnswerException& fault) {
      throw JudgeErrorException("Bad ", file, " file: ", fault.message());
    }
  }

  Output ReadVerified(int number, const Input& input, LenientReader& reader) {
    reader.StartLine();
    Assert(Str.Read(reader) == "case" && reader.Next() == Join("#", number, ":"),
           "The case does not begin with \"Case #", number, ":\".");
    Output output = ReadCaseOutput(input, reader);
    VerifyCaseOutput(input, output);
    return output;
  }

  void JudgeAllCases(LenientReader inputs, LenientReader attempts, LenientReader answers) {
    const int count = Trusted("input", [&] { return inputs.ReadL(Int); });
    for (int number = 1; number <= count; ++number) {
      where_ = Join("Case #", number, ": ");
      const Input input = Trusted("input", [&] { return ReadCaseInput(inputs); });
      const Output answer = Trusted("answer", [&] { return ReadVerified(number, input, answers); });
      JudgeCase(input, answer, ReadVerified(number, input, attempts));
    }
    where_.clear();
    attempts.AssertEof();
  }

  std::string where_;
};

}  // namespace cocolib

#define COCOLIB_MULTIPLE_CASES_MAIN(Judge) \
  int main(int argc, char** argv) { return Judge().Run(argc, argv); }
