package main

import (
	"bytes"
	"fmt"
)

func main() {
	var n, k, arrow int
	fmt.Scan(&n, &k)
	cells, ok := bytes.Repeat([]byte("?"), n), true
	for i := 0; i < k; i++ {
		var s int
		var c string
		fmt.Scan(&s, &c)
		arrow = ((arrow-s)%n + n) % n
		if cells[arrow] == c[0] {
			continue
		}
		if cells[arrow] != '?' || bytes.IndexByte(cells, c[0]) >= 0 {
			ok = false
		}
		cells[arrow] = c[0]
	}
	if ok {
		fmt.Println(string(cells[arrow:]) + string(cells[:arrow]))
	} else {
		fmt.Println("!")
	}
}
