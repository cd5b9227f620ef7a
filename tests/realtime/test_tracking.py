"""Finding faces at any size and turn, and keeping hold of them."""

import math

import cv2
import numpy as np
import pytest

from pencilcam.core.geometry import Pose
from pencilcam.vision.cuts import CutDetector
from pencilcam.vision.tracker import Tracker
from support import EYE_DISTANCE, place, room


@pytest.mark.parametrize("turns", [1, 2, 3])
def test_a_thorough_search_finds_a_face_any_way_up(finder, turns):
    picture = np.rot90(place((480, 400), (200, 180), 0.8), -turns).copy()
    (face,) = finder.find_all(picture, thorough=True)
    assert abs(math.remainder(face.pose.roll - turns * math.pi / 2, math.tau)) < 0.15


def test_a_thorough_search_finds_everyone_in_a_panorama(finder):
    panorama = np.hstack([place((500, 250), (125, 100 + 25 * number), 0.2) for number in range(12)])
    assert sorted(int(face.pose.x // 250) for face in finder.find_all(panorama, thorough=True)) == [
        *range(12)
    ]


def test_a_cut_starts_every_track_afresh(finder):
    tracker = Tracker()
    tracker.update(finder, place(), 0)
    before = set(tracker.tracks)
    after = place(at=(1100, 500), scale=0.3, onto=place(at=(660, 280), scale=0.7, onto=~room()))
    tracker.update(finder, after, 0.03)
    assert tracker.cut and len(tracker.tracks) == 2 and not before & set(tracker.tracks)
    tracker.update(finder, after, 0.06)
    assert not tracker.cut


def test_panning_dimming_and_noise_are_not_cuts():
    scene, random = (
        place(size=(180, 320), at=(160, 70), scale=0.3, onto=room((180, 320))),
        np.random.default_rng(0),
    )
    panning = [np.roll(scene, number**2, axis=1) for number in range(12)]
    dimming = [scene, cv2.convertScaleAbs(scene, alpha=0.6)]
    covered = [random.integers(0, 12, scene.shape, np.uint8) for _ in range(4)]
    for frames in (panning, dimming, covered):
        assert not any(map(CutDetector().is_cut, frames))


def test_a_track_that_settles_on_part_of_a_face_is_put_right(finder, monkeypatch):
    frame, tracker, wrong = place(), Tracker(), Pose(640, 360, EYE_DISTANCE * 0.6)
    tracker.update(finder, frame, 0)
    (track,) = tracker.tracks
    right, face, measure = track.pose, finder.measure(frame, track.pose), finder.measure
    # The mesh has such false resting places, but only on some faces.
    stuck = type(face)(wrong, face.mesh, face.logit)
    monkeypatch.setattr(
        finder, "measure", lambda image, near: stuck if near == wrong else measure(image, near)
    )
    track.pose = track.measured = wrong
    for number in range(1, 6):
        tracker.update(finder, frame, number / 10)
    assert tracker.tracks == [track] and track.pose.change(right) < 0.15


def test_the_mesh_being_surer_of_part_of_a_face_does_not_displace_the_whole(finder, monkeypatch):
    frame, tracker, part = place(), Tracker(), Pose(640, 365, EYE_DISTANCE * 0.6)
    (face,), measure = finder.find_all(frame), finder.measure
    stuck = type(face)(part, face.mesh, face.logit + 10)
    monkeypatch.setattr(
        finder, "measure", lambda image, near: stuck if near == part else measure(image, near)
    )
    tracker.update(finder, frame, 0)
    monkeypatch.setattr(finder, "detect", lambda *_: [part])
    for number in range(1, 6):
        tracker.update(finder, frame, number / 10)
    assert [track.pose.change(face.pose) < 0.15 for track in tracker.tracks] == [True]
