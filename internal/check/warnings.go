package check

import (
	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/run/program"
)

// The warnings that a check may give. docs/check.md lists their IDs.
type (
	readsFile     struct{ program.FileUse }
	layoutDiffers struct {
		line      int
		want, got string
	}
	referenceStrained       struct{ reference string }
	noChecker               struct{}
	droppedUnproven         struct{ cause text.Text }
	onlyValidatorAllows     struct{}
	failsWithinAssumedBound struct{ line int }
	flaky                   struct{}
	nearTheLimit            struct{}
	unconfirmed             struct{ byFolder bool }
	notShrunk               struct{ tooLarge bool }
	notMinimal              struct{}
	unfinished              struct{ cases int }
	orderVaries             struct{}
	guessedFormat           struct{ file string }
	someAnswersUnchecked    struct{ Tally }
	guessedBounds           struct{ file string }
	smallInputs             struct{ largest int }
)

func (w readsFile) Note() text.Note {
	return text.NewNote("reads-a-file", "%d번째 줄에서 %s 파일을 읽습니다. 여기서는 입력을 그 파일에 넣어 주었지만 채점기는 그러지 않으니 제출 전에 지우세요.",
		"Line %d reads the file %s. Each case was put there, but the judge will not do that: remove the line before you submit.", w.Line, w.Path)
}

func (w layoutDiffers) Note() text.Note {
	return text.NewNote("layout", "값은 맞지만 공백이나 줄바꿈이 다릅니다. 채점기에서는 출력 형식 오류일 수 있습니다. %d번째 줄이 %q여야 하는데 %q입니다.",
		"The values are right, but spaces or line breaks differ, which a judge may refuse: line %d should be %q and is %q.", w.line, clip(w.want), clip(w.got))
}

func clip(line string) string {
	if runes := []rune(line); len(runes) > 30 {
		return string(runes[:30]) + "..."
	}
	return line
}

func (w referenceStrained) Note() text.Note {
	return text.NewNote("reference-strained", "시간이나 메모리 제한을 넘은 입력이 있지만, 이 컴퓨터에서는 기준 풀이 %s도 그 입력에서 빠듯해서 판정에 넣지 않았습니다.",
		"The program broke a limit on an input where the reference %s is near or past one too, on this machine. That is no verdict.", w.reference)
}

func (flaky) Note() text.Note {
	return text.NewNote("flaky", "같은 입력에서 맞을 때도 있고 틀릴 때도 있습니다. 초기화하지 않은 변수, 난수, 스레드, set의 순서를 살펴보세요.",
		"The program fails only sometimes on the same input. Look for an uninitialised variable, randomness, threads, or the order of a set.")
}

func (nearTheLimit) Note() text.Note {
	return text.NewNote("near-the-limit", "한 번 제한을 넘었지만, 혼자 다시 실행하니 통과했거나 시간 제한의 1.5배 안에 맞는 답을 냈습니다. 제한에 가깝거나 컴퓨터가 바빴을 수 있습니다.",
		"One run broke a limit. Run again alone, it passed, or was right within 1.5 times the time limit. The program may be near the limit, or the machine was busy.")
}

func (w unconfirmed) Note() text.Note {
	if w.byFolder {
		return text.NewNote("unconfirmed", "폴더의 프로그램으로 입력과 답을 확인하기 전에 멈췄습니다.", "It was interrupted before the folder's programs could confirm the input and the answer.")
	}
	return text.NewNote("unconfirmed", "새 프로세스에서 다시 확인하기 전에 멈췄습니다.", "It was interrupted before a fresh process could confirm this.")
}

func (w notShrunk) Note() text.Note {
	if w.tooLarge {
		return text.NewNote("not-shrunk", "입력이 너무 커서 줄이지 않았습니다.", "The input is too large to be shrunk.")
	}
	return text.NewNote("not-shrunk", "쓸 수 있는 validator도 problem.star도 없어서 입력을 줄이지 않았습니다. 줄인 입력이 올바른지 알 방법이 없습니다.",
		"The input was not shrunk: with no usable validator and no problem.star, nothing can tell whether a smaller one is valid.")
}

func (notMinimal) Note() text.Note {
	return text.NewNote("not-minimal", "시간이 다 되어 줄이기를 멈췄습니다. 더 작은 반례가 있을 수 있습니다.", "Shrinking ran out of time, so a smaller counterexample may exist.")
}

func (w unfinished) Note() text.Note {
	return text.NewNote("unfinished", "큰 입력 %d개는 주어진 몫의 시간 안에 끝나지 않아 건너뛰었습니다. 맞는 풀이도 그럴 수 있어서 판정에는 넣지 않았습니다. --budget을 늘리면 더 기다립니다.",
		"Large inputs left unfinished: %d. A right program can be slow on them too, so this is no verdict. A longer --budget waits longer.", w.cases)
}

func (w smallInputs) Note() text.Note {
	return text.NewNote("small-inputs", "가장 큰 입력이 %d바이트입니다. 더 큰 입력이 있는 문제라면 시간과 메모리는 시험하지 못했습니다.",
		"The largest input had %d bytes. If the problem allows larger ones, time and memory went untested.", w.largest)
}

func (noChecker) Note() text.Note {
	return text.NewNote("no-checker", "답이 여러 가지일 수 있는 문제(스페셜 저지)인데 checker가 없습니다. 기준 풀이와 다른 답도 맞을 수 있습니다.",
		"This problem may have several right answers, but the folder has no checker. An answer that differs from the reference's may be right.")
}

// WritesFile warns of a file that the program writes.
type WritesFile struct{ program.FileUse }

// Note implements event.Warning.
func (w WritesFile) Note() text.Note {
	return text.NewNote("writes-a-file", "%d번째 줄에서 %s 파일에 씁니다. 채점기는 표준 출력만 봅니다.",
		"Line %d writes to the file %s. The judge looks at standard output only.", w.Line, w.Path)
}

func (w droppedUnproven) Note() text.Note {
	return text.NewNote("loose-validator", "validator에서 만든 입력 가운데 문제에서 허용하지 않을 법한 것은 판정에 넣지 않았습니다(%s).",
		"Some inputs that were drawn from the validator were not judged, since the statement may forbid them (%s).", w.cause)
}

func (w failsWithinAssumedBound) Note() text.Note {
	return text.NewNote("loose-validator", "validator에서 만든 입력에서 틀렸지만 판정에 넣지 않았습니다. validator의 %d번째 줄에 따르면 범위가 문제에 없어 짐작한 것입니다. 그 뒤로는 그런 입력을 뺐습니다.",
		"The program failed on an input drawn from the validator, but that was not counted: the validator's line %d says that the statement gives no bound, so its own is a guess. Such inputs were left out after that.", w.line)
}

func (onlyValidatorAllows) Note() text.Note {
	return text.NewNote("validator-only", "이 입력은 validator에서 만들었고, 폴더의 생성기가 만든 입력에서는 틀리지 않았습니다. validator가 문제보다 너그러울 수 있으니 문제의 조건과 맞는지 확인해 주세요.",
		"This input was drawn from the validator, and no generator's input showed a failure. A validator may allow more than the statement, so check the input against that.")
}

// NoAnswers is the warning of a check with no reference, with which its report opens.
type NoAnswers struct{ Why error }

// Note implements event.Warning.
func (w NoAnswers) Note() text.Note {
	return text.NewNote("answers-unchecked", "예제 말고는 답을 비교하지 않았습니다. %s", "Answers were not compared, except with any samples. %s", w.Why)
}

func (w someAnswersUnchecked) Note() text.Note {
	upTo := text.T("입력 %s", "inputs of %s", text.Count(w.LargestCompared, "바이트", "byte"))
	var sizes []text.Text
	for _, e := range w.Compared {
		sizes = append(sizes, text.Plain(e.Name+" = "+text.Grouped(e.Largest)))
	}
	if len(sizes) > 0 {
		upTo = text.Join(sizes, ", ")
	}
	if w.UnansweredSmall > 0 {
		upTo = text.T("%s(그보다 작은 입력 %d개도 빠짐)", "%s, and not on %d of the small inputs", upTo, w.UnansweredSmall)
	}
	return text.NewNote("answers-unchecked", "답은 %s까지만 비교했습니다. 기준 풀이가 끝내지 못하는 입력에서는 런타임 에러와 시간, 메모리만 보았습니다.",
		"Answers were compared only up to %s. Where the reference cannot finish, only crashes, time and memory were looked for.", upTo)
}

func (orderVaries) Note() text.Note {
	return text.NewNote("flaky", "같은 입력인데 실행할 때마다 출력 순서가 달라집니다. 순서가 정해진 문제라면 틀립니다. set이나 map의 순서에 기대고 있는지 보세요.",
		"The order of the output changes from run to run. That is wrong unless any order is accepted. Look for a reliance on the order of a set or a map.")
}

func (w guessedFormat) Note() text.Note {
	return text.NewNote("guessed-format", "입력 형식과 예제는 지문에서 추측한 것입니다. 이 입력과 정답이 문제의 조건에 맞는지 확인해 주세요. 맞지 않으면 %s 파일이나 예제 파일을 고치고, 형식을 다 확인했으면 draft = True 줄을 지우세요.",
		"The input's format and the samples are a guess from the statement, so hold this input and its answer against that. If they do not fit, correct %s or the sample's files. Once the format is right, delete its line draft = True.", w.file)
}

func (w guessedBounds) Note() text.Note {
	return text.NewNote("guessed-format", "%s 파일은 초안입니다. 지문이 더 큰 입력이나 다른 값을 허용한다면 그것은 시험하지 않았습니다.",
		"%s is a draft. If the statement allows larger inputs or other values, those went untested.", w.file)
}
