package outline

import "github.com/banrye/banrye/internal/code/source"

// codeOf leaves out the lines for a preprocessor, and makes one token of a name with its namespace
// and its type arguments, as in std::vector<int>. defined are the numbers in #define lines.
func codeOf(file *source.File, dialect *Dialect) (code source.Tokens, defined []source.Token) {
	ts, directive := file.Tokens(), ""
	for i := 0; i < len(ts); i++ {
		t := ts[i]
		if t.Is("#") && t.BeginsLine {
			directive = ts.At(i + 1).Text
		} else if t.BeginsLine {
			directive = ""
		}
		switch {
		case directive == "define" && t.Kind == source.Number:
			defined = append(defined, t)
		case directive != "":
		case t.Kind == source.Name && dialect.MayBeGeneric != nil:
			i = lastOfName(ts, i, dialect.MayBeGeneric(t.Text))
			t.Text, t.End = file.Text()[t.Start:ts[i].End], ts[i].End
			code = append(code, t)
		default:
			code = append(code, t)
		}
	}
	return code, defined
}

func lastOfName(ts source.Tokens, last int, mayBeGeneric bool) int {
	for {
		isQualified := ts.At(last+1).Is(":") && ts.At(last+2).Is(":")
		switch member := ts.At(last + 3); {
		case isQualified && member.Is("~") && ts.At(last+4).Kind == source.Name:
			last += 4
		case isQualified && (member.Kind == source.Name || member.Is("new")):
			last += 3
		case mayBeGeneric && typeArgumentsLength(ts[last+1:]) > 0:
			last += typeArgumentsLength(ts[last+1:])
		default:
			return last
		}
	}
}

// typeArgumentsLength is 0 unless some tokens begin with angle brackets that pair up, around
// what may be types.
func typeArgumentsLength(ts source.Tokens) int {
	angles, brackets := 0, 0
	for i, t := range ts {
		switch {
		case t.Is("<"):
			angles++
		case t.Is(">", ">>", ">>>"):
			angles -= len(t.Text)
		case t.Is("(", "["):
			brackets++
		case t.Is(")", "]"):
			brackets--
		case t.Is("?") && ts.At(i-1).Is("<", ","):
		case t.Kind == source.Literal, t.Kind == source.Symbol && !t.Is(",", ".", ":", "*", "&"):
			return 0
		}
		if angles == 0 && brackets == 0 && i > 0 {
			return i + 1
		} else if angles <= 0 || brackets < 0 {
			return 0
		}
	}
	return 0
}
