package main

import (
	"bytes"
	"fmt"
	"io"
	"log"
	"math"
	"os"
	"os/exec"
	"runtime"
	"runtime/debug"
	"strconv"
	"time"
)

// A meter takes one sample of a contestant's work on an input: NaN if it cannot do the work.
type meter struct {
	unit          string
	lowerIsBetter bool
	classes       []string // the inputs on which it means something
	sample        func(contestant, input) float64
}

var (
	throughput = meter{"MB/s of binary encoding", false, classes, sampleThroughput}
	firstCall  = meter{"microseconds", true, classes, inNewProcess("first")}
	peakMemory = meter{"KiB", true, []string{structure, weights}, inNewProcess("memory")}
)

func sampleThroughput(c contestant, in input) float64 {
	work := c.job(in)
	if work == nil {
		return math.NaN()
	}
	// Start warm, with none of the last contestant's garbage and a heap goal set by this one's live data.
	runtime.GC()
	work()
	runtime.GC()
	work()
	calls, start := 0, time.Now()
	for {
		// Batches grow, so that reading the clock costs nothing beside small inputs.
		for range calls/16 + 1 {
			work()
			calls++
		}
		if elapsed := time.Since(start); elapsed >= *timeFlag {
			return float64(calls) * float64(in.size()) / 1e6 / elapsed.Seconds()
		}
	}
}

// probeCommand, as the first argument, makes this program take one sample and print it.
const probeCommand = "probe"

// inNewProcess samples the decoding of an input's first message.
func inNewProcess(probe string) func(contestant, input) float64 {
	return func(c contestant, in input) float64 {
		b := in.messages[0]
		cmd := exec.Command(must(os.Executable()), probeCommand, probe, c.name, in.fullName, strconv.Itoa(len(b)))
		cmd.Stdin, cmd.Stderr = bytes.NewReader(b), os.Stderr
		return must(strconv.ParseFloat(string(must(cmd.Output())), 64))
	}
}

func runProbe(args []string) {
	if len(args) != 4 {
		log.Fatal("probe is for this program's own use")
	}
	probe, name, fullName := args[0], args[1], args[2]
	b := make([]byte, must(strconv.Atoi(args[3])))
	must(io.ReadFull(os.Stdin, b))
	in := input{kindOf(fullName), fullName, [][]byte{nil}}
	decode := job(oursDecode)
	for _, p := range freshDecoders {
		if p.name == name {
			decode = p.job
		}
	}

	if probe == "first" {
		in.messages[0] = b
		runtime.GC() // so that no collection of start-up garbage falls into the call
		start := time.Now()
		decode(in)()
		fmt.Print(time.Since(start).Seconds() * 1e6)
		return
	}
	work := decode(in)
	work() // on an empty message, to build the tables
	in.messages[0] = b
	debug.FreeOSMemory()
	before := heapPages()
	work()
	fmt.Print(float64(heapPages()-before) / 1024)
}

// heapPages returns the bytes of heap that the process holds. The runtime gives
// freed pages back only slowly, so just after some work this is that work's peak.
func heapPages() int64 {
	var stats runtime.MemStats
	runtime.ReadMemStats(&stats)
	return int64(stats.HeapSys - stats.HeapReleased)
}
