// Command peers measures attrwire beside other Go protobuf libraries. It
// generates their code into gen/, then runs ./compare with its arguments:
//
//	go run -C bench/peers . [flags] [files]   # -h lists the flags
//	go run -C bench/peers . generate          # only generate
package main

import (
	"log"
	"os"
	"os/exec"
	"slices"
)

func main() {
	log.SetFlags(0)
	if err := generate(); err != nil {
		log.Fatal(err)
	}
	if slices.Equal(os.Args[1:], []string{"generate"}) {
		return
	}
	// The comparison imports gen/, so it cannot be part of this program.
	compare := exec.Command("go", append([]string{"run", "./compare"}, os.Args[1:]...)...)
	compare.Stdout, compare.Stderr = os.Stdout, os.Stderr
	if err := compare.Run(); err != nil {
		log.Fatal(err)
	}
}
