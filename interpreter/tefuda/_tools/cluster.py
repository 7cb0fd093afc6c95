"""Runs tasks on a Dask cluster, whose workers need tefuda but none of the game's files."""

import logging
import pickle
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import wait
from contextlib import contextmanager, suppress
from typing import Any

import distributed

from tefuda._sources.diagnostics import Error
from tefuda._tools.background import awaited, in_background
from tefuda._tools.crew import Crew
from tefuda._tools.fuses import Blown, Fuse

CONNECT_SECONDS = 5
PATIENCE_SECONDS = 60  # with no worker at all
_HASTY_PARTING_SECONDS = 0.5
_LOST = (OSError, distributed.CancelledError)
_dask: Any = distributed  # much of its client has no type annotations


class _Run:
    """A worker's share of a run that is under way."""

    def __init__(self, work: Callable[[Any], Any]) -> None:
        self._work, self._fuses, self._broken_off = work, set[Fuse](), False

    def do(self, task: Any) -> Any:
        self._fuses.add(fuse := Fuse())
        try:
            return None if self._broken_off else fuse.run(lambda: self._work(task))
        except Blown:
            return None
        finally:
            self._fuses.discard(fuse)

    def break_off(self) -> None:
        """Dask itself cannot cancel a task that has begun."""
        self._broken_off = True
        for fuse in list(self._fuses):
            fuse.blow()


_runs: dict[str, _Run] = {}  # on a worker


class _Shipment(distributed.WorkerPlugin):
    """Dask gives a plugin to every worker, also to one that joins or restarts later."""

    def __init__(self, run: str, work: bytes) -> None:
        self.run, self.work = run, work

    def setup(self, worker: Any) -> None:
        _runs.setdefault(self.run, _Run(pickle.loads(self.work)))

    def teardown(self, worker: Any) -> None:
        # Workers can share a process, and one that stops must leave the others their game.
        if worker.status == distributed.Status.running:
            _break_off(self.run)
            _runs.pop(self.run, None)


def _run_on_worker(run: str, task: bytes) -> Any:
    return _runs[run].do(pickle.loads(task))


def _break_off(run: str) -> None:
    if run in _runs:
        _runs[run].break_off()


class _Connection:
    def __init__(self, client: Any, address: str, run: str) -> None:
        self._client, self._address, self._run = client, address, run
        self._threads, self._counted_at = 0, float("-inf")

    def submit(self, task: Any) -> Any:
        # As bytes, since Dask takes lists and tuples apart to look for its own keys.
        return self._client.submit(_run_on_worker, self._run, pickle.dumps(task), pure=False)

    def result(self, future: Any) -> Any:
        manned_at = time.monotonic()
        while True:
            with suppress(TimeoutError):
                return future.result(timeout=0.5)
            self.size()
            if self._threads:
                manned_at = time.monotonic()
            elif time.monotonic() - manned_at > PATIENCE_SECONDS:
                raise Error(f"the cluster has no workers; start one with: dask worker {self._address}")

    def size(self) -> int:
        if time.monotonic() - self._counted_at >= 1:
            self._threads, self._counted_at = sum(self._client.nthreads().values()), time.monotonic()
        return max(1, self._threads)

    def break_off(self) -> None:
        in_background(lambda: self._client.run(_break_off, self._run))

    def close(self) -> None:
        client = self._client
        if client.status == "running":
            with suppress(*_LOST):
                client.cancel([_dask.Future(key, client) for key in list(client.futures)])
                client.unregister_worker_plugin(self._run)
        with suppress(*_LOST):
            client.close()


@contextmanager
def cluster_crew(work: Callable[[Any], Any], address: str) -> Iterator[Crew]:
    client, run = _connect(address), f"tefuda-{uuid.uuid4().hex}"
    connection, patience = _Connection(client, address, run), float(CONNECT_SECONDS)
    try:
        try:
            awaited(in_background(lambda: client.register_plugin(_Shipment(run, pickle.dumps(work)), name=run)))
        except (ImportError, AttributeError) as problem:
            raise Error(
                f"the workers at {address} cannot load the game ({problem}); "
                "install this version of tefuda on each of them and on the scheduler"
            ) from None
        yield Crew(connection.submit, connection.result, connection.size, connection.break_off)
    except distributed.KilledWorker:
        raise Error(f"the workers at {address} keep dying at the same task, perhaps for lack of memory") from None
    except _LOST:
        raise Error(f"the connection to the cluster at {address} was lost") from None
    except (KeyboardInterrupt, GeneratorExit):
        patience = _HASTY_PARTING_SECONDS
        raise
    finally:
        wait([in_background(connection.close)], patience)


def _connect(address: str) -> Any:
    # Dask logs as tracebacks what is reported here in a sentence.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    advice = 'give the address that "dask scheduler" prints, such as tcp://127.0.0.1:8786'
    if not address.strip():  # Dask would start a cluster of its own
        raise Error(f"the cluster's address is empty; {advice}")
    try:
        return awaited(in_background(lambda: _dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)))
    except (OSError, ValueError, TypeError, RuntimeError):
        raise Error(f'no Dask scheduler answers at "{address}"; {advice}') from None
