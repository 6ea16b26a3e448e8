using System;

class Solution {
    // Console flushes after each write, and a StreamWriter of your own does not.
    static long Ask(long question) {
        Console.WriteLine("? " + question);
        return long.Parse(Console.ReadLine());
    }

    static void Main() {
        long n = long.Parse(Console.ReadLine());
        Console.WriteLine("! " + Ask(n));
    }
}
