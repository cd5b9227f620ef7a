"""The shipped weights on real people. docs/model-card.md has the full figures."""

import itertools

import cv2
import numpy as np
import pytest

from pencilcam.media.pictures import list_pictures, read_picture
from pencilcam.media.video_reader import VideoReader
from support import place, share_near, strokes


@pytest.mark.parametrize(("style", "floor"), [("ink", 0.82), ("outline", 0.74), ("fine", 0.8)])
def test_strokes_fall_where_the_artist_put_them(sketcher, data, style, floor):
    sketcher.style, scores = style, []
    for path in list_pictures(data / f"pairs/fs2k_{style}/test/photo")[:20]:
        ours = strokes(sketcher.draw(read_picture(path)))
        theirs = strokes(read_picture(next((path.parent.parent / "sketch").glob(f"{path.stem}.*"))))
        scores.append(2 / (1 / share_near(ours, theirs) + 1 / share_near(theirs, ours)))
    assert np.mean(scores) > floor


@pytest.mark.parametrize("style", ["ink", "outline", "fine"])
@pytest.mark.parametrize("scale", [0.5, 1])
def test_lines_have_no_pinholes(sketcher, style, scale):
    """They raise the `lines` score, and spoil the eyes."""
    sketcher.style = style
    ink = sketcher.sketch(place(scale=scale), 0).layers.drawings[-1].planes.lines.astype(int)
    holes = np.minimum(ink[:-2], ink[2:]) - ink[1:-1] > 50
    assert holes.sum() < 0.01 * (ink > 80).sum()


def test_a_pencil_portrait_is_nearest_to_the_artists_of_the_same_person(sketcher, data):
    sketcher.style = "pencil"

    def outline(image):
        return (
            cv2.resize(image[40:230, 25:175, 1], (30, 38), interpolation=cv2.INTER_AREA).ravel().astype(float)
        )

    folder = data / "pairs/cuhk/test"
    ours = np.array(
        [outline(sketcher.draw_aligned(read_picture(p))) for p in list_pictures(folder / "photo")[::4]]
    )
    theirs = np.array([outline(read_picture(p)) for p in list_pictures(folder / "sketch")[::4]])
    nearest = np.linalg.norm(ours[:, None] - theirs, axis=2).argmin(axis=1)
    assert (nearest == np.arange(len(ours))).mean() >= 0.9


@pytest.mark.parametrize(
    ("clip", "people"),
    [
        ("closeup_hand_over_face.mp4", 1),
        ("face_then_noface.mov", 1),
        ("meeting_four_people_720p60.mp4", 4),
        ("phone_selfie_glasses.mp4", 1),
        ("rotated_selfie_two_helmets.mp4", 1),
        ("standing_signer.mkv", 1),
        ("webcam_lowlight.wmv", 1),
        ("webcam_still_office.avi", 1),
        ("webcam_three_people.avi", 3),
    ],
)
def test_everyone_in_a_clip_gets_a_portrait_that_reads_as_a_face(sketcher, finder, data, clip, people):
    with VideoReader(str(data / "video" / clip)) as reader:
        for frame, seconds in itertools.islice(reader.frames(), 0, 31, 3):
            sketch = sketcher.sketch(frame, float(seconds))
    assert len(sketch.faces) >= people
    assert finder.measure(sketch.image, sketch.faces[0]).logit > 4
