"""The studio's page. Gradio holds the controls; pictures travel on our own sockets."""

import html
import re
from functools import partial
from pathlib import Path
from typing import Any

import gradio as gr

from pencilcam.core.options import COLOUR, DARKNESS_RANGE, PAPERS
from pencilcam.serving.live_settings import Studio
from pencilcam_engines.errors import PencilcamError
from pencilcam_engines.styles import VIDEO_STYLES

STATIC = Path(__file__).parent / "static"
THEME = gr.themes.Base(
    primary_hue="amber",
    neutral_hue="stone",
    radius_size="lg",
    font=["system-ui", "sans-serif"],
    font_mono=["ui-monospace", "monospace"],
)

BACKGROUNDS = [
    ("Paper", "paper"),
    ("Sketched room", "sketch"),
    ("Real room", "camera"),
    ("Transparent", "transparent"),
    ("Colour", "colour"),
]
FIRST_COLOUR = "#3d5a80"


def make_page(studio: Studio, token: str | None) -> gr.Blocks:
    with gr.Blocks(title="pencilcam", analytics_enabled=False, fill_width=True) as page:
        gr.HTML("<h1>pencilcam</h1><p>You, in pencil, live.</p>", elem_id="masthead")
        problem = gr.HTML(elem_id="problem")
        with gr.Row():
            with gr.Column(scale=5, min_width=320), gr.Tabs():
                with gr.Tab("Live"):
                    _panel("live")
                    _panel("links", f"?token={token}" if token else "")
                with gr.Tab("Convert a file"):
                    _panel("convert")
            with gr.Column(scale=2, min_width=320):
                controls = _controls(studio)

        def current() -> list[Any]:
            settings = studio.settings
            shown = vars(settings) | _background_controls(str(settings.background))
            return [html.escape(studio.file.problem), *(shown[name] for name in controls)]

        page.load(
            current, outputs=[problem, *controls.values()], show_progress="hidden", api_visibility="private"
        )
        for name, control in controls.items():
            inputs = (
                [controls["background"], controls["colour"]]
                if name in ("background", "colour")
                else [control]
            )
            change = partial(_change, studio, "background" if name == "colour" else name)
            control.input(
                change,
                inputs,
                problem,
                show_progress="hidden",
                trigger_mode="always_last",
                api_visibility="private",
            )
    return page


def _panel(name: str, value: str = "") -> None:
    script = f"import('/studio/{name}.js').then((panel) => panel.mount(element, props.value));"
    gr.HTML(
        value,
        html_template=(STATIC / f"{name}.html").read_text(encoding="utf-8"),
        js_on_load=script,
        apply_default_css=False,
        padding=False,
    )


def _controls(studio: Studio) -> dict[str, Any]:
    """A path is a choice only if the user gave it at the start, and Gradio refuses all but the choices."""
    style, background = str(studio.settings.style), str(studio.settings.background)
    styles = [(name.title(), name) for name in VIDEO_STYLES] + [(Path(style).name, style)] * (
        style not in VIDEO_STYLES
    )
    chosen = _background_controls(background)["background"]
    backgrounds = BACKGROUNDS + [("Your picture", background)] * all(
        chosen != value for _, value in BACKGROUNDS
    )
    return {
        "style": gr.Radio(styles, label="Style", elem_id="styles"),
        "layout": gr.Radio([("Whole frame", "frame"), ("Portrait", "portrait")], label="Layout"),
        "background": gr.Radio(
            backgrounds,
            label="Background",
            info="Real room shows your room as it is, and anyone in it who goes undetected.",
        ),
        "colour": gr.ColorPicker(FIRST_COLOUR, label="Background colour"),
        "darkness": gr.Slider(*DARKNESS_RANGE, value=1, step=0.05, label="Stroke darkness"),
        "wash": gr.Slider(0, 1, step=0.05, label="Colour wash"),
        "paper": gr.Radio([(name.title(), name) for name in PAPERS], label="Paper"),
        "overlay": gr.Radio([("Paper cut-out", "cutout"), ("Strokes only", "strokes")], label="OBS overlay"),
        "overlay_colour": gr.ColorPicker(label="Overlay stroke colour"),
    }


def _background_controls(background: str) -> dict[str, str]:
    if re.fullmatch(COLOUR, background):
        return {"background": "colour", "colour": background}
    return {"background": background, "colour": FIRST_COLOUR}


def _change(studio: Studio, name: str, value: Any, colour: str = "") -> str:
    try:
        if name == "overlay_colour" or value == "colour":
            value = _hex(colour if value == "colour" else value)
        studio.change(name, value)
    except PencilcamError as error:
        return html.escape(str(error))
    return html.escape(studio.file.problem)


def _hex(colour: object) -> str:
    """The picker gives `#rrggbb` or `rgba(r, g, b, a)`. Anything else could be a path."""
    if re.fullmatch(COLOUR, str(colour)):
        return str(colour)
    if channels := re.match(r"rgba?\(" + r",\s*".join([r"(\d+(?:\.\d+)?)"] * 3), str(colour)):
        return "#" + bytes(round(min(255, float(part))) for part in channels.groups()).hex()
    raise PencilcamError("Give a colour as #rrggbb.")
