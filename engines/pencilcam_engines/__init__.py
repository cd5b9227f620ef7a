"""The networks, the shipped styles and the back ends that run them."""

import os

# OpenVINO reports usage as it is imported. Every module that imports it imports this package first.
os.environ["OPENVINO_TELEMETRY_OPTOUT"] = "1"
