package common

import "github.com/banrye/banrye/internal/base/text"

// column is the values of an input that have one name, or a part of those.
type column struct {
	name string
	part part
}

type part int

const (
	whole part = iota
	firstItem
	lastItem
	firstRow
	lastRow
	firstColumn
	lastColumn
	border
)

func (p part) isOfGrid() bool { return p >= firstRow }

// inGrid reports whether a part has the cell in a row and a column of a grid of some size.
func (p part) inGrid(row, col, rows, cols int) bool {
	switch p {
	case firstRow:
		return row == 0
	case lastRow:
		return row == rows-1
	case firstColumn:
		return col == 0
	case lastColumn:
		return col == cols-1
	default:
		return row == 0 || row == rows-1 || col == 0 || col == cols-1
	}
}

// of words a part of a grid, or an end of a list, whose own words it is given.
func (p part) of(words text.Text) text.Text {
	switch p {
	case firstItem:
		return text.T("첫 번째 %s", "the first %s", words)
	case lastItem:
		return text.T("마지막 %s", "the last %s", words)
	case firstRow:
		return text.T("%s 첫 행의 칸", "cell in the first row of %s", words)
	case lastRow:
		return text.T("%s 마지막 행의 칸", "cell in the last row of %s", words)
	case firstColumn:
		return text.T("%s 첫 열의 칸", "cell in the first column of %s", words)
	case lastColumn:
		return text.T("%s 마지막 열의 칸", "cell in the last column of %s", words)
	default:
		return text.T("%s 테두리의 칸", "cell on the border of %s", words)
	}
}
