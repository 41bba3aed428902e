package problem

import (
	"bytes"
	"context"
	"errors"
	"io"
	"math/rand/v2"
	"os"
	"path/filepath"
	"strings"

	"github.com/banrye/banrye/internal/input"
	"github.com/banrye/banrye/internal/text"
)

// MaxCaseBytes is the largest input that is put to a program or explained.
const MaxCaseBytes = 64 << 20

// ReadCase reads an input or an answer of at most MaxCaseBytes.
func ReadCase(from io.Reader, name string) ([]byte, error) {
	raw, err := io.ReadAll(io.LimitReader(from, MaxCaseBytes+1))
	if len(raw) > MaxCaseBytes {
		return nil, text.Error("%s: %d MB보다 큽니다", "%s is larger than %d MB", name, MaxCaseBytes>>20)
	}
	return raw, err
}

// ReadCaseFile is ReadCase for a file.
func ReadCaseFile(path string) ([]byte, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	defer file.Close()
	return ReadCase(file, path)
}

// AnswerPath is the file that holds an input file's answer: a.in has a.out, and
// a.in.txt has a.out.txt. It is empty for a name without ".in".
func AnswerPath(inputPath string) string {
	dir, name := filepath.Split(inputPath)
	if stem, found := strings.CutSuffix(name, ".in"); found {
		return dir + stem + ".out"
	}
	if before, after, found := strings.Cut(name, ".in."); found {
		return dir + before + ".out." + after
	}
	return ""
}

// ReadAnswer returns a fixed answer, or nil if there is no such file.
func ReadAnswer(path string) ([]byte, error) {
	raw, err := ReadCaseFile(path)
	if path == "" || errors.Is(err, os.ErrNotExist) {
		return nil, nil
	}
	return Trimmed(input.Decoded(raw)), err
}

// Admit turns an input as someone saved it into a case: valid, and in the
// statement's layout. A refusal is an *input.Error.
func (p *Problem) Admit(ctx context.Context, raw []byte) ([]byte, error) {
	if p.Format != nil {
		tidy, err := input.Tidy(p.Format, raw)
		if err == nil && p.Filter != nil {
			err = p.Filter(ctx, tidy)
		}
		return tidy, err
	}
	// With no format the layout is unknown, and a few problems do have trailing
	// spaces or empty last lines. So the least change that is valid wins.
	kept := bytes.ReplaceAll(input.Decoded(raw), []byte("\r\n"), []byte("\n"))
	trimmed := Trimmed(kept)
	if p.Filter == nil {
		return trimmed, nil
	}
	err := p.Filter(ctx, kept)
	if !IsRefusal(err) {
		return kept, err
	}
	for _, tidier := range [][]byte{trimmed, singleSpaced(trimmed)} {
		if IsRefusal(err) && !bytes.Equal(tidier, kept) {
			kept, err = tidier, p.Filter(ctx, tidier)
		}
	}
	return kept, err
}

func singleSpaced(raw []byte) (tidy []byte) {
	for line := range bytes.Lines(bytes.ReplaceAll(raw, []byte("\u2212"), []byte("-"))) {
		if tokens := bytes.Fields(line); len(tokens) > 0 {
			tidy = append(append(tidy, bytes.Join(tokens, []byte(" "))...), '\n')
		}
	}
	return tidy
}

// IsRefusal reports whether err says that an input is invalid, rather than that
// the problem is broken.
func IsRefusal(err error) bool {
	_, refused := errors.AsType[*input.Error](err)
	return refused
}

// Answer gives the reference's answer to a case. It is never nil without an error.
func (p *Problem) Answer(ctx context.Context, in []byte) (answer []byte, err error) {
	if p.Reference != nil {
		answer, err = p.Reference(ctx, in)
	} else {
		answer, err = p.Solve(ctx, bytes.NewReader(in))
	}
	if answer == nil && err == nil {
		answer = []byte{}
	}
	return answer, err
}

// Generate draws the case with an index in a seed's sequence.
func (f Family) Generate(ctx context.Context, seed uint64, index int) (Case, error) {
	// Multiplying spreads neighbouring seeds, whose streams would start alike.
	c, err := f.Draw(ctx, rand.New(rand.NewPCG(seed*0x9e3779b97f4a7c15, uint64(index+1)*0xd1342543de82ef95)))
	c.Source, c.Size = f.Name, f.Size
	return c, err
}

// FamiliesOf returns the families of one size.
func (p *Problem) FamiliesOf(size input.Size) (families []Family) {
	for _, f := range p.Families {
		if f.Size == size {
			families = append(families, f)
		}
	}
	return families
}
