"""A real scheduler with two worker processes, which cannot see the command's files."""

import socket
import subprocess
import sys
from pathlib import Path

import dask
import pytest
from distributed import Client

from extraction import NewsloomError
from extraction.parallel import cluster, parcel
from summariser.command import main as summarise

NODE = Path(__file__).with_name("dask_node.py")


@pytest.fixture
def node(tmp_path_factory):
    processes = []

    def node(*scheduler):
        folder = tmp_path_factory.mktemp("node")
        processes.append(
            subprocess.Popen(
                [sys.executable, NODE, *scheduler], cwd=folder, stdout=subprocess.PIPE, text=True
            )
        )
        return processes[-1], processes[-1].stdout.readline().strip()

    yield node
    for process in processes:
        with process:
            process.kill()


def test_the_output_is_the_same_even_if_a_worker_is_killed(extract, start, node, save, feed, monkeypatch):
    save("mine/lexicons/en/numbers.yaml", "NUMBER_WORD:\n  - umpteen: {value: 17}")
    articles = [{"text": "A fire killed umpteen people.", "lang": "en"}, *feed(500, 20_000)]
    options = ["--rules", "mine", "--format", "jsonl"]
    alone = extract(save("a.jsonl", articles), *options, "--jobs", 1)
    assert alone.records[0]["totals"] == {"dead": 17}

    _, address = node()
    with monkeypatch.context() as patch:
        patch.setattr(cluster, "PATIENCE", 0.1)
        assert "has no workers" in extract("a.jsonl", "--scheduler", address).err

    workers = dict(node(address)[::-1] for _ in range(2))
    command = start("extract", "a.jsonl", *options, "--scheduler", address)
    output = command.stdout.read(100_000)  # it now waits for us to read on, with batches under way
    with Client(address, set_as_default=False) as client:
        held = client.has_what()
    workers[max(held, key=lambda worker: len(held[worker]))].kill()
    output += command.stdout.read()
    assert (command.wait(), output.decode()) == (0, alone.out)

    save("few.jsonl", articles[:3])
    for arguments, main in (
        (["--fuse"], {}),
        (["--guided"], {"command": summarise}),
        (["--cluster"], {"command": summarise}),
    ):
        here = extract("few.jsonl", *options, *arguments, **main)
        assert here.status == 0
        assert extract("few.jsonl", *options, *arguments, "--scheduler", address, **main).out == here.out


def test_no_scheduler_at_the_address(extract, save, feed):
    with socket.socket() as unused, dask.config.set({"distributed.comm.timeouts.connect": "0.2s"}):
        unused.bind(("127.0.0.1", 0))
        ran = extract(save("a.jsonl", feed(1)), "--scheduler", f"127.0.0.1:{unused.getsockname()[1]}")
    assert ran.status == 2
    assert "cannot reach a Dask scheduler" in ran.err


def test_without_the_extra(extract, save, feed, monkeypatch):
    monkeypatch.setitem(sys.modules, "distributed", None)
    assert (
        "pip install 'newsloom[dask]'" in extract(save("a.jsonl", feed(1)), "--scheduler", "127.0.0.1:0").err
    )


def test_a_worker_of_another_version_is_refused(tmp_path):
    with pytest.raises(NewsloomError, match=r"Install 0\.0\.0 on all"):
        parcel.unpack(parcel.pack(list, [])._replace(version="0.0.0"), tmp_path / "rules")
