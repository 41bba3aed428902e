// Package budget says how much of each kind of work a check does. Work is counted in runs, so that
// one seed gives one result on a quiet machine and on a busy one. The deadline is a backstop for
// a slow program or a slow machine, and what it cuts short is reported.
package budget

import (
	"time"

	"github.com/banrye/banrye/internal/base/text"
)

// Deadline is the default. Each kind of work may take its share of it, every time that it is begun.
// One clock for a whole check would keep the user of a slow program waiting for the least useful cases.
const Deadline = time.Minute

// LeastForSteering is the shortest time budget with room for cases that depend on what the search has seen.
const LeastForSteering = 10 * time.Second

// Work is one kind of work.
//
// Runs differ in cost, so most kinds are bounded by their effort: the sum of their runs' costs.
// A warm run of a C program on a small input costs 1, and each language states its own costs.
type Work struct {
	Name text.Text // of its runs, in the plural

	runs   int // at the most; 0 for no bound
	effort int // at the most; 0 for no bound
	share  int // it may take the deadline divided by this
	// givesUpEarly ends it after a quarter of its time, if at that pace it cannot be finished.
	givesUpEarly bool
}

// The work of the search, in its order.
var (
	// PlannedCases are every family of cases at every size, and PlannedSmall small ones.
	PlannedCases = Work{Name: text.T("기본 케이스", "planned cases"), share: 1}
	RareAnswers  = Work{Name: text.T("드문 답을 노린 입력", "inputs aimed at rare answers"), effort: 6000, share: 12}
	LargeDesigns = Work{Name: text.T("큰 입력의 모양", "shapes of a large input"), effort: 5000, share: 12}
	FurtherCases = Work{Name: text.T("추가 케이스", "further cases"), effort: 12_000, share: 6, givesUpEarly: true}
	// SmallCases are those that it takes to have LeastSmall.
	SmallCases = Work{Name: FurtherCases.Name, share: 6, givesUpEarly: true}
)

// The work that turns a failure into a counterexample.
var (
	ShorterStarts = Work{Name: text.T("더 짧은 케이스", "shorter cases"), runs: 400, effort: 2000, share: 20}
	Shrinking     = Work{Name: text.T("더 작은 입력", "smaller inputs"), effort: 45_000, share: 2}
	// ShrinkingSlow is for a large input that takes too long. A slow program needs it to be large.
	ShrinkingSlow = Work{Name: Shrinking.Name, runs: 12, share: 12}
	// Confirming is for a failure that passes when it is run again, and Repeating for one that fails again.
	Confirming = Work{Name: text.T("재실행", "repeated runs"), runs: 200, effort: 3000, share: 20}
	Repeating  = Work{Name: Confirming.Name, runs: 10, effort: 1200, share: 15}
	OwnRuns    = Work{Name: Confirming.Name, runs: 20, effort: 6000, share: 12}
	SureCases  = Work{Name: text.T("생성기의 케이스", "cases of the generators"), runs: 100, effort: 3000, share: 12}
)

// The work that looks for a cause and a fix.
var (
	NearMisses     = Work{Name: text.T("느슨하게 비교한 케이스", "cases under a looser comparison"), runs: 200, effort: 4000, share: 12}
	HintCases      = Work{Name: text.T("힌트를 확인할 케이스", "cases to test a hint on"), runs: HintSamples, share: 12}
	SanitizedCases = Work{Name: text.T("배열 범위를 검사한 케이스", "cases under the sanitizers"), runs: SanitizedSmall, share: 15}
	GrowthSizes    = Work{Name: text.T("시간을 잰 크기", "timed sizes"), runs: 20, share: 15}
	KnownCases     = Work{Name: text.T("수정안을 가려낼 케이스", "cases to try changes on"), runs: KnownSmall + KnownMedium + KnownNeighbours, effort: 3000, share: 15}
	RecordedCases  = Work{Name: text.T("실행을 기록한 케이스", "recorded cases"), runs: RecordedPassing + RecordedFailing, share: 6}
	Changes        = Work{Name: text.T("수정", "changes"), runs: 12_000, share: 3}
	Pairs          = Work{Name: text.T("두 곳의 수정", "pairs of changes"), runs: 6000, effort: 20_000, share: 6}
	// SingleTests are those of known cases that have several, and FreshCases test what the failures seem to have in common.
	SingleTests = Work{Name: text.T("따로 실행한 테스트", "tests that were run alone"), runs: 200, effort: 1500, share: 30}
	FreshCases  = Work{Name: text.T("공통점을 확인할 입력", "inputs to test a pattern on"), runs: 400, effort: 3000, share: 15}
	// CoveredCases are known cases whose lines are counted.
	CoveredCases = Work{Name: text.T("실행한 줄을 센 케이스", "cases whose lines were counted"), runs: 160, effort: 2400, share: 15}
	// SuggestedBuilds and OwnBuilds are for changes that cannot share a build.
	SuggestedBuilds = Work{Name: text.T("따로 컴파일할 수정", "changes that need their own build"), runs: 4, share: 4}
	OwnBuilds       = Work{Name: SuggestedBuilds.Name, runs: 40, effort: 15_000, share: 10}
	// Fixes are the checks of a changed program. Each has the first cases of a search, and then FixCases.
	Fixes    = Work{Name: text.T("수정안", "likely fixes"), runs: 12, effort: 30_000, share: 1}
	FixCases = Work{Name: text.T("수정안의 추가 케이스", "further cases for the fix"), effort: 2400, share: 10, givesUpEarly: true}
)

// Further counts, of runs and of effort.
const (
	// PlannedSmall is how many small cases a pass rests on at the least.
	PlannedSmall = 100
	// LeastSmall is how many a built-in problem gives a program that runs warm, if it has so many.
	LeastSmall = 2000
	// SanitizedSmall is how many small cases a program that passed runs under the sanitizers.
	SanitizedSmall = 14
	// HintSamples is how many further cases a hint is tested on.
	HintSamples = 24
	// MisreadingDraws is how many cases are drawn to find those on which a misreading shows.
	MisreadingDraws = 3000
	// AnswerSamples is how many cases a silent reference is given, to see whether it ever prints.
	AnswerSamples = 40
	// RecordedPassing and RecordedFailing are the cases from which the variables are learned, and RecordedSteps how much is recorded of each.
	RecordedPassing = 8
	RecordedFailing = 6
	RecordedSteps   = 25_000
	// ChangesInABatch is how many are tried before the flawless ones among them are checked. Batches begin
	// smaller and double, since the likeliest changes come first.
	ChangesInABatch     = 200
	ChangesInFirstBatch = 25
	// ChangesInARound is how many are tried before the rest are aimed anew, where that takes no build.
	ChangesInARound = 1000
	// ChangesOnTop is how many are tried on top of one that mends a part of the failures.
	ChangesOnTop = 3000
	// FixLargeEffort is for the full-size cases of a changed program's check.
	FixLargeEffort = 2000
	// FlakyRepeats is how often a changed program must pass a case on which the original only failed sometimes.
	FlakyRepeats = 20
	// MostSkipped is how many cases in a row may be repeats or invalid, before there are taken to be no more.
	MostSkipped = 400
	// FreshDraws is how many cases are drawn to test patterns on, and MostUnpaired how many in a row may be of no use for one.
	FreshDraws   = 1500
	MostUnpaired = 60
	// FirstConditions is how many conditions on the input are tested, and SecondConditions how many that narrow one which held.
	FirstConditions  = 12
	SecondConditions = 3
	// MostDropped is how many failures may be dropped for one reason, before the search does something about it.
	MostDropped = 4
	// MostVoters is how many solutions of a group give the answers that each of them is held to.
	MostVoters = 8
	// Stall is the effort after which a shrink that makes no progress ends.
	Stall = 12_000
	// FewestStalledRuns is how many runs that takes at the least.
	FewestStalledRuns = 60
)

// The work that tests a problem which a model wrote.
const (
	// AuditDraws is how many small inputs are drawn at the most, for PlannedSmall that get an answer. Fewer than AuditLeast are too few.
	AuditDraws = 600
	AuditLeast = 20
	// AuditLarger is how many are drawn of each larger size.
	AuditLarger = 3
)

// The cases of each kind that changes are tried on.
const (
	KnownSmall      = 150
	KnownMedium     = 40
	KnownNeighbours = 150
)

// What a case costs besides the program's own run.
const (
	// ScriptCost is for drawing a case from a problem.star, ValidatorCost from a validator and GeneratorCost from a generator.
	ScriptCost    = 1
	ValidatorCost = 6
	GeneratorCost = 32
	// LargeDrawCost is for drawing and answering an input of some ten thousand values.
	LargeDrawCost = 60
	// CoveredRuns is how many plain runs cost as much as one whose lines are counted. So many of its CoveredSteps cost one more.
	CoveredRuns  = 3
	CoveredSteps = 2000
	// MostCoveredSteps ends such a run.
	MostCoveredSteps = 300_000
	// TimeoutCost is for a run that is stopped at a short time limit.
	TimeoutCost = 400
)

// SizeCost is what an input's size adds to a run's cost. A small input goes through a format,
// value by value, and a large one is read in bulk.
func SizeCost(bytes int) int { return min(bytes, 8<<10)/256 + bytes/4096 }

// The time limits of runs that give no verdict. Like every limit, they count the program's own CPU time.
const (
	// SmallRun is enough for any program on a small input.
	SmallRun = time.Second
	// Patience is how long the search waits for a small case, before it looks for a smaller one that hangs too. A hang
	// then runs to its limit only once.
	Patience = 300 * time.Millisecond
	// UntimedRun is for an input on which a right program may be slow too.
	UntimedRun = 600 * time.Millisecond
	// SanitizedRun allows for the sanitizers, which may make a run ten times slower.
	SanitizedRun = 5 * time.Second
	// ProfiledRun is how long a run is watched. One on a large input first has to read that.
	ProfiledRun      = 300 * time.Millisecond
	LargeProfiledRun = 2500 * time.Millisecond
	// Replay is how long a counterexample's run is recorded, and Trace one that the user asks for.
	Replay = 2 * time.Second
	Trace  = 10 * time.Second
)

// Probe is the time in which a run that usually takes so long shows how it ends.
func Probe(usual time.Duration) time.Duration { return 500*time.Millisecond + 4*usual }

// HangProbe is the time after which such a run is taken to hang. A verdict is confirmed at the full limit.
func HangProbe(usual time.Duration) time.Duration { return 80*time.Millisecond + 4*usual }

// ChangedRun is the time for a changed program, where the user's own took so long. Many changes never end.
func ChangedRun(took time.Duration) time.Duration { return 8*time.Millisecond + 3*took }
