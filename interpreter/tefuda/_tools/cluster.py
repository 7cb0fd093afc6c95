"""Runs tasks on a Dask cluster, whose workers need tefuda but none of the game's files."""

import logging
import pickle
import time
import uuid
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from typing import Any

import distributed

from tefuda._sources.diagnostics import Error
from tefuda._tools.crew import Crew

CONNECT_SECONDS = 5
PATIENCE_SECONDS = 60  # with no worker at all
_LOST = (OSError, distributed.CancelledError)
_dask: Any = distributed  # much of its client has no type annotations

# On a worker: the function and shared value of each run that is under way.
_runs: dict[str, tuple[Callable[[Any, Any], Any], Any]] = {}


class _Shipment(distributed.WorkerPlugin):
    """Dask gives a plugin to every worker, also to one that joins or restarts later."""

    def __init__(self, run: str, work: bytes) -> None:
        self.run, self.work = run, work

    def setup(self, worker: Any) -> None:
        _runs[self.run] = pickle.loads(self.work)

    def teardown(self, worker: Any) -> None:
        # Workers can share a process, and one that stops must leave the others their game.
        if worker.status == distributed.Status.running:
            _runs.pop(self.run, None)


def _run_on_worker(run: str, task: bytes) -> Any:
    function, shared = _runs[run]
    return function(shared, pickle.loads(task))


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
                return future.result(timeout=1)
            self.size()
            if self._threads:
                manned_at = time.monotonic()
            elif time.monotonic() - manned_at > PATIENCE_SECONDS:
                raise Error(f"the cluster has no workers; start one with: dask worker {self._address}")

    def size(self) -> int:
        if time.monotonic() - self._counted_at >= 1:
            self._threads, self._counted_at = sum(self._client.nthreads().values()), time.monotonic()
        return max(1, self._threads)


@contextmanager
def cluster_crew(function: Callable[[Any, Any], Any], shared: Any, address: str) -> Iterator[Crew]:
    client, run = _connect(address), f"tefuda-{uuid.uuid4().hex}"
    connection = _Connection(client, address, run)
    try:
        try:
            client.register_plugin(_Shipment(run, pickle.dumps((function, shared))), name=run)
        except (ImportError, AttributeError) as problem:
            raise Error(
                f"the workers at {address} cannot load the game ({problem}); "
                "install this version of tefuda on each of them and on the scheduler"
            ) from None
        yield Crew(connection.submit, connection.result, connection.size)
    except distributed.KilledWorker:
        raise Error(f"the workers at {address} keep dying at the same task, perhaps for lack of memory") from None
    except _LOST:
        raise Error(f"the connection to the cluster at {address} was lost") from None
    finally:
        if client.status == "running":
            with suppress(*_LOST):
                client.cancel([_dask.Future(key, client) for key in list(client.futures)])
                client.unregister_worker_plugin(run)
        with suppress(*_LOST):
            client.close()


def _connect(address: str) -> Any:
    # Dask logs as tracebacks what is reported here in a sentence.
    logging.getLogger("distributed.client").setLevel(logging.CRITICAL)
    advice = 'give the address that "dask scheduler" prints, such as tcp://127.0.0.1:8786'
    if not address.strip():  # Dask would start a cluster of its own
        raise Error(f"the cluster's address is empty; {advice}")
    try:
        return _dask.Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (OSError, ValueError, TypeError, RuntimeError):
        raise Error(f'no Dask scheduler answers at "{address}"; {advice}') from None
