package input_test

import (
	"bytes"
	"context"
	"errors"
	"flag"
	"hash/crc32"
	"log"
	"slices"
	"strings"
	"testing"
	"testing/iotest"

	"pgregory.net/rapid"

	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/input/guess"
	"github.com/banrye/banrye/internal/input/shrink"
)

func TestMain(m *testing.M) {
	// Each check learns a new format, which takes milliseconds. The command line may ask for more.
	if err := flag.Set("rapid.checks", "200"); err != nil {
		log.Fatal(err)
	}
	m.Run()
}

// recorded fails unless an input is valid, and is laid out as its format writes it.
func recorded(t *rapid.T, format input.Format, in []byte) input.Recording {
	recording, err := input.Record(format, in)
	if err != nil || !bytes.Equal(recording.Text, in) {
		t.Fatalf("%q reads back as %q: %v", in, recording.Text, err)
	}
	return recording
}

func TestWhatAFormatDrawsItReadsBackAndReplays(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		format, in := anyInput(t)
		root := recorded(t, format, in).Root
		if replayed := format.Replay(root, input.Edit{}); !replayed.Valid || !bytes.Equal(replayed.Text, in) {
			t.Fatalf("%q replays as %q", in, replayed.Text)
		}
		if byName, err := input.RecordByName(format, input.TokensByName(root)); err != nil || !bytes.Equal(byName.Text, in) {
			t.Fatalf("%q comes back from its names as %q: %v", in, byName.Text, err)
		}
	})
}

func TestAnInputReadsTheSameHoweverItWasSaved(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		format, in := anyInput(t)
		saved := strings.ReplaceAll(string(in), "\n", oneOf(t, "line end", "\r\n", " \n", "\n\n", "\t\n  "))
		saved = oneOf(t, "start", "", "\ufeff", "\n") + strings.TrimRight(saved, oneOf(t, "lost at the end", "", "\r\n "))
		tidy, err := input.Tidy(format, []byte(saved))
		err = errors.Join(err, input.Read(format, iotest.OneByteReader(strings.NewReader(saved))))
		if err != nil || !bytes.Equal(tidy, in) {
			t.Fatalf("%q reads as %q, want %q: %v", saved, tidy, in, err)
		}
	})
}

func TestADamagedInputIsRefusedOrTidiedToAValidOne(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		format, in := anyInput(t)
		at := rapid.IntRange(0, len(in)-1).Draw(t, "at")
		damaged := slices.Concat(in[:at], []byte(oneOf(t, "damage", "", "0", "1", "-", ".", " ", "\n", "a", "\xff", "99999999999999999999")), in[at+1:])
		tidy, err := input.Tidy(format, damaged)
		if _, isRefused := errors.AsType[*input.Error](err); err != nil && !isRefused {
			t.Fatalf("%q: %v", damaged, err)
		}
		if readErr := input.ReadBytes(format, damaged); (readErr == nil) != (err == nil) {
			t.Fatalf("%q: reading gives %v, and tidying %v", damaged, readErr, err)
		}
		if err == nil {
			recorded(t, format, tidy)
		}
	})
}

func nodesUnder(n *input.Node) (nodes []*input.Node) {
	for i := range n.Items {
		nodes = append(append(nodes, &n.Items[i]), nodesUnder(&n.Items[i])...)
	}
	return nodes
}

func TestAnEditThatReplaysAsValidIsValid(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		format, in := anyInput(t)
		root := recorded(t, format, in).Root
		nodes, edit := nodesUnder(root), input.Edit{Set: map[*input.Node]int64{}, Drop: map[*input.Node]bool{}}
		for range rapid.IntRange(1, 3).Draw(t, "changes") {
			n := nodes[rapid.IntRange(0, len(nodes)-1).Draw(t, "node")]
			if n.Field.IsValue() && rapid.Bool().Draw(t, "is set") {
				edit.Set[n] = rapid.Int64Range(-1, 5).Draw(t, "value")
			} else {
				edit.Drop[n] = true
			}
		}
		if replayed := format.Replay(root, edit); replayed.Valid {
			recorded(t, format, replayed.Text)
		}
	})
}

// arbitraryFault fails on an input and on half of all others, which sends the passes everywhere.
// It ends the context after a few candidates, to keep the test short.
func arbitraryFault(t *rapid.T, in []byte) (ctx context.Context, fails func([]byte) bool) {
	ctx, stop := context.WithCancel(t.Context())
	t.Cleanup(stop)
	asked := 0
	return ctx, func(candidate []byte) bool {
		asked++
		if asked == 20 {
			stop()
		}
		return crc32.ChecksumIEEE(candidate)%2 == crc32.ChecksumIEEE(in)%2
	}
}

func TestAShrunkInputIsValidAndStillFails(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		format, in := anyInput(t)
		ctx, fails := arbitraryFault(t, in)
		start := recorded(t, format, in)
		shrunk := shrink.New(func(candidate []byte) bool {
			recorded(t, format, candidate)
			return fails(candidate)
		}).Shrink(ctx, start, format.Replay)
		if !fails(shrunk) || len(recorded(t, format, shrunk).Root.Values()) > len(start.Root.Values()) {
			t.Fatalf("%q became %q", in, shrunk)
		}
	})
}

func TestAnInputShrunkWithoutItsFormatIsValidAndStillFails(t *testing.T) {
	testkit.Property(t, func(t *rapid.T) {
		format, in := anyInput(t)
		ctx, fails := arbitraryFault(t, in)
		validAndFails := func(candidate []byte) bool { return fails(candidate) && input.ReadBytes(format, candidate) == nil }
		shrunk := guess.Shrink(ctx, shrink.New(validAndFails), in)
		if !validAndFails(shrunk) || len(bytes.Fields(shrunk)) > len(bytes.Fields(in)) {
			t.Fatalf("%q became %q", in, shrunk)
		}
	})
}
