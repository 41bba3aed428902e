package validator

import (
	"slices"
	"testing"

	"github.com/banrye/banrye/internal/code/source"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/cfamily"
)

func TestWhatAValidatorReadsIsListedAsItIsWritten(t *testing.T) {
	got := Reads(source.New("validator.cpp", `const int MOST = 100'000;
int main() {
    int n = inf.readInt(1, MOST, "N");
    inf.readEoln();
    inf.readLongs(n - 1, -5000LL, n, "A");
    for (int i = 0; i < n; i++)
        rows[i] = inf.readToken("[.#]+");
}`, cfamily.CPlusPlus.Syntax))
	want := []problem.Value{
		{Name: "N", Least: "1", Most: "100,000"}, {Name: "A", Count: "n - 1", Least: "-5,000", Most: "n"}, {Name: "rows", Pattern: "[.#]+", IsRepeated: true},
	}
	if !slices.Equal(got, want) {
		t.Errorf("%+v", got)
	}
}
