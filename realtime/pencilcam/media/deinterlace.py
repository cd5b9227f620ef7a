"""Interlaced video as whole frames. Left as it is, the comb on anything that moves is drawn as strokes."""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction

import av
from av.filter import Graph

TimedFrame = tuple[av.VideoFrame, Fraction]


class Deinterlacer:
    """Gives one frame for each that it takes. From the first interlaced frame on, it is one frame behind."""

    def __init__(self) -> None:
        self._graph: Graph | None = None
        self._layout = (0, 0, "")
        self._times: deque[Fraction] = deque()

    def push(self, frame: av.VideoFrame, seconds: Fraction) -> Iterator[TimedFrame]:
        # A filter graph takes one size and pixel format, and a broadcast changes them between programmes.
        if (layout := (frame.width, frame.height, frame.format.name)) != self._layout:
            yield from self.flush()
            self._layout = layout
        if self._graph is None and frame.interlaced_frame:
            self._graph = _bwdif(frame)
        if self._graph is None:
            yield frame, seconds
        else:
            self._times.append(seconds)
            self._graph.vpush(frame)
            yield from self._ready(self._graph)

    def flush(self) -> Iterator[TimedFrame]:
        graph, self._graph = self._graph, None
        if graph is not None:
            graph.vpush(None)
            yield from self._ready(graph)

    def _ready(self, graph: Graph) -> Iterator[TimedFrame]:
        with suppress(av.BlockingIOError, av.EOFError):
            while True:
                yield graph.vpull(), self._times.popleft()


def _bwdif(like: av.VideoFrame) -> Graph:
    graph = Graph()
    source = graph.add_buffer(
        width=like.width,
        height=like.height,
        format=like.format,
        time_base=like.time_base or Fraction(1, 1000),
    )
    bwdif = graph.add("bwdif", "mode=send_frame:deint=interlaced")
    graph.link_nodes(source, bwdif, graph.add("buffersink")).configure()
    return graph
