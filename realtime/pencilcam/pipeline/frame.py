"""A frame's path from pixels to picture. A still is a stream of one frame.

    track and align -> heads beside the scene -> steady over time -> strokes -> composite

`memory` is all that is kept between frames. `schedule` only saves time: it shares the steps between two
threads, and says when an earlier result will do.
"""

from dataclasses import replace

from pencilcam.core.frame import Layers
from pencilcam.pipeline.composite import composite
from pencilcam.pipeline.config import RenderConfig
from pencilcam.pipeline.heads import Head
from pencilcam.pipeline.ink import head_ink, joined, scene_ink
from pencilcam.pipeline.memory import Memory
from pencilcam.pipeline.scene import Scene
from pencilcam.pipeline.schedule import Schedule
from pencilcam.pipeline.view import View, fitted
from pencilcam.vision.tracker import Track
from pencilcam_engines.canvas import Pixels


def draw_frame(
    source: Pixels | View, now: float, config: RenderConfig, memory: Memory, schedule: Schedule
) -> Layers:
    """`source` is a BGR frame, or a View whose faces the caller has already tracked."""
    schedule.start_calm_heads(source, config, memory)

    # Track and align.
    view = track_and_align(source, now, config, memory)
    # Where a face was not confirmed in this frame, the camera may now be seeing the room behind it.
    confirmed = {track: pose for track, pose in view.poses.items() if memory.still or track.seen_at == now}

    # Run the networks, and steady what they draw over time.
    def scene_step() -> Scene:
        seen = replace(view, poses=confirmed)
        reused = schedule.reused_scene(confirmed, memory)
        return reused or memory.scene.draw(seen, config, now, schedule.scene_unchanged(seen, memory))

    def head_step(track: Track) -> Head | None:
        pose = view.poses[track]
        if track not in confirmed:
            return memory.heads.held(track, pose)
        reused = schedule.reused_head(track, view.poses, memory)
        return reused or memory.heads.steady(
            track, schedule.draw_head(view.image, track, pose, config, memory), now
        )

    memory.heads.keep(view.poses)
    farthest_first = sorted(view.poses, key=lambda track: view.poses[track].size)
    scene, drawn = schedule.side_by_side(scene_step, head_step, farthest_first)
    heads = {track: head for track, head in zip(farthest_first, drawn, strict=True) if head}

    # Lay the strokes, at the output's size. Those of the last frame stand wherever the drawing does.
    shape = view.image.shape[:2]
    memory.sheet, patches = schedule.side_by_side(
        lambda: scene_ink(scene, shape, config, memory.sheet),
        lambda track: head_ink(heads[track], heads.values(), scene, shape, config, memory.patches.get(track)),
        list(heads),
    )
    memory.patches = {track: patch for track, patch in zip(heads, patches, strict=True) if patch}
    ink, drawings = joined([memory.sheet, *memory.patches.values()], shape, config)

    # Composite.
    cover = memory.privacy.cover(view, scene.people, config, now)
    # A still with no face in it is drawn whole.
    layers = composite(ink, view, scene.colour, scene.matte, cover, config, whole=memory.still and not heads)
    return replace(layers, drawings=drawings, stages=[*heads.values()][-1].stages if heads else None)


def track_and_align(source: Pixels | View, now: float, config: RenderConfig, memory: Memory) -> View:
    """What the layout shows of the frame, at the output's size."""
    if isinstance(source, View):
        return fitted(source, config.shape)
    memory.track(source, config, now)
    tracks = memory.tracker.tracks
    if config.options.layout == "portrait":
        view = memory.portrait_camera.view(source, tracks, config.portrait_height(memory.still), now)
    elif config.options.layout == "follow":
        view = memory.follow_camera.view(source, tracks, config.shape or source.shape, now)
    else:
        view = View(source, {track: track.pose for track in tracks})
    return fitted(view, config.shape)
