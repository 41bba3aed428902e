package state

import (
	"fmt"
	"slices"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/catalog/grid"
	"github.com/banrye/banrye/internal/catalog/lists"
)

// SideNames says some steps in words, such as "up, left".
func SideNames(steps ...grid.Cell) text.Text {
	names := [...]text.Text{text.T("위쪽", "up"), text.T("오른쪽", "right"), text.T("아래쪽", "down"), text.T("왼쪽", "left")}
	return text.Join(lists.Make(len(steps), func(i int) text.Text { return names[slices.Index(grid.Sides[:], steps[i])] }), ", ")
}

// CellNames says some cells by their rows and columns, counted from 1, such as "(1, 2), (3, 1)".
func CellNames(cells ...grid.Cell) text.Text {
	return text.Join(lists.Make(len(cells), func(i int) text.Text {
		return text.Plain(fmt.Sprintf("(%d, %d)", cells[i].Row+1, cells[i].Col+1))
	}), ", ")
}

// Numbers says some numbers, such as "3, 1".
func Numbers(numbers ...int) text.Text {
	return text.Join(lists.Make(len(numbers), func(i int) text.Text { return text.Plain(fmt.Sprint(numbers[i])) }), ", ")
}
