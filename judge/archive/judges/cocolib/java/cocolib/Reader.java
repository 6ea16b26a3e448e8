package cocolib;

import cocolib.constraints.StringConstraint;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Paths;
import java.util.StringTokenizer;

/** Reads a file's tokens. Only the constructor touches the disk: any later IOException means bad content. */
public final class Reader {
  private final StringTokenizer tokens;

  Reader(String path) throws IOException {
    byte[] content = Files.readAllBytes(Paths.get(path));
    tokens = new StringTokenizer(new String(content, StandardCharsets.ISO_8859_1), " \t\r\n");
  }

  boolean hasMore() {
    return tokens.hasMoreTokens();
  }

  public String readString() throws IOException {
    if (!hasMore()) throw new IOException("The output ends too early.");
    return tokens.nextToken();
  }

  public String readString(String name, StringConstraint... constraints) throws IOException {
    String token = readString();
    for (StringConstraint constraint : constraints) {
      if (!constraint.holds.test(token)) throw mismatch("a " + name + " with " + constraint.description, token);
    }
    return token;
  }

  /** Returns the index of the option that comes next, in any letter case. */
  public int readStringOneOf(String name, String[] options) throws IOException {
    String token = readString();
    for (int index = 0; index < options.length; index++) {
      if (options[index].equalsIgnoreCase(token)) return index;
    }
    throw mismatch(String.join(" or ", options), token);
  }

  public long readLong() throws IOException {
    String token = readString();
    try {
      return Long.parseLong(token);
    } catch (NumberFormatException notANumber) {
      throw mismatch("an integer", token);
    }
  }

  public int readInt() throws IOException {
    long value = readLong();
    if (value != (int) value) throw mismatch("a 32-bit integer", Long.toString(value));
    return (int) value;
  }

  public int[] readIntArray(int size) throws IOException {
    int[] values = new int[size];
    for (int index = 0; index < size; index++) values[index] = readInt();
    return values;
  }

  private static IOException mismatch(String expected, String token) {
    String shown = token.substring(0, Math.min(40, token.length())).replaceAll("[^ -~]", "?");
    return new IOException("Expected " + expected + ", got " + shown + ".");
  }
}
