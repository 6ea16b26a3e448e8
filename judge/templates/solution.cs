using System;
using System.IO;

class Solution {
    static readonly StreamWriter output = new StreamWriter(Console.OpenStandardOutput());

    static long[] ReadNumbers() {
        string[] tokens = Console.ReadLine().Split((char[])null, StringSplitOptions.RemoveEmptyEntries);
        return Array.ConvertAll(tokens, long.Parse);
    }

    static void Solve() {
        long[] numbers = ReadNumbers();
        output.WriteLine(numbers[0] + numbers[1]);
    }

    static void Main() {
        long cases = ReadNumbers()[0];
        for (int number = 1; number <= cases; number++) {
            output.Write("Case #" + number + ": ");
            Solve();
        }
        output.Flush();
    }
}
