"""A camera and a network stream that fail on demand."""

import itertools
import time
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from types import SimpleNamespace

import cv2
import numpy as np

from pencilcam.media import devices

RED = np.full((48, 64, 3), (30, 30, 200), np.uint8)


class Bus:
    """Stands in for the system's list of cameras and for cv2.VideoCapture."""

    def __init__(self, patch):
        self.cameras, self._indices = [], itertools.count(90)
        patch(devices, "enumerate_cameras", lambda _: self._present())
        patch(cv2, "VideoCapture", lambda index, _: Capture(self._present(), index))

    def add(self, name, picture=RED):
        camera = SimpleNamespace(name=name, index=self.free_index(), picture=picture, fault=None, held=[])
        self.cameras.append(camera)
        return camera

    def free_index(self):
        return next(self._indices)

    def _present(self):
        return [each for each in self.cameras if each.fault != "unplugged"]


class Capture:
    """Once it has met a fault it stays that way, so only opening the camera again helps. A shutter opens."""

    def __init__(self, cameras, index):
        self.camera = next((each for each in cameras if each.index == index), None)
        self.opened = bool(self.camera) and self.camera.fault != "busy"
        self.fault, self.count, self.set, self.get = None, 0, lambda *_: True, lambda _: 0.0
        if self.opened:
            self.camera.held.append(self)

    def isOpened(self):
        return self.opened

    def read(self):
        time.sleep(1 / 20)
        self.fault = self.fault or (self.camera.fault != "shuttered" and self.camera.fault)
        if self.fault == "blocked":
            Event().wait(60)
        if self.fault == "raising":
            raise cv2.error("the driver fell over")
        if self.fault in ("unplugged", "blocked", "mute"):
            return False, None
        self.count += self.fault != "frozen"
        dark = self.fault == "black" or self.camera.fault == "shuttered"
        image = np.zeros_like(self.camera.picture) if dark else self.camera.picture.copy()
        image[0, 0] = self.count % 8  # the sensor's noise
        return True, image

    def release(self):
        if self.opened:
            self.camera.held.remove(self)


class Sender:
    """Serves MJPEG on loopback. It can be stopped and started on one port, or given a `fault`.

    The faults are "silent", "frozen" and "black".
    """

    def __init__(self, picture=RED):
        self.picture, self.port, self.fault, self._count = picture, 0, None, 0
        self.start()
        self.url = f"http://127.0.0.1:{self.port}/"

    def next_jpeg(self):
        self._count += self.fault != "frozen"
        image = np.zeros_like(self.picture) if self.fault == "black" else self.picture.copy()
        image[:8, :8] = self._count % 3 * 4  # the sensor's noise, coarse enough to survive JPEG
        return cv2.imencode(".jpg", image)[1].tobytes()

    def start(self):
        sender, stopped = self, Event()

        class Handler(BaseHTTPRequestHandler):
            def do_GET(self):
                with suppress(OSError):
                    self.wfile.write(
                        b"HTTP/1.0 200 OK\r\nContent-Type: multipart/x-mixed-replace; boundary=f\r\n\r\n"
                    )
                    while sender.fault != "silent" and not stopped.wait(1 / 20):
                        head = b"--f\r\nContent-Type: image/jpeg\r\nContent-Length: %d\r\n\r\n"
                        jpeg = sender.next_jpeg()
                        self.wfile.write(head % len(jpeg) + jpeg + b"\r\n")
                    stopped.wait()

        self._server, self._stopped = ThreadingHTTPServer(("127.0.0.1", self.port), Handler), stopped
        self.port = self._server.server_port
        Thread(target=self._server.serve_forever, args=(0.05,), daemon=True).start()

    def stop(self):
        self._server.shutdown()
        self._server.server_close()
        self._stopped.set()

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.stop()
