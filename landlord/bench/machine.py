"""Describes the machine that the benchmark runs on."""

import os
import platform
import tempfile
from contextlib import suppress
from pathlib import Path

import psutil


def describe_machine(data: Path | None = None) -> str:
    """One line with the cores, processor, memory, file system and Python version."""
    processor = platform.machine()
    with suppress(OSError, IndexError):
        processor = Path("/proc/cpuinfo").read_text().split("model name")[1].splitlines()[0].strip("\t :")
    cores = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count()
    memory_gb = psutil.virtual_memory().total / 2**30
    system = f"{platform.system()} with data on {_file_system(data)}"
    return f"{cores} cores of {processor}, {memory_gb:.0f} GB, {system}, Python {platform.python_version()}"


def _file_system(data: Path | None) -> str:
    """The type of the data's file system, which matters because nothing is durable on one such as tmpfs."""
    path = (data or Path(tempfile.gettempdir())).resolve()
    mounts = [mount for mount in psutil.disk_partitions(all=True) if path.is_relative_to(mount.mountpoint)]
    return max(reversed(mounts), key=lambda mount: len(mount.mountpoint)).fstype if mounts else "an unknown disk"
