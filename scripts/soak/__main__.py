"""Runs the booth in Chromium, with visitors coming and going and faults injected, and says what grew."""

import argparse
import itertools
import json
import math
import statistics
import sys
import tempfile
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path

import cv2
import psutil

from .usage import MOST_EXTRA, MOST_GROWTH, usage
from .visits import ERRANDS, FAULTS, running_visits

VISITS_PER_SAMPLE = 4
MOST_RECOVERY_S = 3.0
MOST_DRIFT, DRIFT_FLOOR_MS = 0.25, 20
# Other work on the machine delays most frames; only a backlog delays them all.
NOT_JUDGED = ("median age ms", "machine load")
# Notes the age of each mirror frame, from its capture until the page has painted it.
PROBE = """
window.ages = [];
{
  const parse = JSON.parse, send = WebSocket.prototype.send;
  let header;
  JSON.parse = (text) => {
    const value = parse(text);
    if (value?.parts) header = value;
    return value;
  };
  WebSocket.prototype.send = function (message) {
    if (header?.parts.picture) ages.push(header.age_ms + Date.now() - header.sent_at * 1000);
    send.call(this, message);
  };
}
"""


@dataclass
class Result:
    samples: list[dict[str, float]] = field(default_factory=list)
    failures: list[str] = field(default_factory=list)
    recoveries: dict[str, list[float]] = field(default_factory=dict)

    def compared(self) -> Iterator[tuple[str, float, float]]:
        """The second fifth of the visits and the last. The first fifth is the warm-up."""
        fifth = max(1, len(self.samples) // 5)
        early, late = self.samples[fifth : 2 * fifth], self.samples[-fifth:]
        for name in [name for name in early[0] if name != "minutes"] if early else []:
            summary = min if name == "least age ms" else statistics.median
            before, after = (summary([sample[name] for sample in part]) for part in (early, late))
            yield name, before, after

    def misses(self) -> list[str]:
        def allowed(name: str, before: float) -> float:
            if name in NOT_JUDGED:
                return math.inf
            if name.endswith("MB"):
                return before * MOST_GROWTH
            return max(before * MOST_DRIFT, DRIFT_FLOOR_MS) if name.endswith("ms") else MOST_EXTRA

        grown = [
            f"{name} grew"
            for name, before, after in self.compared()
            if after - before > allowed(name, before)
        ]
        slow = [
            f"slow after '{fault}'"
            for fault, times in self.recoveries.items()
            if max(times) > MOST_RECOVERY_S
        ]
        return self.failures + grown + slow


def resting_usage(server: int, browser: int) -> dict[str, float]:
    """The least over a second, in which the booth frees memory once, and a request to CUPS ends."""
    readings = []
    for pause in (0, 0.4, 0.4, 0.4):
        time.sleep(pause)
        readings.append(usage("server", server, False) | usage("browser", browser, True))
    return {name: min(reading[name] for reading in readings) for name in readings[0]}


def soak(home: Path, minutes: float, cases: list[str]) -> Result:
    """One visit for each of `cases`, and round again until `minutes` have passed."""
    with running_visits(home) as play:
        kiosk, page, started, number = play.kiosk, play.page, time.monotonic(), 0
        page.evaluate(PROBE)
        result = Result(recoveries=play.recoveries)
        while number < len(cases) or time.monotonic() - started < minutes * 60:
            case = cases[number % len(cases)]
            try:
                play.visit(case, number)
            except (AssertionError, TimeoutError) as error:
                result.failures.append(f"visit {number}, {case}: {error} {kiosk.health()}")
                print(result.failures[-1], flush=True)
            number += 1
            if number % VISITS_PER_SAMPLE == 0 and (ages := page.evaluate("ages.splice(0)")):
                sample = {
                    "minutes": (time.monotonic() - started) / 60,
                    "machine load": psutil.getloadavg()[0],
                }
                sample |= {"least age ms": min(ages), "median age ms": statistics.median(ages)}
                result.samples.append(sample := sample | resting_usage(kiosk.process.pid, page.pid))
                print(
                    number, json.dumps({name: round(value, 1) for name, value in sample.items()}), flush=True
                )
        print(f"{number} visits, {kiosk.health()['portraits']} portraits, {len(play.cups.printed())} prints")
    return result


def mixed_cases(visits: int, plain: int) -> list[str]:
    """Three errands to each fault, with `plain` visits before each in which the visitor only sits."""
    errands, faults = itertools.cycle(ERRANDS), itertools.cycle(FAULTS)
    cases = (next(kind) for kind in itertools.cycle([errands, errands, errands, faults]))
    return ["nothing" if number % (plain + 1) < plain else next(cases) for number in range(visits)]


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m scripts.soak", description=__doc__)
    parser.add_argument("--visits", type=int, default=200, help="at least (default: %(default)s)")
    parser.add_argument("--minutes", type=float, default=0, help="at least (default: %(default)s)")
    parser.add_argument("--plain", type=int, default=1, help="visits between cases (default: %(default)s)")
    parser.add_argument(
        "--only", action="append", choices=[*ERRANDS, *FAULTS], help="repeatable: these, once each"
    )
    arguments = parser.parse_args()
    cv2.setNumThreads(1)
    with tempfile.TemporaryDirectory(prefix="soak", ignore_cleanup_errors=True) as home:
        result = soak(
            Path(home), arguments.minutes, arguments.only or mixed_cases(arguments.visits, arguments.plain)
        )
    for name, before, after in result.compared():
        print(f"{name:16} {before:7.1f} {after:7.1f} {after / (before or 1) - 1:+7.1%}")
    for fault, times in result.recoveries.items():
        print(f"back after '{fault}' in at most {max(times):.1f} s, of {len(times)}")
    print("\n".join(misses := result.misses()) or "Nothing grew, and every visit went right.")
    return bool(misses)


if __name__ == "__main__":
    sys.exit(main())
