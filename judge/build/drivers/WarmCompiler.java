import java.io.*;
import java.nio.charset.StandardCharsets;
import java.util.Base64;
import java.util.concurrent.*;

/**
 * usage: java WarmCompiler.java javac|kotlinc. Each line of input is a compiler's arguments, in base 64 and parted
 * by NUL. The answer is a line with the exit code and, in base 64, the compiler's output. See warm-compilers.ts.
 */
public class WarmCompiler {
  static int compile(String compiler, String[] args, PrintStream output) throws Exception {
    if (compiler.equals("javac")) return javax.tools.ToolProvider.getSystemJavaCompiler().run(null, output, output, args);
    Class<?> kotlin = Class.forName("org.jetbrains.kotlin.cli.jvm.K2JVMCompiler");
    Object instance = kotlin.getConstructor().newInstance();
    Object exit = kotlin.getMethod("exec", PrintStream.class, String[].class).invoke(instance, output, args);
    return (Integer) exit.getClass().getMethod("getCode").invoke(exit);
  }

  public static void main(String[] args) throws Exception {
    PrintStream answers = System.out;
    System.setOut(System.err);
    ExecutorService worker = Executors.newSingleThreadExecutor();
    BufferedReader requests = new BufferedReader(new InputStreamReader(System.in));
    for (String line; (line = requests.readLine()) != null; ) {
      String[] words = new String(Base64.getDecoder().decode(line), StandardCharsets.UTF_8).split("\0");
      worker.execute(() -> {
        try {
          ByteArrayOutputStream output = new ByteArrayOutputStream();
          int code = compile(args[0], words, new PrintStream(output, true, "UTF-8"));
          answers.println(code + " " + Base64.getEncoder().encodeToString(output.toByteArray()));
        } catch (Throwable failure) {
          Runtime.getRuntime().halt(1);
        }
      });
    }
    // The judge is gone, so even a build under way ends here.
    Runtime.getRuntime().halt(0);
  }
}
