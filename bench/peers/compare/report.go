package main

import (
	"fmt"
	"math"
	"slices"
)

const (
	nameColumn   = "%-42.42s"
	oursColumn   = "%9v"
	peerColumn   = "%18v"
	figureFormat = "%.0f"
)

// report measures a row on the sources and prints a table for each class.
func (r row) report(sources []source) {
	fmt.Printf("\n== %s: %s (%s)\n", r.name, r.title, r.meter.unit)
	for _, class := range r.meter.classes {
		ofClass := slices.DeleteFunc(slices.Clone(sources), func(s source) bool { return s.class != class })
		if len(ofClass) > 0 {
			r.reportClass(class, ofClass)
		}
	}
}

// peersFor returns the peers with the targets that hold for a class. Weight-heavy
// files, and only they, are held to the speed of a copy.
func (r row) peersFor(class string) []peer {
	var peers []peer
	for _, p := range r.peers {
		if class != structure {
			p.mean = 0
		}
		switch {
		case p.name == copyName && class != weights:
			continue
		case p.name != copyName && class == weights:
			p.each = 0
		}
		peers = append(peers, p)
	}
	return peers
}

func (r row) reportClass(class string, sources []source) {
	peers := r.peersFor(class)
	contestants := []contestant{{oursName, r.ours}}
	fmt.Printf(nameColumn+oursColumn, "-- "+class, oursName)
	for _, p := range peers {
		contestants = append(contestants, p.contestant)
		fmt.Printf(peerColumn, p.name+" ")
	}
	fmt.Println()

	logSums, count := make([]float64, len(contestants)), 0.0
	for _, s := range sources {
		figures := r.meter.medians(contestants, s.load())
		if i := slices.IndexFunc(figures, math.IsNaN); i >= 0 {
			fmt.Printf(nameColumn+" left out: %s cannot do this one\n", s.name, contestants[i].name)
			continue
		}
		r.printLine(s.name, figures, peers, func(p peer) float64 { return p.each })
		for i, figure := range figures {
			logSums[i] += math.Log(figure)
		}
		count++
	}
	if count > 1 {
		means := make([]float64, len(logSums))
		for i, sum := range logSums {
			means[i] = math.Exp(sum / count)
		}
		r.printLine("geometric mean", means, peers, func(p peer) float64 { return max(p.mean, p.each) })
	}
}

// printLine prints attrwire's figure, figures[0], and then each peer's with the ratio.
func (r row) printLine(name string, figures []float64, peers []peer, target func(peer) float64) {
	fmt.Printf(nameColumn+oursColumn, name, fmt.Sprintf(figureFormat, figures[0]))
	for i, p := range peers {
		ratio := figures[0] / figures[i+1]
		if r.meter.lowerIsBetter {
			ratio = 1 / ratio
		}
		fmt.Printf(peerColumn, cell(figures[i+1], ratio, target(p)))
	}
	fmt.Println()
}

func cell(figure, ratio, target float64) string {
	mark := " "
	if ratio < target {
		mark = "!"
	}
	return fmt.Sprintf(figureFormat+" %5.2fx%s", figure, ratio, mark)
}

// medians samples the contestants in turn, and lets another go first in each round.
func (m meter) medians(contestants []contestant, in input) []float64 {
	samples := make([][]float64, len(contestants))
	for round := range *roundsFlag {
		for turn := range contestants {
			i := (round + turn) % len(contestants)
			samples[i] = append(samples[i], m.sample(contestants[i], in))
		}
	}
	medians := make([]float64, len(contestants))
	for i, s := range samples {
		slices.Sort(s)
		medians[i] = (s[len(s)/2] + s[(len(s)-1)/2]) / 2
	}
	return medians
}
