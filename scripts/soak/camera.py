"""A network camera on this machine that films a made-up room: a poster, passers-by, visitors and faults."""

import itertools
import math
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field, replace
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Thread
from typing import Literal

import cv2
import numpy as np
from skimage.data import astronaut

from pencilcam.core.geometry import Pose
from pencilcam.sources.demo import portrait
from pencilcam_engines.canvas import Pixels

FPS, SIZE = 8, (360, 640)
FAULTS = ("dropped", "refused", "silent", "black", "frozen", "resized", "garbled")
ARRIVING_S = 0.5
_frame_numbers = itertools.count()


@dataclass(frozen=True)
class Sitter:
    photo: Pixels
    eyes: Pose
    outline: list[tuple[int, int]]


@cache
def sitters() -> list[Sitter]:
    """Two public-domain photos: the US Navy's of Grace Hopper, and NASA's of Eileen Collins.

    The third sitter is Collins's face with Hopper's hat, uniform and colouring.
    """
    hopper = [(155, 110), (190, 40), (265, 15), (345, 45), (370, 110), (368, 260), (345, 330), (500, 385)]
    hopper += [(511, 599), (10, 599), (50, 385), (195, 325), (160, 250)]
    collins = [(150, 95), (170, 35), (225, 12), (285, 40), (300, 100), (275, 175), (365, 240), (380, 511)]
    collins += [(10, 511), (20, 290), (70, 225), (170, 175)]
    first = Sitter(portrait(), Pose(266, 190, 86), hopper)
    second = Sitter(cv2.cvtColor(astronaut(), cv2.COLOR_RGB2BGR), Pose(225, 102, 43), collins)
    face = cv2.warpAffine(second.photo, second.eyes.to_canvas((266, 190), 86), first.photo.shape[1::-1])
    oval = cv2.ellipse(np.zeros(face.shape[:2], np.uint8), (266, 230), (88, 100), 0, 0, 360, 255, cv2.FILLED)
    twin = cv2.seamlessClone(face, first.photo, oval, (266, 230), cv2.NORMAL_CLONE)
    return [first, second, replace(first, photo=twin)]


@dataclass(frozen=True)
class Actor:
    """Places are shares of the frame's width, and `size` is the eye distance's share of its height."""

    who: int
    x: float = 0.5
    size: float = 0.12
    pace: float = 0.0  # frame widths a second, for a passer-by
    fidget: float = 0.0  # in eye distances
    phone: Literal["", "chest", "face"] = ""  # where one is held, with a forearm across the chest
    since: float = field(default_factory=time.monotonic)

    def pose(self, now: float, shape: tuple[int, ...]) -> Pose:
        age, size = now - self.since, self.size * shape[0]
        x = self.x + self.pace * age - (0 if self.pace else 0.15 * max(0, 1 - age / ARRIVING_S))
        sway = 0.08 * math.sin(2.1 * age) + self.fidget * math.sin(4 * age)
        return Pose(x * shape[1] + sway * size, shape[0] * 0.42 + 0.04 * size * math.cos(3 * age), size)


def film(
    actors: list[Actor], now: float, shape: tuple[int, int] = SIZE, cast: list[Sitter] | None = None
) -> Pixels:
    frame = _room(shape).copy()
    for actor in sorted(actors, key=lambda actor: actor.size):
        _paste(frame, (cast or sitters())[actor.who], pose := actor.pose(now, shape))
        if actor.phone:
            _raise_phone(frame, pose, 0.3 if actor.phone == "face" else 2.6)
    return cv2.add(frame, _noise(shape, next(_frame_numbers) % 7))


def _raise_phone(frame: Pixels, pose: Pose, below_eyes: float) -> None:
    def at(x: float, y: float) -> tuple[int, int]:
        return round(pose.x + x * pose.size), round(pose.y + y * pose.size)

    cv2.line(frame, at(-2.6, 3.8), at(0.6, 2.6), (120, 150, 205), round(1.4 * pose.size))
    cv2.rectangle(frame, at(-1, below_eyes - 1.4), at(1, below_eyes + 1.7), (40, 40, 40), cv2.FILLED)


@cache
def _room(shape: tuple[int, int]) -> Pixels:
    """With a poster of a face, as large as a visitor's."""
    height, width = shape
    room = np.full((height, width, 3), (170, 160, 140), np.uint8)
    cv2.rectangle(
        room, (width * 78 // 100, height // 20), (width * 99 // 100, height), (60, 40, 130), cv2.FILLED
    )
    _paste(room, sitters()[0], Pose(width * 0.885, height * 0.3, height * 0.085))
    return room


@cache
def _noise(shape: tuple[int, int], seed: int) -> Pixels:
    return np.random.default_rng(seed).integers(0, 8, (*shape, 3), np.uint8)


def _paste(frame: Pixels, sitter: Sitter, pose: Pose) -> None:
    matrix, size = sitter.eyes.to_canvas((pose.x, pose.y), pose.size), frame.shape[1::-1]
    outline = np.array(sitter.outline) @ matrix[:, :2].T + matrix[:, 2]
    mask = cv2.fillPoly(np.zeros(frame.shape[:2], np.uint8), [outline.round().astype(np.int32)], 255)
    cv2.copyTo(cv2.warpAffine(sitter.photo, matrix, size), mask, frame)


class Camera(ThreadingHTTPServer):
    """Set `actors` and `fault` at any time."""

    def __init__(self, shape: tuple[int, int]) -> None:
        super().__init__(("127.0.0.1", 0), _Stream)
        self.url, self.shape = f"http://127.0.0.1:{self.server_port}/camera.mjpg", shape
        self.actors: list[Actor] = []
        self.fault, self.running, self._last = "", True, _room(shape)

    def jpeg(self) -> bytes:
        shape = (self.shape[0] * 4 // 3, self.shape[1]) if self.fault == "resized" else self.shape
        frame = self._last if self.fault == "frozen" else film(self.actors, time.monotonic(), shape)
        self._last = frame
        jpeg = cv2.imencode(".jpg", np.zeros_like(frame) if self.fault == "black" else frame)[1].tobytes()
        return bytes(len(jpeg)) if self.fault == "garbled" else jpeg


class _Stream(BaseHTTPRequestHandler):
    server: Camera

    def do_GET(self) -> None:
        camera = self.server
        if camera.fault == "refused":
            self.send_error(503)
            return
        with suppress(OSError):
            self.send_response(200)
            self.send_header("Content-Type", "multipart/x-mixed-replace; boundary=frame")
            self.end_headers()
            while camera.running and camera.fault not in ("dropped", "refused"):
                if camera.fault != "silent":
                    jpeg = camera.jpeg()
                    head = b"--frame\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n" % len(jpeg)
                    self.wfile.write(head + jpeg + b"\r\n")
                time.sleep(1 / FPS - time.monotonic() % (1 / FPS))

    def log_message(self, *_: object) -> None:
        """Each connection is not news."""


@contextmanager
def network_camera(shape: tuple[int, int] = SIZE) -> Iterator[Camera]:
    with Camera(shape) as camera:
        Thread(target=camera.serve_forever, daemon=True).start()
        try:
            yield camera
        finally:
            camera.running = False
            camera.shutdown()
