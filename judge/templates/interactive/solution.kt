fun say(line: String) {
    println(line)
    System.out.flush()
}

fun read() = readLine()!!.trim().toLong()

fun ask(question: Long): Long {
    say("? $question")
    return read()
}

fun main() = say("! " + ask(read()))
