"""The studio, the overlay and the streams, over HTTP."""

import os

# Gradio reads this as it is imported.
os.environ["GRADIO_ANALYTICS_ENABLED"] = "False"
