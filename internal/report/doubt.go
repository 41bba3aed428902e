package report

import (
	"cmp"

	"github.com/banrye/banrye/internal/base/text"
	"github.com/banrye/banrye/internal/check"
	"github.com/banrye/banrye/internal/problem"
	"github.com/banrye/banrye/internal/run/judge"
)

// doubtOf puts into words why a verdict is undecided, and the one step that would settle it. Both are zero for any other.
func doubtOf(r Check) (why, step text.Text) {
	switch d := r.Doubt; d.Reason {
	case check.NoReference:
		return text.T("틀린 곳은 보이지 않았지만, 예제 말고는 답을 비교하지 못했습니다.", "Nothing failed, but no answers were compared beyond the samples."), stepToAnswers(r)
	case check.SeveralAnswers:
		return severalAnswers(r)
	case check.GuessedFormat:
		return guessedFormat(r)
	case check.GuessedBound:
		return text.T("%s 그렇지 않은 입력에서는 틀린 곳을 찾지 못했습니다.", "%s No failure was found on other inputs.", d.Found),
			text.T("문제에서 아래 입력을 허용하는지 확인하세요. 허용한다면 프로그램이 틀린 것입니다.", "See whether the statement allows the input below. If it does, the program is wrong.")
	case check.UndefinedBehaviour:
		return undefinedBehaviour(d)
	case check.ToolchainDiffers:
		return d.Found, d.Step
	case check.ReferenceSuspect:
		return text.T("틀린 쪽이 기준 풀이일 수도 있습니다. %s", "It may be the reference that is wrong. %s", d.Found),
			text.T("다른 맞은 풀이를 --reference로 주고 다시 검사하세요.", "Check again with another accepted solution as the --reference.").
				OrOnThePage("문제 칸 아래에서 다른 맞은 풀이를 넣고 다시 검사하세요.", "Give another accepted solution under the problem, and check again.")
	case check.NotUTF8:
		return text.T("%d번째 줄의 문자열이 UTF-8이 아니어서(아마 CP949) 채점기에서와 다르게 출력됩니다.", "The string on line %d is not UTF-8 (CP949, probably), and so does not print as it would on the judge.", d.Line),
			text.T("파일을 UTF-8로 저장하고 다시 검사하세요.", "Save the file as UTF-8, and check again.")
	case check.NearTheLimit:
		return nearTheLimit(d)
	case check.Flaky:
		return text.T("아래 입력에서 한 번 틀렸지만(%s), 다시 실행하니 맞았습니다.", "It failed once on the input below (%s), and passed when it was run again.", VerdictName(d.Dropped.Verdict)),
			text.T("초기화하지 않은 변수, 난수, 스레드, set의 순서를 살펴보세요.", "Look for an uninitialised variable, randomness, threads, or the order of a set.")
	case check.NotAllTried:
		return notAllTried(r)
	case check.Outvoted:
		return outvoted(r)
	case check.Unconfirmed:
		return text.T("아래 결과를 새 프로세스에서 확인하기 전에 멈췄습니다.", "It was interrupted before the failure below could be confirmed."), checkToTheEnd
	default:
		return why, step
	}
}

var checkToTheEnd = text.T("다시 검사하고 끝까지 기다리세요.", "Check again, and let it finish.")

func stepToAnswers(r Check) text.Text {
	switch {
	case !r.Oracle.KnowsAnswers():
		return text.Of(r.Oracle.Missing)
	case r.Coverage.Unanswered > 0:
		return text.T("기준 풀이가 다른 입력을 끝내지 못합니다. 더 빠른 풀이를 --reference로 주세요.", "The reference finishes no other input. Name a faster one with --reference.").
			OrOnThePage("기준 풀이가 다른 입력을 끝내지 못합니다. 문제 칸 아래에서 더 빠른 풀이를 넣으세요.", "The reference finishes no other input. Give a faster one under the problem.")
	}
	return text.T("입력을 만들 수 있도록 폴더에 problem.star를 넣으세요.", "Add a problem.star to the folder, so that inputs can be made.").
		OrOnThePage("입력을 만들 수 있도록 \"내 문제\"에서 입력 형식을 적으세요.", "Give it a format under \"Your own problem\", so that inputs can be made.")
}

func nearTheLimit(d check.Doubt) (why, step text.Text) {
	if run := d.Rerun; run != nil {
		return text.T("답은 맞았지만 아래 입력에서 %.2f초가 걸렸습니다(제한 %.3g초). 채점기는 이 컴퓨터보다 빠를 수도 있습니다.",
				"Its answers were right, but it took %.2f s on the input below, and the limit is %.3g s. The judge may be faster than this machine.", run.TimeUsed().Seconds(), run.Limit.Seconds()),
			text.T("제출해 보고, 시간 초과가 나면 이 입력에서 빨라지게 고치세요.", "Submit it. If it is too slow there, make it faster on this input.")
	}
	return text.T("아래 입력에서 제한을 넘었지만(%s), 이 컴퓨터에서는 기준 풀이도 그 입력에서 빠듯합니다.",
			"It broke a limit on the input below (%s), but on this machine the reference is near one there too.", VerdictName(d.Dropped.Verdict)),
		text.T("--time-limit이나 --memory-limit으로 제한을 넉넉히 주고 다시 검사해 보세요.", "Check again with more room, by --time-limit or --memory-limit.").
			OrOnThePage("옵션에서 시간이나 메모리 제한을 넉넉히 주고 다시 검사해 보세요.", "Raise the time or memory limit under Options, and check again.")
}

func notAllTried(r Check) (why, step text.Text) {
	why = text.T("틀린 곳은 보이지 않았지만, 검사를 다 하지 못했습니다.", "Nothing failed, but the check was not complete.")
	if left := leftOut(r); !left.IsZero() {
		why = text.T("%s %s", "%s %s", why, left)
	}
	switch covered := r.Coverage; {
	case covered.Interrupted:
		return why, checkToTheEnd
	case covered.GaveUp:
		return why, text.T("판정에 넣을 수 없는 실패가 계속되었습니다. 컴퓨터가 한가할 때 다시 검사하세요.", "Several failures could not be counted. Check again when the machine is quiet.")
	case !covered.LeftOut.Any():
		return text.T("%s 입력을 하나도 만들지 못했습니다.", "%s No input could be made.", why), covered.MissingTool()
	}
	return why, text.T("--deadline을 늘려 다시 검사하세요.", "Check again with a longer --deadline.").
		OrOnThePage("옵션에서 찾는 시간을 늘려 다시 검사하세요.", "Give it more seconds to search under Options, and check again.")
}

func guessedFormat(r Check) (why, step text.Text) {
	settings := cmp.Or(r.Problem.SettingsFile, "metadata.yaml")
	if found := r.Failure.Found; found.Basis == problem.FixedAnswer && r.Seen == judge.WrongAnswer {
		return text.T("예제를 지문에서 잘못 잘라 왔을 수 있습니다.", "The sample may have been cut wrongly from the statement."),
			text.T("%s 파일을 지문과 비교해 보세요. 맞다면 %s에서 draft가 있는 줄을 지우세요.", "Compare %s with the statement. If it is right, delete the line with draft from %s.", found.AnswerFile, settings)
	}
	return text.T("아래 결과는 지문에서 추측한 입력 형식과 제한에 따른 것입니다.", "The failure below rests on a format and limits that were guessed from the statement."),
		text.T("%s 파일을 지문과 비교해 고친 뒤, draft가 있는 줄을 지우세요.", "Compare %s with the statement, correct it, and delete its line with draft.", settings)
}

func severalAnswers(r Check) (why, step text.Text) {
	if tolerance := r.Failure.Tolerance; tolerance != "" {
		return text.T("출력한 실수가 정답과 조금 다른데, 문제의 허용 오차를 알 수 없습니다.", "The output's reals differ a little from the answer's, and the allowed error is not known."),
			text.T("문제에 적힌 오차를 --tolerance로 주고 다시 검사하세요. 오차를 허용하지 않는 문제라면 틀린 것입니다.", "Check again with the statement's own as --tolerance. If it allows none, the program is wrong.").
				OrOnThePage("문제에 적힌 오차를 옵션의 허용 오차에 넣고 다시 검사하세요. 오차를 허용하지 않는 문제라면 틀린 것입니다.", "Put the statement's own tolerance under Options, and check again. If it allows none, the program is wrong.")
	}
	if r.Failure.IsReordered {
		return text.T("출력이 정답과 순서만 다른데, 어떤 순서든 되는 문제인지 알 수 없습니다.", "The output differs from the answer only in its order, and it is not known whether any order is accepted."),
			text.T("된다면 --compare any-order를 붙여 다시 검사하세요. 안 된다면 틀린 것입니다.", "If it is, check again with --compare any-order. If not, the program is wrong.").
				OrOnThePage("된다면 옵션의 출력 비교에서 any-order를 골라 다시 검사하세요. 안 된다면 틀린 것입니다.", "If it is, choose any-order under Options, and check again. If not, the program is wrong.")
	}
	return text.T("출력이 기준 풀이의 답과 다르지만, 답이 여러 가지인 문제이고 이를 가릴 checker가 없습니다.", "The output differs from the reference's, but this problem has several right answers, and no checker to tell them."),
		text.T("아래 출력이 맞는지 직접 확인하거나, 문제 폴더에 checker를 넣으세요.", "See for yourself whether the output below is right, or add a checker to the problem's folder.").
			OrOnThePage("아래 출력이 맞는지 지문을 보고 직접 확인하세요.", "See for yourself whether the statement accepts the output below.")
}

func undefinedBehaviour(d check.Doubt) (why, step text.Text) {
	if d.Line == 0 {
		return text.T("답은 맞았지만 운이었을 수 있습니다. 새 메모리에 0이 아닌 값을 채우면 답이 달라집니다.", "The answers were right, but that may be luck: with junk in fresh memory, the program gives another."),
			text.T("모든 지역 변수와 배열에 처음 값을 넣으세요.", "Give every local variable and array a first value.")
	}
	return text.T("답은 맞았지만 운이었을 수 있습니다. %d번째 줄에 정의되지 않은 동작이 있습니다.", "The answers were right, but that may be luck: line %d has undefined behaviour.", d.Line),
		text.T("%d번째 줄을 고치고 다시 검사하세요.", "Fix line %d, and check again.", d.Line)
}
