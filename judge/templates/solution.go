package main

import (
	"bufio"
	"fmt"
	"os"
)

var in = bufio.NewReader(os.Stdin)
var out = bufio.NewWriter(os.Stdout)

func solve() {
	var a, b int64
	fmt.Fscan(in, &a, &b)
	fmt.Fprintln(out, a+b)
}

func main() {
	defer out.Flush()
	var cases int
	fmt.Fscan(in, &cases)
	for number := 1; number <= cases; number++ {
		fmt.Fprintf(out, "Case #%d: ", number)
		solve()
	}
}
