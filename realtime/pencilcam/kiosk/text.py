"""Every word that a visitor reads, apart from the title and the caption."""

from pydantic import BaseModel, ConfigDict


class Table(BaseModel):
    """A table of the settings file."""

    model_config = ConfigDict(extra="forbid", strict=True, frozen=True, allow_inf_nan=False)


class Text(Table):
    invitation: str = "Step up to be drawn"
    privacy: str = "No photo is kept. Drawings are deleted within {hours} h."
    hold_still: str = "Hold still, or press the button"
    press: str = "Press the button for another"
    get_ready: str = "Look at the camera"
    drawing: str = "Drawing you…"
    finished: str = "Here you are"
    one_button: str = "Touch one, or press the button until it lights up"
    four_styles: str = "Four styles"
    retake: str = "Retake"
    delete: str = "Delete"
    print: str = "Print"
    done: str = "Done"
    scan: str = "Scan to take it home"
    wifi: str = "First join the Wi-Fi “{name}”"
    wifi_password: str = "Password: {password}"
    sending: str = "Sending it to the printer…"
    printing: str = "Your portrait is on its way to the printer"
    print_failed: str = "That did not print"
    print_limit: str = "No more prints, sorry"
    printer_fault: str = "The printer needs attention"
    not_saved: str = "There is no room to save your portrait"
    failed: str = "That did not work. Please try again"
    deleted: str = "Your portrait has been deleted"
    goodbye: str = "Thank you"
    paused: str = "Back in a moment"
    download: str = "Save the picture"
    download_svg: str = "Lines for a pen plotter"
    link_lasts: str = "This link works for another {minutes} min"
    expired: str = "This portrait is no longer here"
