fun readNumbers() = readLine()!!.trim().split(" ").map { it.toLong() }

fun solve() {
    val (a, b) = readNumbers()
    println(a + b)
}

fun main() {
    for (number in 1..readNumbers()[0]) {
        print("Case #$number: ")
        solve()
    }
}
