import java.util.Scanner;

public class Solution {
    static final Scanner in = new Scanner(System.in);

    static void say(String line) {
        System.out.println(line);
        System.out.flush();
    }

    static long ask(long question) {
        say("? " + question);
        return in.nextLong();
    }

    public static void main(String[] args) {
        say("! " + ask(in.nextLong()));
    }
}
