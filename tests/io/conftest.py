import io
import json
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import pytest

from extraction import Extractor, ReadOptions, read_articles
from extraction.command import main


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def records(self):
        return [json.loads(line) for line in self.out.split("\n") if line]


@pytest.fixture(autouse=True)
def in_own_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@pytest.fixture(scope="session")
def extractor():
    return Extractor()


@pytest.fixture
def save():
    """Writes text, bytes, or a list of records as JSON Lines."""

    def save(name, content):
        if isinstance(content, list):
            content = "".join(json.dumps(record) + "\n" for record in content)
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content.encode() if isinstance(content, str) else content)
        return name

    return save


@pytest.fixture
def read(save):
    """The articles of a file, and the messages about it."""

    def read(name, content=None, **options):
        errors = []
        path = name if content is None else save(name, content)
        options = ReadOptions(**{"lang": "en"} | options)
        return list(read_articles(path, options=options, on_error=errors.append)), list(map(str, errors))

    return read


@pytest.fixture
def extract(capsys, monkeypatch):
    """The command, in this process."""

    def extract(*arguments, stdin=b"", command=main):
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        try:
            status = command(list(map(str, arguments)))
        except SystemExit as stop:
            status = stop.code
        return Ran(status, *capsys.readouterr())

    return extract


@pytest.fixture
def start():
    """An installed command, in a process of its own."""
    processes = []

    def start(command, *arguments, **options):
        pipes = {"stdin": subprocess.DEVNULL, "stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        processes.append(
            subprocess.Popen(
                [Path(sys.executable).with_name(command), *map(str, arguments)], **pipes | options
            )
        )
        return processes[-1]

    yield start
    for process in processes:
        with process:
            process.kill()


@pytest.fixture(scope="session")
def feed():
    """Any number of articles. Padding makes them fill batches while costing the rules nothing."""

    def feed(count, padding=0):
        return [
            {
                "id": f"a{n}",
                "lang": "en",
                "date": f"2024-03-{n % 28 + 1:02}",
                "text": f"A fire killed {n + 2} people in Lyon yesterday." + " " * padding,
            }
            for n in range(count)
        ]

    return feed
