import java.io.*;
import java.util.*;

class Solution {
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static final PrintWriter out = new PrintWriter(new BufferedOutputStream(System.out));
    static StringTokenizer tokens = new StringTokenizer("");

    static String readToken() throws IOException {
        while (!tokens.hasMoreTokens()) tokens = new StringTokenizer(in.readLine());
        return tokens.nextToken();
    }

    static void solve() throws IOException {
        long a = Long.parseLong(readToken());
        long b = Long.parseLong(readToken());
        out.println(a + b);
    }

    public static void main(String[] args) throws IOException {
        int cases = Integer.parseInt(readToken());
        for (int number = 1; number <= cases; number++) {
            out.print("Case #" + number + ": ");
            solve();
        }
        out.flush();
    }
}
