"""Gives each run in the warm host the standard streams of a fresh process."""

import builtins
import io
import os
import sys
from _weakref import ref

# Checked only by mypy, since typing takes milliseconds to import.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import IO, Any

BINARY = getattr(os, "O_BINARY", 0)
# As the interpreter sets them: only on Windows are line ends translated.
NEWLINE = None if os.name == "nt" else "\n"
open_file = open


class Streams:
    def __init__(self) -> None:
        self.input = os.open(os.environ["BANRYE_INPUT"], os.O_RDONLY | BINARY)
        self.output, self.errors = (os.open(os.environ[name], os.O_WRONLY | os.O_APPEND | BINARY) for name in ("BANRYE_OUTPUT", "BANRYE_ERRORS"))
        self.nowhere = os.open(os.devnull, os.O_WRONLY)
        self.cut_off()
        # The interpreter's own are kept, since dropping them would flush them.
        self.originals = (sys.stdin, sys.stdout, sys.stderr)
        self.standard: dict[int, IO[Any]] = {}
        self.opened: list[Callable[[], IO[Any] | None]] = []
        builtins.open = io.open = self.open_and_remember  # type: ignore[assignment]

    def open_and_remember(self, *arguments: "Any", **options: "Any") -> "IO[Any]":
        """A file that is left to the collector would be flushed, or close descriptor 0, in some later run."""
        file: IO[Any] = open_file(*arguments, **options)
        # CPython closes a file as soon as the program drops it, and PyPy does not.
        self.opened.append(ref(file) if sys.implementation.name == "cpython" else lambda: file)
        return file

    def open(self) -> None:
        os.lseek(self.input, 0, os.SEEK_SET)
        for descriptor, file in enumerate((self.input, self.output, self.errors)):
            os.dup2(file, descriptor)
        for descriptor, name in enumerate(("stdin", "stdout", "stderr")):
            original = self.originals[descriptor]
            stream = self.open_and_remember(
                descriptor, original.mode, buffering=1 if name == "stderr" else -1, encoding=original.encoding, errors=original.errors, newline=NEWLINE, closefd=False
            )
            self.standard[descriptor] = stream
            setattr(sys, name, stream)
            setattr(sys, f"__{name}__", stream)

    def cut_off(self) -> None:
        """Discards whatever is printed from now on."""
        os.dup2(self.nowhere, 1)
        os.dup2(self.nowhere, 2)

    def flush(self) -> None:
        """Flushes what the program has put in the place of a stream."""
        for stream in (sys.stdout, sys.stderr):
            try:
                stream.flush()
            except (AttributeError, OSError, ValueError):  # it is closed, or no file
                continue

    def close(self) -> None:
        for remembered in self.opened:
            file = remembered()
            try:
                if file is not None:
                    file.close()
            except (OSError, ValueError):  # another file has closed its descriptor
                continue
        self.opened.clear()
