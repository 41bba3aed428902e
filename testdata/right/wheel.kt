import kotlin.system.exitProcess

var arrow = 0

fun main() {
    val (n, k) = readLine()!!.split(" ").map { it.toInt() }
    val cells = CharArray(n) { '?' }
    repeat(k) {
        val (s, c) = readLine()!!.split(" ")
        arrow = ((arrow - s.toInt()) % n + n) % n
        if (cells[arrow] != c[0] && (cells[arrow] != '?' || c[0] in cells)) {
            println("!")
            exitProcess(0)
        }
        cells[arrow] = c[0]
    }
    println((0 until n).map { cells[(arrow + it) % n] }.joinToString(""))
}
