package report

import (
	"bytes"
	"reflect"
	"strconv"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/problem/function"
	"github.com/banrye/banrye/internal/run/judge"
)

var printedNothing = text.T("아무것도 출력하지 않았습니다.", "The program printed nothing.")

// differenceSentence says how a wrong output differs from the answer. It is zero where a checker
// decides, or only the spacing differs.
func differenceSentence(r Check) text.Text {
	switch {
	case r.Seen != judge.WrongAnswer:
		return text.Text{}
	case r.expected() == nil && r.variesWithOtherTests():
		return text.T("앞에 다른 테스트 케이스가 있으면 답이 달라집니다. 적어도 한쪽은 틀린 답입니다.", "A test's answer changes with the tests before it, so at least one of the two is wrong.")
	case r.expected() == nil:
		return text.T("같은 입력인데 실행할 때마다 답이 달라집니다.", "The answer to one and the same input changes from run to run.")
	case r.Judge.Comparison.OfValues && !nodeSentence(r).IsZero():
		return nodeSentence(r)
	case !r.Judge.Comparison.IsInOrder():
		return text.Text{}
	case r.Judge.Comparison.OfValues:
		return valueSentence(r)
	}
	want, got := bytes.Fields(r.Failure.Answer), bytes.Fields(r.Failure.Stdout)
	same := r.Judge.Comparison.MatchingTokens(got, want)
	switch {
	case len(got) == 0 && len(want) > 0:
		return printedNothing
	case same == len(want) && same == len(got):
		return text.Text{}
	case same == len(got):
		return text.T("정답의 값 %[2]d개 중 %[1]d개까지만 출력했습니다.", "The output stops after %d of the answer's %d values.", same, len(want))
	case judge.Surrounds(r.Failure.Stdout, r.Failure.Answer):
		return text.T("정답에 없는 값 %s를 더 출력했습니다.", "The output has %s more than the answer.", text.Count(len(got)-len(want), "개", "value"))
	}
	place := text.T("출력", "The output")
	if _, inActual := differences(r); len(want) > 1 && inActual.line >= 0 {
		place = text.T("처음 다른 값(%d번째 줄)", "The first value that differs, on line %d,", inActual.line+1)
	}
	return text.T("%s: %s", "%s %s", place, howItDiffers(string(want[same]), string(got[same])))
}

func valueSentence(r Check) text.Text {
	if len(r.Failure.Stdout) == 0 {
		return text.T("함수가 값을 돌려주지 않고 프로그램을 끝냈습니다.", "The function ended the program, and returned nothing.")
	}
	d, found := function.FirstDifference(r.Failure.Stdout, r.Failure.Answer, r.Judge.Comparison.Matching)
	place := text.T("결과%s", "The result%s", d.Path)
	if r.Problem.InPlace != problem.NotInPlace {
		place = text.T("호출이 끝난 뒤의 첫 번째 인자%s", "After the call, the first argument%s", d.Path)
	}
	want, wantsList := d.Want.([]function.Value)
	got, gotList := d.Got.([]function.Value)
	wanted, returned := string(function.Append(nil, d.Want)), string(function.Append(nil, d.Got))
	countsItems := r.Problem.InPlace == problem.InPlaceFirstK && d.Path == "" && wantsList
	switch {
	case !found:
		return text.Text{}
	case countsItems && gotList:
		return text.T("돌려준 개수대로라면 원소 %s개를 남겼는데, %d개를 남겨야 합니다.", "By the count that it returns, it keeps %s, and should keep %d.", text.Count(len(got), "", "item"), len(want))
	case countsItems:
		return text.T("남긴 원소의 개수 %[2]d 값을 돌려줘야 하는데 %[1]s 값을 돌려줬습니다.", "It returned %s, and should return the count of items that it keeps, %d.", text.Excerpt(returned, 30), len(want))
	case d.Got == nil && d.Path == "":
		return text.T("함수가 아무것도 돌려주지 않았습니다. 답은 출력하지 말고 return 하세요.", "The function returned nothing. Its answer is what it returns, not what it prints.")
	case wantsList && gotList:
		return text.T("%s: 원소가 %d개여야 하는데 %d개입니다.", "%s should have a length of %d, and has %d.", place, len(want), len(got))
	case reflect.TypeOf(d.Want) != reflect.TypeOf(d.Got):
		return text.T("%s: 정답 %s와 타입이 다릅니다. 반환 타입을 확인하세요.", "%s is of another type than the answer, %s. Check the return type.", place, text.Excerpt(wanted, 30))
	}
	return text.T("%s: %s", "%s %s", place, howItDiffers(strings.Trim(wanted, `"`), strings.Trim(returned, `"`)))
}

func howItDiffers(want, got string) text.Text {
	right, errRight := strconv.ParseInt(want, 10, 62)
	printed, errPrinted := strconv.ParseInt(got, 10, 62)
	switch {
	case errRight != nil || errPrinted != nil || right == printed:
		return text.T(`정답은 "%[2]s"인데 "%[1]s"입니다.`, `is "%s", and should be "%s".`, text.Excerpt(got, 30), text.Excerpt(want, 30))
	case printed > right:
		return text.T("정답보다 %s만큼 큽니다.", "is too large by %s.", text.Grouped(printed-right))
	}
	return text.T("정답보다 %s만큼 작습니다.", "is too small by %s.", text.Grouped(right-printed))
}
