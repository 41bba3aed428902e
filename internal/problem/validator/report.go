package validator

import (
	"context"
	"encoding/binary"
	"errors"
	"slices"
	"strconv"
	"strings"
	"time"
)

type status int64

// The statuses, in the order of banrye_session.h.
const (
	valid status = iota
	refused
	tooLarge
)

// report is what one run of the validator came to.
type report struct {
	status            status
	values            int64 // a string counts as its characters
	ensured, failures int64 // calls of ensure that held, and that did not
	text              []byte
	records           []record // unless it was drawn
	sites             []site   // those that were read
}

// site is what a run saw of one place that reads a value. For a string, the bounds and
// the largest are of its length.
type site struct {
	id               siteID
	name, alphabet   string
	isString, inList bool
	reads            int64
	firstRead        int64 // how many values came before its first
	lastRead         int64
	lo, hi, largest  int64
}

// record is one value. For a string, it has the length and where it starts in the text.
type record struct {
	site          siteID
	lo, hi, value int64
	start         int64 // for a real, minus its number of decimals
	origin        int64 // its index among the values that were replayed, or -1
}

// lineEnd is the site of the record that follows each line.
const lineEnd siteID = -1

// execute runs a plan. given is the input to read, or the values to replay.
func execute(ctx context.Context, run Run, p plan, given []byte) (report, error) {
	const baseTime, timePerValue = time.Second, 3 * time.Microsecond
	output, err := run(ctx, append(p.encode(), given...), baseTime+time.Duration(p.limit)*timePerValue)
	switch {
	case errors.Is(err, ErrTooCostly):
		return report{status: tooLarge, values: p.limit}, nil
	case errors.Is(err, ErrExitStatus):
		r := decode(output)
		r.status = refused
		return r, nil
	case err != nil:
		return report{status: refused}, err
	}
	return decode(output), nil
}

// decode reads the records, the text, a table of sites and a trailer with their sizes. An
// output that is anything else is a refusal.
func decode(output []byte) report {
	const wordSize, recordWords, trailerWords = 8, 6, 7
	word := func(at int64) int64 { return int64(binary.NativeEndian.Uint64(output[at:])) }
	end := int64(len(output)) - trailerWords*wordSize
	if end < 0 {
		return report{status: refused}
	}
	var trailer [trailerWords]int64
	for i := range trailer {
		trailer[i] = word(end + int64(i)*wordSize)
	}
	count, textSize, tableSize := trailer[4], trailer[5], trailer[6]
	textStart := count * recordWords * wordSize
	if min(count, textSize, tableSize) < 0 || max(count, textSize, tableSize) > end || textStart+textSize+tableSize != end {
		return report{status: refused}
	}

	r := report{status: status(trailer[0]), values: trailer[1], ensured: trailer[2], failures: trailer[3]}
	r.text, r.records = slices.Clone(output[textStart:textStart+textSize]), make([]record, count)
	for i := range r.records {
		at := int64(i) * recordWords * wordSize
		r.records[i] = record{siteID(word(at)), word(at + 8), word(at + 16), word(at + 24), word(at + 32), word(at + 40)}
	}
	for line := range strings.Lines(string(output[textStart+textSize : end])) {
		r.sites = append(r.sites, decodeSite(strings.Split(strings.TrimSuffix(line, "\n"), "\t")))
	}
	slices.SortFunc(r.sites, func(a, b site) int { return int(a.firstRead - b.firstRead) })
	return r
}

func decodeSite(fields []string) site {
	var n [9]int64
	for i := range n {
		n[i], _ = strconv.ParseInt(fields[i], 10, 64) // our own header wrote it
	}
	return site{
		id: siteID(n[0]), isString: n[1] == 1, inList: n[2] == 1, reads: n[3], lastRead: n[4], firstRead: n[5], lo: n[6], hi: n[7], largest: n[8],
		alphabet: fields[9], name: fields[10],
	}
}

// site is zero for one that was not read.
func (r report) site(id siteID) site {
	at := slices.IndexFunc(r.sites, func(s site) bool { return s.id == id })
	if at < 0 {
		return site{}
	}
	return r.sites[at]
}

// span is how many values lie above the least one that a size would take.
func (s site) span() int64 { return s.hi - min(max(0, s.lo), s.hi) }
