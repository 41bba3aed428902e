package boj

import (
	"github.com/banrye/banrye/internal/catalog/format"
	"github.com/banrye/banrye/internal/catalog/lists"
	"github.com/banrye/banrye/internal/catalog/state"
	"github.com/banrye/banrye/internal/catalog/trap"
)

type queueSession struct {
	commands []queueCommand
	log      *state.Log
}

type queueCommand struct {
	name   string
	pushed int
}

var queueChanged = state.Of("큐", "the queue").At("%d번째 명령 뒤", "after command %d")

// replies keeps the queue in a slice, and pops by moving the slice's start. It costs O(N).
func (s queueSession) replies() (replies format.Column) {
	var queue []int
	for i, command := range s.commands {
		if command.name == "push" {
			queue = append(queue, command.pushed)
		} else {
			replies = append(replies, command.replyFrom(queue))
		}
		if command.name == "pop" && len(queue) > 0 {
			queue = queue[1:]
		}
		state.List(s.log, queueChanged, queue, i+1)
	}
	return replies
}

func (c queueCommand) replyFrom(queue []int) int {
	switch {
	case c.name == "size":
		return len(queue)
	case c.name == "empty" && len(queue) == 0:
		return 1
	case c.name == "empty":
		return 0
	case len(queue) == 0:
		return -1
	case c.name == "back":
		return queue[len(queue)-1]
	}
	return queue[0]
}

func readQueueCommands(in format.Input) queueSession {
	commands := format.List(in, in.Int("N", 1, 10_000), func(int) queueCommand {
		command := queueCommand{name: in.Choice("command", "push", "pop", "size", "empty", "front", "back")}
		if command.name == "push" {
			command.pushed = in.Int("X", 1, 100_000)
		}
		return command
	})
	return queueSession{commands, in.States()}
}

var _ = add(facts{Number: 10845, Title: "큐", Seconds: 0.5, MB: 256, NoExtraTime: true}, readQueueCommands, queueSession.replies,
	trap.Built("점점 길어지는 큐", "queues that grow", buildQueueCommands(2)),
	trap.Built("비었다가 다시 차는 큐", "queues that empty and fill again", buildQueueCommands(4)),
)

func buildQueueCommands(pushOneIn int) trap.Builder {
	return func(d trap.Dice) []any {
		count := d.Size(5, 10_000)
		return []any{count, lists.Make(count, func(int) []any {
			if d.OneIn(pushOneIn) {
				return []any{"push", d.Value(1, 100_000)}
			}
			return []any{trap.Pick(d, "pop", "pop", "size", "empty", "front", "back")}
		})}
	}
}
