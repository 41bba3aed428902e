package draft

import (
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/statement"
)

// Refusal is the error for a statement that gives no folder.
type Refusal struct {
	text.Speaker
	Reason Reason
}

// Reason says what is left to do after a Refusal.
type Reason int

// The reasons.
const (
	// CannotBeChecked is for a kind of problem that no format describes.
	CannotBeChecked Reason = iota
	// NoSamples is mended by pasting one.
	NoSamples
	// NoFormat is for a statement that was read with its samples, so that someone can write its format.
	NoFormat
)

func refusal(reason Reason, cause text.Text) error { return &Refusal{cause.AsError(), reason} }

// Require says why nothing can be drafted from a statement. Its error is a *Refusal.
func Require(s statement.Statement) error {
	switch cause := whyUncheckable(s); {
	case !cause.IsZero():
		return refusal(CannotBeChecked, cause)
	case len(s.Samples) > 0:
		return nil
	case s.SampleTrouble != nil:
		return refusal(NoSamples, text.Of(s.SampleTrouble))
	}
	return refusal(NoSamples, text.T("예제를 찾지 못했습니다. 입력 형식은 예제에서 알아내니, 파일 끝에 이렇게 붙여 넣어 주세요:\n  예제 입력 1\n  ...\n  예제 출력 1\n  ...",
		"it has no sample, from which the input's shape would come. Paste one at its end, like this:\n  Sample Input 1\n  ...\n  Sample Output 1\n  ..."))
}

var (
	interactive = text.T("인터랙티브 문제는 검사할 수 없습니다", "this is an interactive problem, which cannot be checked")
	database    = text.T("SQL, pandas, 셸 스크립트 문제는 검사할 수 없습니다", "this is a problem for SQL, pandas or the shell, which cannot be checked")
	threads     = text.T("여러 스레드의 실행 순서를 맞추는 문제는 검사할 수 없습니다", "this is a problem about threads, which cannot be checked")
	design      = text.T("클래스를 설계해 여러 메서드를 차례로 부르는 문제는 검사할 수 없습니다. banrye는 함수 하나만 부릅니다",
		"this is a design problem, whose methods are called one after another. It cannot be checked, because banrye calls only one function")
	callsTheJudge = text.T("채점기가 주는 함수나 객체를 불러야 하는 문제는 검사할 수 없습니다",
		"its solution calls a function or an object that the judge provides, so it cannot be checked")
	ofJavaScript = text.T("JavaScript의 함수, 객체, Promise를 주고받는 문제는 검사할 수 없습니다",
		"it passes JavaScript's functions, objects or promises, so it cannot be checked")
	otherNodes = text.T("그래프의 Node처럼 ListNode도 TreeNode도 아닌 객체를 주고받는 문제는 검사할 수 없습니다",
		"it passes objects other than ListNode and TreeNode, such as a graph's Node, so it cannot be checked")
	joinedNodes = text.T("사이클이 있거나 노드를 공유하는 리스트와 트리는 값으로 적을 수 없어서 검사할 수 없습니다",
		"a list or a tree with a cycle or with shared nodes cannot be written as a value, so it cannot be checked")
	nodeByReference = text.T("리스트나 트리 안의 노드 하나를 참조로 받는 함수는 검사할 수 없습니다. 그런 인자는 값으로 적을 수 없습니다",
		"an argument is a reference to a node inside a list or a tree. That cannot be written as a value, so it cannot be checked")
)

// uncheckable is a kind of LeetCode's problems, with the words that tell it.
type uncheckable struct {
	cause text.Text
	words func() *regexp.Regexp
}

// The first that matches names the cause.
var uncheckables = []uncheckable{
	{database, text.Pattern(`(?i)\|\s*Column Name\s*\|\s*Type|\bDataFrame\b|\b(?:bash script|SQL query)|text file \w*\.?txt|text file file\.txt`)},
	{threads, text.Pattern(`(?i)\b(?:different|two|multiple|kinds of|five) threads\b|multi-?threaded|thread-safe|deadlock-free`)},
	{design, text.Pattern(`(?:[Ii]mplement|Create|Write) (?:the |a )?(?:class (?:[A-Z]\w+|that)|[A-Z]\w+ class)|Design an algorithm to (?:serialize|encode)|Input:?\s*\[\s*"[A-Z]\w+"\s*,[^\]]*\]\s*,?\s*\[\s*\[`)},
	{ofJavaScript, text.Pattern(`(?i:\bpromises?\b.*\bresolve|generator (?:function|object)|returns? a (?:new |\w+ )?function)|\bfn\b[^._]|object with \w+ functions|JSON\.parse|valid JSON|\bundefined\b.*\bobject|\bArray\.\w+|[Ee]nhances? all`)},
	{callsTheJudge, text.Pattern(`\bAPIs?\b|helper (?:function|object)|(?:following|function|[A-Z]\w+) interface\b|\binterface [A-Z]|(?:instance of the|object \w+ of) class|(?i:interactive problem)`)},
	{otherNodes, text.Pattern(`(?:class|struct) \w*Node \{|(?i:\bn-ary tree\b.*\b(?:root|serializ)|root of an? n-ary|nary-tree input|random pointer|doubly[- ]linked list|quad-tree|NestedInteger|nestedList|polynomial linked list|binary expression tree|reference to its parent|Node\.parent|Rope binary tree|not lists or arrays|employees\[i\]\.id)`)},
	{joinedNodes, text.Pattern(`(?i)cycle in (?:a|the) linked list|circular (?:sorted )?linked list|linked[- ]lists?\b.*\bintersect|\bfromNode\b`)},
}

func whyUncheckable(s statement.Statement) text.Text {
	if s.IsInteractive {
		return interactive
	}
	if !s.MayBeLeetCodes() {
		return text.Text{}
	}
	words := strings.Join([]string{s.Story, s.Examples, s.Limits}, "\n")
	if at := slices.IndexFunc(uncheckables, func(u uncheckable) bool { return u.words().MatchString(words) }); at >= 0 {
		return uncheckables[at].cause
	}
	if takesNodeByReference(s) {
		return nodeByReference
	}
	return text.Text{}
}

var (
	// LeetCode's examples give such a node by its value, under one of these names.
	namesOfNodes  = []string{"p", "q", "u", "node", "nodes", "leaf", "target"}
	givenIntegers = text.Pattern(`two integers p and q`)
	givenNode     = text.Pattern(`(?i)(?:given|two|and a|target) nodes?\b|array of TreeNode|reference to a node`)
)

func takesNodeByReference(s statement.Statement) bool {
	if len(s.Nodes) == len(s.Parameters) {
		for i, of := range s.Nodes {
			if of != "" && !examplesFit(s, i, of) {
				return true
			}
		}
		return false
	}
	if len(s.Parameters) < 2 || !slices.Contains([]string{"root", "head", "tree"}, s.Parameters[0]) {
		return false
	}
	return slices.Contains(namesOfNodes, s.Parameters[1]) && nodesOf(s)[0] != "" && givenNode().MatchString(s.Story) &&
		!givenIntegers().MatchString(s.Story)
}
