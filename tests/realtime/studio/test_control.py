"""/api/settings and `pencilcam set`, checked by the picture that they change."""

import json
import subprocess
import sys

import numpy as np
import pytest

from pencilcam.core.options import BACKGROUNDS
from pencilcam.media.pictures import write_picture
from pencilcam_engines.styles import VIDEO_STYLES
from serving import frame_once, next_frame
from support import place, run


def test_a_change_reaches_the_picture_and_the_file_and_a_pause_is_not_saved(server):
    reply = server.patch(background="#FF0000", darkness="1.5", pause="off")
    assert reply.status == 200 and reply.json() == server.settings() and reply.json()["darkness"] == 1.5
    frame_once(server, lambda frame: np.allclose(frame["picture"][5, 5], (0, 0, 255), atol=4))
    assert server.saved()["background"] == "#ff0000" and "pause" not in server.saved()


@pytest.mark.parametrize(
    ("changes", "why"),
    [
        ({"stlye": "ink"}, "Unknown setting 'stlye'"),
        ({"style": "crayon"}, "ink"),
        ({"style": "residual"}, "Unknown style"),
        ({"layout": ["frame"]}, "Unknown layout"),
        ({"darkness": 0}, "from 0.25 to 3"),
        ({"darkness": "nan"}, "from 0.25 to 3"),
        ({"darkness": 10**400}, "from 0.25 to 3"),
        ({"wash": True}, "true or false"),
        ({"overlay_colour": None}, "#rrggbb"),
        ({"away_text": "a" * 201}, "200"),
        ({"away_text": "\ud800"}, "plain text"),
        ({"pause": "\ud800"}, "Unknown pause"),
        ({"kiosk": {"folder": "elsewhere"}}, "Unknown setting"),
    ],
)
def test_a_bad_key_or_value_changes_nothing_and_says_why(server, changes, why):
    before = server.settings(), server.saved()
    reply = server.patch(paper="warm", **changes)
    assert reply.status == 400 and why in reply.json()["error"]
    assert (server.settings(), server.saved()) == before


@pytest.mark.parametrize("body", [b"", b"style=ink", b'["ink"]', b"\xff", b"[" * 60_000], ids=range(5))
def test_a_body_that_is_no_json_object_is_refused(server, body):
    reply = server.get("/api/settings", "PATCH", body)
    assert reply.status == 400 and "JSON object" in reply.json()["error"]


def test_no_client_can_name_a_path(server):
    write_picture(private := server.home / "private.png", place((40, 60)))
    for key in ("background", "style", "background_colour"):
        for path in (str(private), "../private.png", str(server.home)):
            assert server.patch(**{key: path}).status == 400
    assert "private" not in json.dumps([server.settings(), server.saved()])


def test_other_sites_cannot_change_the_settings(server):
    body = b'{"background": "camera"}'
    assert server.get("/api/settings", "PATCH", body, Origin="http://elsewhere.example").status == 403
    assert server.settings()["background"] == "paper"


def test_next_goes_round_and_never_to_the_real_room(server):
    styles = [server.patch(style="next").json()["style"] for _ in VIDEO_STYLES]
    assert sorted(styles) == sorted(VIDEO_STYLES)
    backgrounds = {server.patch(background="Next").json()["background"] for _ in BACKGROUNDS}
    assert backgrounds == set(BACKGROUNDS) - {"camera"}


def test_away_reaches_the_stream_and_the_overlay(server):
    server.patch(pause="away", away_text="Lunch", overlay="strokes")
    sheet = frame_once(server, lambda frame: frame["pause"] == "away")["picture"]
    assert 0.002 < (sheet < 128).mean() < 0.02
    with server.socket("/ws/overlay") as socket:
        overlay = next_frame(socket)
        assert np.array_equal(overlay["paper"], sheet) and overlay["mask"][..., 3].all()
        assert server.health()["state"] == "paused"


def test_set_changes_cycles_and_explains(server):
    port = ("--port", server.port)
    assert run("set", *port, "style=Ink", "away_text=a=b: @5").stdout == "style=ink\naway_text=a=b: @5\n"
    after_ink = VIDEO_STYLES[VIDEO_STYLES.index("ink") + 1]
    assert run("set", *port, "style=next").stdout == f"style={after_ink}\n"
    assert "paper=white\n" in run("set", *port).stdout
    refused = run("set", *port, "paper=warm", "darkness=9")
    assert refused.returncode == 1 and "from 0.25 to 3" in refused.stderr
    assert "KEY=VALUE" in run("set", *port, "ink").stderr
    assert server.settings()["style"] == after_ink and server.settings()["paper"] == "white"


def test_set_loads_no_large_library(server):
    script = "import sys; from pencilcam.commands.cli import main; main(); print(*sys.modules)"
    loaded = subprocess.check_output(
        [sys.executable, "-c", script, "set", "--port", str(server.port)], text=True
    )
    assert "pause=off" in loaded and not {"numpy", "cv2", "fastapi", "PIL"} & set(loaded.split())
