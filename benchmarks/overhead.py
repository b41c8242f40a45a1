"""How much longer `eval market1501` takes than its networks do, with nothing cached."""

import os
import tempfile
import time
from collections.abc import Callable

import camreid
from benchmarks.data import unpacked
from camreid.evaluation import features
from camreid.models import runtime
from camreid.threads import worker_count


def metered(function: Callable, clock: Callable[[], float], spent: list[float]) -> Callable:
    def call(*arguments):
        started = clock()
        result = function(*arguments)
        spent.append(clock() - started)
        return result

    return call


def main() -> None:
    """The networks' time is the processor time of embedding, less what Python's threads spend on other things."""
    market, embedding, in_python, feeding = unpacked("market1501"), [], [], []
    features._describe = metered(features._describe, time.process_time, embedding)
    for name in ("describe_stills", "picture_of"):
        setattr(features, name, metered(getattr(features, name), time.thread_time, in_python))
    for name in ("start", "outputs"):
        setattr(runtime._Request, name, metered(getattr(runtime._Request, name), time.thread_time, feeding))
    with tempfile.TemporaryDirectory() as os.environ["CAMREID_CACHE"]:
        started = time.perf_counter()
        scores = camreid.evaluate("market1501", market, device="cpu").closed_set.overall
        seconds = time.perf_counter() - started
    networks = (sum(embedding) - sum(in_python) + sum(feeding)) / worker_count()
    print(f"eval market1501: {scores.cmc[0]:.1f} / {scores.map:.1f}; {seconds:.0f} s;", end=" ")
    print(f"networks {networks:.0f} s; {seconds / networks - 1:.1%} more")


if __name__ == "__main__":
    main()
