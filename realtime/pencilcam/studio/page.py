"""The studio's page. Gradio lays it out; each panel is an HTML file and a script in static/."""

import json
from pathlib import Path
from typing import Any

import gradio as gr

from pencilcam.core.options import DARKNESS_RANGE
from pencilcam.core.settings import MAX_AWAY_TEXT, Settings, is_colour
from pencilcam.serving.live_settings import LiveSettings

STATIC = Path(__file__).parent / "static"
THEME = gr.themes.Base(
    primary_hue="amber",
    neutral_hue="stone",
    radius_size="lg",
    font=["system-ui", "sans-serif"],
    font_mono=["ui-monospace", "monospace"],
).set(  # for a contrast of 4.5:1, which the theme's own lack
    body_text_color_subdued="*neutral_600",
    body_text_color_subdued_dark="*neutral_300",
    color_accent="*primary_700",
)
# Other choices are labelled with their own names.
LABELS = {
    "layout": {"frame": "Whole frame", "follow": "Follow me"},
    "background": {"sketch": "Sketched room", "blur": "Blurred room", "camera": "Real room"},
    "overlay": {"cutout": "Paper cut-out", "strokes": "Strokes only"},
}


def make_page(settings: LiveSettings, token: str | None) -> gr.Blocks:
    with gr.Blocks(title="pencilcam", analytics_enabled=False, fill_width=True) as page:
        gr.HTML("<h1>pencilcam</h1><p>You, in pencil, live.</p>", elem_id="masthead")
        with gr.Row(elem_id="columns"):
            with gr.Column(scale=5, min_width=320), gr.Tabs():
                with gr.Tab("Live"):
                    _panel("live")
                    _panel("links", f"?token={token}" if token else "")
                with gr.Tab("Convert a file"):
                    _panel("convert")
            with gr.Column(scale=2, min_width=320):
                # Not Gradio's controls: their reset buttons and typed colours send no event.
                _panel("controls", _describe_controls(settings))
    return page


def _panel(name: str, value: Any = None) -> None:
    """`value` is handed to the script's `mount`."""
    script = f"import('/studio/{name}.js').then((panel) => panel.mount(element, JSON.parse(props.value)));"
    gr.HTML(
        json.dumps(value),
        html_template=(STATIC / f"{name}.html").read_text(encoding="utf-8"),
        js_on_load=script,
        apply_default_css=False,
        padding=False,
    )


def _describe_controls(settings: LiveSettings) -> dict[str, Any]:
    return {
        "choices": {
            key: [(value, _label(key, value)) for value in values if not is_colour(value)]
            for key, values in settings.choices.items()
        },
        "sliders": {
            "darkness": {"min": DARKNESS_RANGE[0], "max": DARKNESS_RANGE[1], "initial": Settings.darkness},
            "wash": {"min": 0, "max": 1, "initial": Settings.wash},
        },
        "maxAwayText": MAX_AWAY_TEXT,
    }


def _label(key: str, value: str) -> str:
    name = Path(value).name  # a style folder or a picture has a path
    return LABELS.get(key, {}).get(value, name[:1].upper() + name[1:])
