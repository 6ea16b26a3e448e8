package main

import (
	"bufio"
	"fmt"
	"os"
)

var in = bufio.NewReader(os.Stdin)

// fmt.Println writes at once, and a bufio.Writer needs a Flush.
func ask(question int64) (reply int64) {
	fmt.Println("?", question)
	fmt.Fscan(in, &reply)
	return
}

func main() {
	var n int64
	fmt.Fscan(in, &n)
	fmt.Println("!", ask(n))
}
