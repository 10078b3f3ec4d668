"""A Dask scheduler or, given its address, a worker: on loopback only, with no dashboard or other pages."""

import asyncio
import socket
import sys

LOOPBACK = "127.0.0.1"
SETTINGS = {"host": LOOPBACK, "port": 0, "dashboard": False, "dashboard_address": f"{LOOPBACK}:0"}


def refuse_other_hosts(event, arguments):
    if event in ("socket.connect", "socket.bind") and arguments[0].family != socket.AF_UNIX:
        assert arguments[1][0] in (LOOPBACK, "::1"), arguments


async def serve(scheduler=None):
    import dask
    from distributed import Scheduler, Worker

    dask.config.set({f"distributed.{node}.http.routes": [] for node in ("scheduler", "worker")})
    node = (
        Worker(scheduler, nthreads=2, local_directory=".", **SETTINGS) if scheduler else Scheduler(**SETTINGS)
    )
    async with node:
        print(node.address, flush=True)
        await node.finished()


if __name__ == "__main__":
    sys.addaudithook(refuse_other_hosts)
    asyncio.run(serve(*sys.argv[1:]))
