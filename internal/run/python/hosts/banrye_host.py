"""Warm host: runs a program again and again in one interpreter, each time with fresh globals.

It is started as the program would be, and so has the same stack. Its arguments are the program's
file, the file to run in its place, and the names that it imports. The program gets real descriptors
0, 1 and 2, so open(0) and os.read work. The protocol is described in internal/run/runner/host.go.
"""

import atexit
import builtins
import os
import sys
import types

from banrye_alarm import Alarm, Stop
from banrye_interpreter import Interpreter, join_program_threads, program_threads
from banrye_streams import Streams

MOST_COMPILED = 8
end_process = os._exit


def run_as_main(code: types.CodeType, main: types.ModuleType, alarm: Alarm) -> int:
    try:
        exec(code, main.__dict__)  # noqa: S102 - running the program is the job
    except SystemExit as stop:
        if stop.code is None or isinstance(stop.code, int):
            return (stop.code or 0) & 0xFF
        print(stop.code, file=sys.stderr)
        return 1
    except Stop:
        raise
    except BaseException as error:  # noqa: BLE001 - as the interpreter does
        alarm.extend()  # the first traceback takes long to print
        trace = error.__traceback__.tb_next if error.__traceback__ else None  # without this frame
        sys.excepthook(type(error), error.with_traceback(trace), trace)
        return 1
    return 0


class Host:
    def __init__(self, script: str, to_run: str, imported: "list[str]") -> None:
        self.script, self.to_run = script, to_run
        self.compiled: dict[bytes, types.CodeType] = {}
        self.requests, self.replies = os.dup(0), os.dup(1)
        self.streams = Streams()
        self.alarm = Alarm(self.give_up)
        self.exit_status: int | None = None
        os._exit = self.exit  # type: ignore[assignment]
        sys.settrace(None)
        self.tracer = sys.modules.get("banrye_tracer")
        # The frames of this module, serve, run, run_to_its_end, run_as_main and exec are not the program's.
        sys.setrecursionlimit(sys.getrecursionlimit() + 6)
        self.interpreter = Interpreter(imported)

    def exit(self, status: int) -> None:
        """Stands in for os._exit. What is printed while the stack unwinds is lost."""
        if self.exit_status is None:
            self.exit_status = status & 0xFF
            self.streams.cut_off()
        raise Stop

    def give_up(self) -> None:
        """Ends a run that does not let itself be stopped."""
        os.write(self.replies, self.reply(0, False))
        end_process(0)

    def reply(self, status: int, can_go_on: bool) -> bytes:
        ending = self.exit_status if self.exit_status is not None else "timeout" if self.alarm.has_rung else status
        return f"{ending} {'true' if can_go_on else 'false'}\n".encode()

    def code(self) -> types.CodeType:
        """An edited copy may be another for each case."""
        if self.compiled and self.to_run == self.script:
            return next(iter(self.compiled.values()))
        with open(self.to_run, "rb") as file:
            source = file.read()
        if source not in self.compiled:
            if len(self.compiled) == MOST_COMPILED:
                self.compiled.clear()
            self.compiled[source] = compile(source, self.to_run, "exec")
        return self.compiled[source]

    def run_to_its_end(self, code: types.CodeType, main: types.ModuleType) -> int:
        """Includes the part of the interpreter's own exit that a program can observe."""
        if self.tracer:
            self.tracer.await_program(self.script)
        status = run_as_main(code, main, self.alarm)
        join_program_threads()
        if self.exit_status is None:
            atexit._run_exitfuncs()
        self.streams.flush()
        return status

    def run(self, milliseconds: int) -> bytes:
        try:
            code = self.code()
        except (SyntaxError, ValueError):  # of an edited copy
            return b"1 true\n"
        main = types.ModuleType("__main__")
        main.__dict__.update(__file__=os.path.abspath(self.script), __builtins__=builtins)
        sys.modules["__main__"], sys.argv = main, [self.script]
        self.exit_status, status = None, 0
        self.streams.open()
        try:
            try:
                self.alarm.set(milliseconds / 1000)
                status = self.run_to_its_end(code, main)
            finally:
                self.alarm.cancel()
        except Stop:
            self.alarm.cancel()
        atexit._clear()
        self.interpreter.restore()
        main.__dict__.clear()
        self.streams.close()
        return self.reply(status, not program_threads())

    def serve(self) -> None:
        os.write(self.replies, b"ready\n")
        for request in iter(lambda: os.read(self.requests, 4096), b""):
            os.write(self.replies, self.run(int(request.split()[0])))
        end_process(0)


own_module = sys.modules["__main__"]  # an older Python empties a module that nothing holds
Host(sys.argv[1], sys.argv[2], sys.argv[3:]).serve()
