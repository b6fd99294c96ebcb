// Command compare prints attrwire's ratio to each peer. It needs the code that
// the parent folder's command generates.
package main

import (
	"flag"
	"fmt"
	"log"
	"os"
	"regexp"
	"runtime"
	"runtime/pprof"
	"slices"
	"strings"
	"time"
)

var (
	rowsFlag    = flag.String("rows", "all", "comma-separated rows: "+strings.Join(rowNames(), ", "))
	setFlag     = flag.String("set", "", "the files: tuned or heldout, from $ATTRWIRE_CORPUS, or fixtures (default tuned if there is a corpus)")
	classFlag   = flag.String("class", "all", "comma-separated classes of input: structure, single, weights")
	filesFlag   = flag.String("files", "", "only the inputs whose names match this `regexp`")
	peersFlag   = flag.String("peers", "", "only the peers whose names match this `regexp`")
	timeFlag    = flag.Duration("time", 100*time.Millisecond, "length of one measurement")
	roundsFlag  = flag.Int("rounds", 5, "interleaved rounds; the median is printed")
	profileFlag = flag.String("cpuprofile", "", "write a CPU profile to this `file`; best with -peers none")
)

func main() {
	log.SetFlags(0)
	if len(os.Args) > 1 && os.Args[1] == probeCommand {
		runProbe(os.Args[2:])
		return
	}
	flag.Usage = func() {
		fmt.Fprintln(os.Stderr, "usage: go run -C bench/peers . [flags] [FILE...]\nFILEs replace the set, and have suffixes as in testdata/README.md.")
		flag.PrintDefaults()
	}
	flag.Parse()
	if *roundsFlag < 1 {
		log.Fatal("-rounds must be at least 1")
	}
	chosenRows := choose("rows", *rowsFlag, rowNames())
	peerPattern := must(regexp.Compile(*peersFlag))
	sources := chooseSources()
	if *profileFlag != "" {
		check(pprof.StartCPUProfile(must(os.Create(*profileFlag))))
		defer pprof.StopCPUProfile()
	}

	fmt.Printf("%s %s/%s, %d cores; median of %d interleaved rounds of %v\n",
		runtime.Version(), runtime.GOOS, runtime.GOARCH, runtime.NumCPU(), *roundsFlag, *timeFlag)
	fmt.Println("Beside each peer's figure: how many times better attrwire is, with ! if short of the target.")
	for _, r := range rows() {
		if slices.Contains(chosenRows, r.name) {
			r.peers = slices.DeleteFunc(r.peers, func(p peer) bool { return !peerPattern.MatchString(p.name) })
			r.report(sources)
		}
	}
	if slices.Contains(chosenRows, sizeRow) {
		reportSizes()
	}
}

func rowNames() []string {
	var names []string
	for _, r := range rows() {
		names = append(names, r.name)
	}
	return append(names, sizeRow)
}

// choose splits the value of a flag that lists some of known, or "all".
func choose(flagName, value string, known []string) []string {
	if value == "all" {
		return known
	}
	chosen := strings.Split(value, ",")
	for _, name := range chosen {
		if !slices.Contains(known, name) {
			log.Fatalf("-%s: %q is not one of %s", flagName, name, strings.Join(known, ", "))
		}
	}
	return chosen
}

// check ends the run on any error: a figure for failed work would mislead.
func check(err error) {
	if err != nil {
		log.Fatal(err)
	}
}

func must[T any](v T, err error) T {
	check(err)
	return v
}
