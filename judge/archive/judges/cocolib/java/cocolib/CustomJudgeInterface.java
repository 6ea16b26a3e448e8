package cocolib;

import java.io.IOException;

/** A checker called with INPUT ATTEMPT ANSWER. It exits 0 to accept, 1 to reject and 2 when it fails. */
public interface CustomJudgeInterface<Input, Output> {
  Input readCaseInput(Reader reader) throws IOException;

  void judgeCase(Input input, Output answer, Output attempt) throws WrongAnswerException, JudgeErrorException;

  /** A checker overrides either this method or the two that it calls. */
  default Output readAndVerifyCaseOutput(Input input, Reader reader) throws IOException, WrongAnswerException {
    Output output = readCaseOutput(input, reader);
    verifyCaseOutput(input, output);
    return output;
  }

  default Output readCaseOutput(Input input, Reader reader) throws IOException, WrongAnswerException {
    throw new UnsupportedOperationException("readCaseOutput");
  }

  default void verifyCaseOutput(Input input, Output output) throws WrongAnswerException {
    throw new UnsupportedOperationException("verifyCaseOutput");
  }

  static void wrongAnswer(String format, Object... values) throws WrongAnswerException {
    throw new WrongAnswerException(String.format(format, values));
  }

  static void judgeError(String format, Object... values) throws JudgeErrorException {
    throw new JudgeErrorException(String.format(format, values));
  }

  default void runCustomJudgeMultipleCases(String[] args) {
    try {
      judgeAllCases(new Reader(args[0]), new Reader(args[1]), new Reader(args[2]));
    } catch (WrongAnswerException rejection) {
      System.err.println(rejection.getMessage());
      System.exit(1);
    } catch (Throwable failure) {
      // Left uncaught, it would exit 1 like a rejection.
      System.err.println("JUDGE_ERROR! " + (failure instanceof JudgeErrorException ? failure.getMessage() : failure));
      System.exit(2);
    }
  }

  private Output readCase(int number, Input input, Reader reader) throws WrongAnswerException {
    try {
      if (!reader.readString().equalsIgnoreCase("Case") || !reader.readString().equals("#" + number + ":")) {
        wrongAnswer("The case does not begin with \"Case #%d:\".", number);
      }
      return readAndVerifyCaseOutput(input, reader);
    } catch (IOException badContent) {
      throw new WrongAnswerException(badContent.getMessage());
    }
  }

  private void judgeAllCases(Reader inputs, Reader attempts, Reader answers)
      throws IOException, WrongAnswerException, JudgeErrorException {
    int count = inputs.readInt();
    for (int number = 1; number <= count; number++) {
      Input input = readCaseInput(inputs);
      Output answer;
      try {
        answer = readCase(number, input, answers);
      } catch (WrongAnswerException fault) {
        throw new JudgeErrorException("Case #" + number + ": Bad answer file: " + fault.getMessage());
      }
      try {
        judgeCase(input, answer, readCase(number, input, attempts));
      } catch (WrongAnswerException rejection) {
        wrongAnswer("Case #%d: %s", number, rejection.getMessage());
      }
    }
    if (attempts.hasMore()) wrongAnswer("Additional output after the last case.");
  }
}
