using System;
using System.IO;
using System.Reflection;
using System.Text;
using System.Threading.Tasks;

// usage: mono warm.exe MCS_EXE. It reads and answers as WarmCompiler.java does.
class WarmCompiler {
  static void Main(string[] args) {
    TextWriter answers = Console.Out;
    Console.SetOut(TextWriter.Null);
    Type entry = Assembly.LoadFrom(args[0]).GetType("Mono.CSharp.CompilerCallableEntryPoint");
    MethodInfo compile = entry.GetMethod("InvokeCompiler");
    Task last = Task.CompletedTask;
    for (string line; (line = Console.ReadLine()) != null; ) {
      string[] words = Encoding.UTF8.GetString(Convert.FromBase64String(line)).Split('\0');
      last = last.ContinueWith(_ => {
        try {
          var output = new StringWriter();
          bool isBuilt = (bool)compile.Invoke(null, new object[] { words, output });
          answers.WriteLine((isBuilt ? "0 " : "1 ") + Convert.ToBase64String(Encoding.UTF8.GetBytes(output.ToString())));
        } catch (Exception) {
          Environment.Exit(1);
        }
      });
    }
    // The judge is gone, so even a build under way ends here.
    Environment.Exit(0);
  }
}
