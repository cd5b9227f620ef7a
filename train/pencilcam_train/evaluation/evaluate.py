"""Running every test that the data and each subject allow."""

import json
import logging
from collections.abc import Iterable, Sequence
from contextlib import ExitStack
from pathlib import Path
from statistics import fmean
from typing import Any

import cv2
import numpy as np
from tqdm import tqdm

from pencilcam import PencilcamError, Sketcher
from pencilcam.media.pictures import write_picture
from pencilcam_engines.canvas import Pixels
from pencilcam_engines.crop import CROP_SHAPE
from pencilcam_engines.files import written_whole
from pencilcam_train.data.cufs import SETS, Pair, read_pairs
from pencilcam_train.evaluation.conditions import LIGHTS, lit, turned_heads
from pencilcam_train.evaluation.recognition import NLDA_FITTED, nlda_test, pca_test
from pencilcam_train.evaluation.similarity import fsim, ssim
from pencilcam_train.evaluation.subjects import FLOOR, Drawer, SketchFolder, StyleDrawer, is_sketch_folder

log = logging.getLogger(__name__)
Scores = dict[str, Any]

# The folders that each test pools, as set and split.
TESTS = {
    "similarity": [("cuhk", "test")],
    "pca": [("cuhk", "test"), *((name, split) for name in SETS[1:] for split in ("train", "test"))],
    "nlda": [(name, "test") for name in SETS],
}
SHEET_COLUMNS = 9


def evaluate(names: Sequence[str], data: Path, output: Path) -> dict[str, Scores]:
    """Scores by subject, the floor first. Writes them and two sheets to `output`."""
    tests = _read_tests(data)
    pairs = list({pair.name: pair for pool in tests.values() for pair in pool}.values())
    unseen = tests.get("nlda", tests["similarity"])
    shown = unseen[:: max(1, len(unseen) // SHEET_COLUMNS)][:SHEET_COLUMNS]
    sheet = {"photo": [pair.photo for pair in shown], "artist": [pair.sketch for pair in shown]}
    hard = [lit(pair.photo, light) for light in LIGHTS for pair in tests["similarity"][:2]]
    hard_sheet, scores = {"photo": hard}, {}
    with ExitStack() as stack:
        subjects = {FLOOR: Drawer()} | {name: _open(name, stack) for name in names}
        if any(isinstance(subject, StyleDrawer) for subject in subjects.values()):
            hard += turned_heads(data)
        for name, subject in tqdm(subjects.items(), desc="Scoring", leave=False, disable=None):
            drawn = subject.sketches(pairs)
            scores[name] = _scores(name, drawn, tests)
            sheet[name] = [drawn.get(pair.name, np.full(CROP_SHAPE, 255, np.uint8)) for pair in shown]
            if isinstance(subject, Drawer):
                scores[name] |= _in_poor_light(subject, tests["similarity"])
                hard_sheet[name] = [subject.draw(crop) for crop in hard]
            if isinstance(subject, StyleDrawer):
                scores[name]["cpu_ms"] = round(1000 * float(np.median(subject.seconds)), 1)
    with written_whole(output / "scores.json") as partial:
        partial.write_text(json.dumps(scores, indent=2) + "\n")
    write_picture(output / "sheet.jpg", _contact_sheet(sheet))
    write_picture(output / "light-and-pose.jpg", _contact_sheet(hard_sheet))
    return scores


def _open(name: str, stack: ExitStack) -> Drawer | SketchFolder:
    if is_sketch_folder(name):
        return SketchFolder(Path(name))
    return StyleDrawer(stack.enter_context(Sketcher(name, backend="cpu", threads=1)))


def _read_tests(data: Path) -> dict[str, list[Pair]]:
    """CUHK's test pairs must be there. A recognition test is left out unless all its folders are."""
    there = [part for part in TESTS["pca"] if part[0] == "cuhk" or data.joinpath("pairs", *part).is_dir()]
    folders, tests = {part: read_pairs(data, *part) for part in there}, {}
    names = [pair.name for pairs in folders.values() for pair in pairs]
    if len(set(names)) < len(names):
        raise PencilcamError(f"Two sets in {data / 'pairs'} use the same file name. Give every pair its own.")
    for test, parts in TESTS.items():
        pool = [pair for part in parts for pair in folders.get(part, [])]
        if absent := [part for part in parts if part not in folders]:
            log.warning("No %s test: %s is missing.", test, data.joinpath("pairs", *absent[0]))
        elif test == "nlda" and len(pool) <= NLDA_FITTED + 1:
            log.warning("No nlda test: %d pairs leave no gallery after %d to fit.", len(pool), NLDA_FITTED)
        else:
            tests[test] = pool
    return tests


def _scores(name: str, drawn: dict[str, Pixels], tests: dict[str, list[Pair]]) -> Scores:
    scores: Scores = {}
    for test, pool in tests.items():
        if absent := [pair.name for pair in pool if pair.name not in drawn]:
            log.warning(
                "No %s test for %s: it lacks %d sketches, such as %s.", test, name, len(absent), absent[0]
            )
            continue
        ours, artist = np.stack([drawn[p.name] for p in pool]), np.stack([p.sketch for p in pool])
        if test == "similarity":
            scores |= {"ssim": _mean(map(ssim, ours, artist)), "fsim": _mean(map(fsim, ours, artist))}
        else:
            scores[test] = (pca_test if test == "pca" else nlda_test)(ours, artist)
    if not scores:
        raise PencilcamError(f"{name} has no whole set of sketches. Name each as its test photo is named.")
    return scores


def _in_poor_light(subject: Drawer, pairs: list[Pair]) -> Scores:
    return {
        f"ssim_{light}": _mean(ssim(subject.draw(lit(pair.photo, light)), pair.sketch) for pair in pairs)
        for light in LIGHTS
    }


def _mean(values: Iterable[float]) -> float:
    return round(fmean(values), 4)


def _contact_sheet(rows: dict[str, list[Pixels]]) -> Pixels:
    strips = []
    for name, pictures in rows.items():
        strip = np.hstack([np.broadcast_to(np.atleast_3d(p), (*CROP_SHAPE, 3)) for p in pictures])
        strip = np.pad(strip, ((24, 0), (0, 0), (0, 0)), constant_values=255)
        strips.append(
            cv2.putText(np.ascontiguousarray(strip), name, (4, 17), cv2.FONT_HERSHEY_SIMPLEX, 0.55, (0, 0, 0))
        )
    return np.vstack(strips)
