"""Timing whole processes. The commands take turns, so that a busy spell slows them all alike."""

import os
import statistics
import subprocess
import sys
import time
from pathlib import Path

PYTHON = sys.executable
ZALP = str(Path(sys.executable).with_name("zalp"))


def once(command, expected=(0,)):
    """Seconds, and peak megabytes of the largest process."""
    start = time.perf_counter()
    process = subprocess.Popen([str(word) for word in command], stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    process.returncode = os.waitstatus_to_exitcode(status)
    if process.returncode not in expected:
        raise SystemExit(f"exit status {process.returncode}: {command}")
    return time.perf_counter() - start, usage.ru_maxrss / 1024


def medians(commands, rounds, expected=(0,)):
    """For each command its median seconds and megabytes, after one round to warm up."""
    runs = [[once(command, expected) for command in commands] for _ in range(rounds + 1)][1:]
    return [tuple(map(statistics.median, zip(*own, strict=True))) for own in zip(*runs, strict=True)]
