package jamjudge;

import java.util.Random;

/** The JVM cannot be given a seed, so the build has a kata's tests draw from this. */
public final class Seeded {
  public static final Random RANDOM = new Random(Long.parseLong(System.getenv("JUDGE_SEED")));
}
