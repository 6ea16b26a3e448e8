package cocolib.constraints;

import java.util.function.Predicate;

public final class StringConstraint {
  public final String description;
  public final Predicate<String> holds;

  private StringConstraint(String description, Predicate<String> holds) {
    this.description = description;
    this.holds = holds;
  }

  public static StringConstraint alphabet(String letters) {
    return new StringConstraint(
        "only the characters " + letters, text -> text.chars().allMatch(letter -> letters.indexOf(letter) >= 0));
  }

  public static StringConstraint length(int length) {
    return new StringConstraint("length " + length, text -> text.length() == length);
  }
}
