"""Whole processes, by the processor time that they use. They take turns, so a busy spell slows them all alike."""

import os
import subprocess
import sys
from pathlib import Path

PYTHON = sys.executable
ZALP = str(Path(sys.executable).with_name("zalp"))


def once(command, expected=(0,)):
    """Seconds, user and system together, and peak megabytes of the largest process."""
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in expected:
        raise SystemExit(f"exit status {process.returncode}: {command}")
    return usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def best(commands, rounds, expected=(0,)):
    """For each command its least seconds, with that run's megabytes."""
    runs = [[once(command, expected) for command in commands] for _ in range(rounds)]
    return [min(own) for own in zip(*runs, strict=True)]
