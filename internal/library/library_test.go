package library

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/banrye/banrye/internal/base/event"
	"github.com/banrye/banrye/internal/base/testkit"
	"github.com/banrye/banrye/internal/library/collection"
)

// withCollection works in an empty folder, with a few problems in a collection.
func withCollection(t *testing.T) {
	t.Helper()
	t.Setenv("BANRYE_HOME", t.TempDir())
	t.Chdir(t.TempDir())
	root := t.TempDir()
	for label, title := range map[string]string{
		"boj/11053": "가장 긴 증가하는 부분 수열", "boj/1260": "DFS와 BFS", "boj/1000": "A+B", "boj/12100": "2048 (Easy)", "boj/2048": "Hello, 2048!",
		"boj/2024": "선분 덮기", "boj/1213": "팰린드롬 만들기", "boj/15686": "치킨 배달", "boj/2239": "스도쿠", "boj/2580": "스도쿠",
		"boj/5650": "다른 문제", "boj/2840": "행운의 바퀴", "boj/1961": "다른 제목", "boj/1206": "사람의 수", "other/7": "Seven",
	} {
		link := "https://www.acmicpc.net/problem/" + filepath.Base(label)
		if label == "other/7" {
			link = "https://judge.example/task?id=7"
		}
		testkit.Write(t, filepath.Join(root, label, "metadata.yaml"), "title: \""+title+"\"\nexternalLink: "+link)
	}
	store, err := collection.UsersStore()
	if err == nil {
		_, err = store.Add(t.Context(), root, event.Discard{})
	}
	if err != nil {
		t.Fatal(err)
	}
}

func TestAProblemAnswersToEachOfItsNames(t *testing.T) {
	withCollection(t)
	testkit.Write(t, filepath.Join("wheel", "problem.star"), "title = 'Mine'\ndef input(r): pass")
	testkit.Write(t, filepath.Join("11053", "sample.in"), "1")
	for title, names := range map[string][]string{
		"Wheel of Fortune": {"wheel", "WHEEL", "2840", "boj/2840", "boj2840", "행운의바퀴", "acmicpc.net/problem/2840", "백준 2840"},
		"Pinball":          {"5650"},
		"다른 문제":            {"boj/5650"},
		"사람의 수":            {"1206"},
		"View":             {"swea/1206", "view"},
		"벽돌 깨기":            {"5656", "swea 5656", "벽돌깨기"},
		"Mine":             {"./wheel", "wheel/problem.star"},
		"Seven":            {"7", "other/7", "seven", "http://judge.example/task?id=7"},
		"가장 긴 증가하는 부분 수열": {
			"11053", "11053번", "BOJ/11053", "boj11053", "https://www.acmicpc.net/problem/11053", "boj.kr/11053", "가장긴 증가하는 부분수열",
			"11053 가장 긴", "11053. 가장 긴 증가하는 부분 수열", "[백준] 11053번: 부분 수열",
		},
		"치킨 배달": {"\u110e\u1175\u110f\u1175\u11ab\u2005\u1107\u1162\u1103\u1161\u11af"},
	} {
		for _, name := range names {
			l, err := Find(name)
			if err != nil {
				t.Fatalf("%s: %v", name, err)
			}
			if p, err := l.Open(t.Context(), nil, Options{}); err != nil || p.Title.EN != title {
				t.Errorf("%s: %+v, %v", name, l, err)
			}
		}
	}
	if _, err := Find("스도쿠"); err == nil || !strings.Contains(err.Error(), "boj/2239") || !strings.Contains(err.Error(), "boj/2580") {
		t.Errorf("a title of two problems gave %v", err)
	}
}

func TestOnlyAMisspeltWordGetsASuggestion(t *testing.T) {
	withCollection(t)
	for name, want := range map[string]string{
		"whele": "wheel", "핀볼": "pinball", "semi": "semitone", "치킨 베달": "boj/15686", "증가하는 부분": "boj/11053",
		"1105 가장 긴": "", "11053 스도쿠 퍼즐": "", "boj/1261": "", "boj/2841": "", "2841": "", "swea/5657": "", "swea/1260": "", "boj2035": "", "acmicpc.net/problem/2841": "",
	} {
		_, err := Find(name)
		missing, ok := errors.AsType[*NotFound](err)
		if !ok {
			t.Fatalf("%s: %v", name, err)
		}
		if got := missing.Nearest; (got == nil) != (want == "") || got != nil && got[0].Name != want {
			t.Errorf("%s: %v", name, err)
		}
	}
}

func TestASearchHasEveryWordAndAnExactMatchFirst(t *testing.T) {
	withCollection(t)
	for query, want := range map[string]string{"수열 증가": "boj/11053", "2048": "boj/2048 boj/12100", "바퀴 행운": "wheel", "bfs BOJ": "boj/1260", "nothing": ""} {
		found, _ := Search(strings.Fields(query))
		var names []string
		for _, l := range found {
			names = append(names, l.Name)
		}
		if got := strings.Join(names, " "); got != want {
			t.Errorf("%s: %s", query, got)
		}
	}
}

func TestAFolderThatIsGoneIsNamed(t *testing.T) {
	withCollection(t)
	l, _ := Find("1260")
	if err := os.RemoveAll(l.Dir); err != nil {
		t.Fatal(err)
	}
	if _, err := l.Open(t.Context(), nil, Options{}); err == nil || !strings.Contains(err.Error(), "collection update") {
		t.Error(err)
	}
}
