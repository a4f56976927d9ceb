"""The command in a process of its own, which a test can limit, kill or run beside others.

Each is forked from a server that has imported the program and run none of it, which saves a second a time.
A test of how Python itself starts or exits needs `subprocess` instead.
"""

import multiprocessing
import os
import pkgutil
import signal
import sys
from pathlib import Path

import pytest

import flagbridge
from flagbridge import pipeline
from flagbridge.cli import main

CONTEXT = multiprocessing.get_context("forkserver" if os.name == "posix" else "spawn")
MODULES = [each.name for each in pkgutil.walk_packages(flagbridge.__path__, "flagbridge.")]
CONTEXT.set_forkserver_preload([*MODULES, "pytest"])


class Command:
    def __init__(self, *words, before=None):
        """`before` is called in the new process. It is sent there by name, so take it from this file."""
        if os.name != "posix":
            pytest.skip("needs POSIX pipes, signals and limits")
        (self._output, output), (self._errors, errors) = CONTEXT.Pipe(False), CONTEXT.Pipe(False)
        arguments = [*map(str, words)], dict(os.environ), output, errors, before
        self.process = CONTEXT.Process(target=_be_the_command, args=arguments)
        with output, errors:
            self.process.start()

    def first_line(self):
        return _text(self._output).readline()

    def ending(self):
        """Waits for its status, and for what it said on standard error."""
        said = _text(self._errors).read()
        self.process.join()
        return self.process.exitcode, said


def _text(pipe):
    return os.fdopen(pipe.fileno(), encoding="utf-8", closefd=False)


def _be_the_command(words, environment, output, errors, before):
    os.dup2(output.fileno(), 1)
    os.dup2(errors.fileno(), 2)
    os.environ.clear()
    os.environ.update(environment)
    sys.argv = ["flagbridge", *words]
    if before:
        before()
    main()


def limit_files(size):
    import resource

    # Under the limit, Python could save a module's bytecode cut short.
    sys.dont_write_bytecode = True
    resource.setrlimit(resource.RLIMIT_FSIZE, (size, size))


def die_after_moving(files):
    left, replace = list(range(files)), os.replace

    def counted(*paths):
        if not left:
            os.kill(os.getpid(), signal.SIGKILL)
        left.pop()
        replace(*paths)

    os.replace = counted


def wait_at(gate):
    """What a first reading has to set up is done first, so that those who pass the gate stay in step."""
    pipeline.check(Path())
    gate.wait()
