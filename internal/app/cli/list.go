package cli

import (
	"cmp"
	"errors"
	"os"
	"slices"

	"github.com/spf13/cobra"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/library"
	"github.com/banrye/banrye/internal/report"
)

func listCommand(env environment) *cobra.Command {
	cmd := env.help.command("list [WORDS...]", text.T("내장 문제 목록을 보거나, 번호와 제목으로 문제 찾기", "List the built-in problems, or search numbers and titles"),
		"banrye list\nbanrye list 부분 수열\nbanrye list 11053 --json")
	var asJSON bool
	env.help.flagsOf(cmd.Flags())(&asJSON, "json", "JSON으로 출력", "print JSON")
	cmd.RunE = func(_ *cobra.Command, words []string) (err error) {
		listings := library.ListBuiltIns()
		if len(words) > 0 {
			listings, err = library.Search(words)
		}
		if _, isMissing := errors.AsType[*library.NotFound](err); isMissing {
			env.console.complain(err)
			err = errNo
		}
		if asJSON {
			return cmp.Or(printListingsJSON(env.console, listings), err)
		}
		return cmp.Or(printListings(env.console, listings), err)
	}
	return cmd
}

func printListings(console *console, listings []library.Listing) error {
	const mostOnScreen = 40
	shown := listings
	if isTerminal(os.Stdout) {
		shown = listings[:min(mostOnScreen, len(listings))]
	}
	hasBuiltIn := slices.ContainsFunc(shown, library.Listing.IsBuiltIn)
	var rows [][]text.Text
	for _, l := range shown {
		title := fullTitle(l.Title)
		if !l.HasReference {
			title = text.T("%s  [기준 풀이 없음]", "%s  [no reference]", title)
		}
		row := []text.Text{text.Plain(l.Name), title}
		if hasBuiltIn { // whose name is not its number
			row = slices.Insert(row, 1, text.Plain(l.Label))
		}
		rows = append(rows, row)
	}
	t := console.terminal(os.Stdout)
	t.Table("", rows)
	if more := len(listings) - len(shown); more > 0 {
		t.Prose(report.Dim, text.T("%s개가 더 있습니다. 낱말을 더해 좁혀 보세요.", "And %s more. Add a word to narrow them down.", text.Grouped(int64(more))))
	}
	return console.print(t)
}

// listingJSON is a contract with scripts: add to it, and rename nothing.
type listingJSON struct {
	Problem      string `json:"problem"`
	Label        string `json:"label"`
	Title        string `json:"title"`
	Link         string `json:"link,omitempty"`
	Collection   string `json:"collection,omitempty"`
	Path         string `json:"path,omitempty"`
	HasReference bool   `json:"has_reference"`
}

func printListingsJSON(console *console, listings []library.Listing) error {
	all := []listingJSON{}
	for _, l := range listings {
		all = append(all, listingJSON{l.Name, l.Label, l.Title.In(console.lang()), l.Link, l.Collection, l.Dir, l.HasReference})
	}
	return console.printJSON(all)
}

// fullTitle keeps the Korean title in English too, since the judge knows no other.
func fullTitle(title text.Text) text.Text {
	if title.KO == title.EN {
		return title
	}
	return text.Text{KO: title.KO, EN: title.EN + " (" + title.KO + ")"}
}
