package draft

import (
	"regexp"
	"slices"
	"strings"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/problem/statement"
)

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

func toldBy(cause text.Text, phrases ...string) uncheckable {
	return uncheckable{cause, text.Pattern(text.AnyOf(phrases...))}
}

// The first that matches names the cause. Other judges use these words in their stories, so they tell only of LeetCode's problems.
var uncheckables = []uncheckable{
	toldBy(database,
		`(?i)\|\s*Column Name\s*\|\s*Type`, // the head of a table's schema
		`(?i)\b(?:DataFrame|bash script|SQL query)\b`,
		`(?i)text file \w*\.?txt`,
	),
	toldBy(threads,
		`(?i)\b(?:different|two|multiple|kinds of|five) threads\b`,
		`(?i)multi-?threaded|thread-safe|deadlock-free`,
	),
	toldBy(design,
		`(?:[Ii]mplement|Create|Write) (?:the |a )?(?:class [A-Z]\w+|class that|[A-Z]\w+ class)`,
		`Design an algorithm to (?:serialize|encode)`,
		`Input:?\s*\[\s*"[A-Z]\w+"\s*,[^\]]*\]\s*,?\s*\[\s*\[`, // ["Shelf","add"] and then [[],[1]]
	),
	toldBy(ofJavaScript,
		`(?i)\bpromises?\b.*\bresolve`,
		`(?i)generator (?:function|object)`,
		`(?i)returns? a (?:\w+ )?function`,
		`\bfn\b[^._]`, // the usual name of a function that is an argument
		`object with \w+ functions`,
		`JSON\.parse|valid JSON`,
		`\bundefined\b.*\bobject`,
		`\bArray\.\w+|[Ee]nhances? all`, // a method for every array
	),
	toldBy(callsTheJudge,
		`\bAPIs?\b`,
		`helper (?:function|object)`,
		`(?:following|function|[A-Z]\w+) interface\b|\binterface [A-Z]`,
		`(?:instance of the|object \w+ of) class`,
		`(?i)interactive problem`,
	),
	toldBy(otherNodes,
		`(?:class|struct) \w*Node \{`,
		`(?i)\bn-ary tree\b.*\b(?:root|serializ)|root of an? n-ary|nary-tree input`,
		`(?i)quad-tree|binary expression tree|rope binary tree`,
		`(?i)reference to its parent|Node\.parent`,
		`(?i)random pointer|doubly[- ]linked list|polynomial linked list`,
		`(?i)NestedInteger|nestedList|not lists or arrays|employees\[i\]\.id`, // objects that the examples write as lists
	),
	toldBy(joinedNodes,
		`(?i)cycle in (?:a|the) linked list`,
		`(?i)circular (?:sorted )?linked list`,
		`(?i)linked[- ]lists?\b.*\bintersect`,
		`(?i)\bfromNode\b`, // a tree's node that points to another
	),
}

func whyUncheckable(s statement.Statement) text.Text {
	if s.IsInteractive {
		return interactive
	}
	words := strings.Join([]string{s.Story, s.Examples, s.Limits}, "\n")
	for _, u := range uncheckables {
		if s.MayBeLeetCodes() && u.words().MatchString(words) {
			return u.cause
		}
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
