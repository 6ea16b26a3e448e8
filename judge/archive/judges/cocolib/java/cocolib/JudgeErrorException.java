package cocolib;

public final class JudgeErrorException extends Exception {
  public JudgeErrorException(String message) {
    super(message);
  }
}
