"""Records a program's steps with sys.settrace. The files are described in internal/run/record."""

# ruff: noqa: UP006, UP035, UP045 - Python 3.6 has only these ways to write a type

import atexit
import os
import sys
import threading
import time
from types import CodeType, FrameType, FunctionType, ModuleType
from typing import Any, Callable, Dict, List, Optional, Set, Tuple

from banrye_values import Snapshot, differences, fields_of, is_shown, snapshot

TraceFunction = Callable[[FrameType, str, Any], Any]
IS_FUNCTION = 1  # among a code object's flags
FRAMES_OF_OURS = 40
CONSTANT = {int, str, bool, float, type, FunctionType, ModuleType}


class Variable:
    def __init__(self, depth: int, name: str) -> None:
        self.label = f"{depth}\t{name}"
        self.value: object = self  # which no program has
        self.seen: Optional[Snapshot] = None
        self.owner: Optional[Variable] = None


class Call:
    def __init__(self, frame: FrameType, depth: int) -> None:
        self.frame, self.depth, self.place = frame, depth, 0
        self.variables: Dict[str, Variable] = {}


def names_in(code: CodeType) -> Set[str]:
    return set(code.co_names).union(*(names_in(inner) for inner in code.co_consts if isinstance(inner, CodeType)))


class Tracer:
    def __init__(self, program: CodeType) -> None:
        self.own_names = names_in(program)  # and not all that import * brings
        with open("banrye_tracing", encoding="ascii") as settings:
            plan, *lines = ([int(number) for number in line.split()] for line in settings)
        self.skip_from, self.skip_to, self.stop_at, keep_ms, run_ms, self.keep_bytes = plan
        self.keep_until, self.run_until = (time.process_time() + ms / 1000 for ms in (keep_ms, run_ms))
        self.statement_on = {line: first for line, first, _, _ in lines}
        self.changing = {first for _, first, changes_lists, _ in lines if changes_lists}
        self.loops = {first for _, first, _, is_loop in lines if is_loop}
        self.file = open("banrye_trace", "w", encoding="utf-8", errors="replace", newline="\n")  # noqa: SIM115 - stays open
        self.written, self.steps = 0, 0
        self.counts: Dict[int, int] = {}
        self.calls: List[Call] = []
        self.is_keeping, self.may_have_changed = False, True
        self.printed_before = self.printed = os.fstat(1).st_size
        atexit.register(self.end, False)

    def write(self, line: str) -> None:
        self.written += self.file.write(line + "\n")

    def enter(self, frame: FrameType) -> TraceFunction:
        self.look()
        if not self.calls or frame.f_code.co_flags & IS_FUNCTION:
            self.calls.append(Call(frame, len(self.calls)))
        if len(self.calls) > 1:
            self.begin("step", -frame.f_code.co_firstlineno)
        return self.on_event

    def on_event(self, frame: FrameType, event: str, _: object) -> TraceFunction:
        call = self.calls[-1]
        if call.frame is not frame:  # of a thread that waits for another
            return self.on_event
        if event == "line":
            place = self.statement_on.get(frame.f_lineno)
            if place is not None and (place != call.place or place in self.loops):
                self.look()
                self.begin("step", place)
        elif event == "return":
            self.look()
            if len(self.calls) > 1:  # the module's variables outlive its code
                self.calls.pop()
                self.begin("resume", self.calls[-1].place)
        return self.on_event

    def begin(self, kind: str, place: int) -> None:
        call, number = self.calls[-1], self.steps
        if number == self.stop_at or number % 64 == 0 and self.is_out_of_time():
            self.end(True)
            os._exit(1)
        self.steps, call.place = number + 1, place
        if kind == "step":
            self.counts[place] = self.counts.get(place, 0) + 1
        self.is_keeping = not self.skip_from <= number < self.skip_to
        if self.is_keeping:
            self.write(f"{kind}\t{number}\t{place}\t{call.depth}")
            self.may_have_changed = place in self.changing or kind == "resume"
        if number == self.skip_to:
            self.may_have_changed = True
            for each in self.calls:
                each.variables.clear()

    def is_out_of_time(self) -> bool:
        now = time.process_time()
        if now > self.keep_until or self.written > self.keep_bytes:
            self.skip_from = min(self.skip_from, self.steps)
        return now > self.run_until

    def look(self) -> None:
        if not self.is_keeping:
            return
        module, call = self.calls[0], self.calls[-1]
        self.look_at_all(module, [item for item in module.frame.f_globals.items() if item[0] in self.own_names])
        if call is not module:
            self.look_at_all(call, list(call.frame.f_locals.items()))
        if self.may_have_changed:
            self.look_at_output()

    def look_at_all(self, call: Call, values: List[Tuple[str, object]]) -> None:
        variables, may_have_changed = call.variables, self.may_have_changed
        for name, value in values:
            variable = variables.get(name)
            if variable is None or variable.value is not value or may_have_changed and type(value) not in CONSTANT:
                self.look_at(call, name, value)
                for field, held in fields_of(value):
                    self.look_at(call, f"{name}.{field}", held)

    def look_at(self, call: Call, name: str, value: object) -> None:
        variable = call.variables.get(name) or call.variables.setdefault(name, Variable(call.depth, name))
        is_new, variable.value = variable.value is not value, value
        if is_new or variable.owner and variable.owner.value is not value:
            self.find_owner(call, variable)
        if variable.owner:
            self.compare(variable.owner)
        elif is_shown(value) and not name.startswith("__"):
            self.compare(variable)
        elif variable.seen:
            variable.seen = None
            self.write(f"drop\t{variable.label}")

    def find_owner(self, call: Call, variable: Variable) -> None:
        """Looks for the same list among the globals and the caller's variables."""
        variable.owner = None
        if call.depth == 0 or type(variable.value) in CONSTANT:
            return
        for outer in (self.calls[0], self.calls[-2]):
            for other in outer.variables.values():
                owner = other.owner or other
                if owner.value is variable.value and owner.seen and owner.seen.kind:
                    variable.owner, variable.seen = owner, None
                    self.write(f"share\t{variable.label}\t{owner.label}")
                    return

    def compare(self, variable: Variable) -> None:
        before, variable.seen = variable.seen, snapshot(variable.value, variable.seen, 0)
        if before is not variable.seen:
            for kind, change in differences(before, variable.seen, ""):
                self.write(f"{kind}\t{variable.label}\t{change}")

    def look_at_output(self) -> None:
        try:
            sys.stdout.flush()
            printed = os.fstat(1).st_size
        except (AttributeError, OSError, ValueError):  # the program has closed or replaced it
            return
        if printed != self.printed:
            self.printed = printed
            self.write(f"print\t{printed - self.printed_before}")

    def end(self, is_stopped: bool) -> None:
        sys.settrace(None)
        for place, count in self.counts.items():
            self.write(f"count\t{place}\t{count}")
        self.write(f"end\t{self.steps}\t{int(is_stopped)}")
        self.file.close()


def trace(program: str) -> None:
    sys.setrecursionlimit(sys.getrecursionlimit() + FRAMES_OF_OURS)
    await_program(program)


def await_program(program: str) -> None:
    """Records the next run of a program. A warm host calls this for each case."""
    started: List[Tracer] = []

    def on_call(frame: FrameType, _event: str, _argument: object) -> Optional[TraceFunction]:
        code = frame.f_code
        if not code.co_filename.endswith(program):
            return None
        if not started:
            started.append(Tracer(code))
        elif code.co_name.startswith("<") or not code.co_flags & IS_FUNCTION:  # a lambda, a comprehension or a class
            return None
        return started[0].enter(frame)

    threading.settrace(on_call)
    sys.settrace(on_call)
