package cocolib;

public final class WrongAnswerException extends Exception {
  public WrongAnswerException(String message) {
    super(message);
  }
}
