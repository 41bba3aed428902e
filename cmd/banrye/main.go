// Command banrye solves judge problems and finds the smallest input on which
// another solution is wrong.
package main

import (
	"os"

	"github.com/banrye/banrye/internal/app/cli"
)

func main() { os.Exit(cli.Run(os.Args[1:])) }
