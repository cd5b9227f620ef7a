"""Build hook: put MediaPipe's model files in the wheel, so that nothing is downloaded at run time."""

import hashlib
import subprocess
import sys
import tempfile
import zipfile
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface

# The last release that carries its models. They are the same on every platform.
DOWNLOAD = (
    "download --quiet --no-deps --only-binary=:all: --platform=manylinux_2_28_x86_64 "
    "--python-version=3.11 mediapipe==0.10.21"
)
WHEEL_SHA256 = "05dc4a9e593655a79558d05d6227d31018c2537a4bd3362b51e230cf22aecfe3"
MEMBERS = (
    "mediapipe/modules/face_detection/face_detection_full_range_sparse.tflite",
    "mediapipe/modules/face_landmark/face_landmark.tflite",
    "mediapipe/modules/pose_detection/pose_detection.tflite",
    "mediapipe/modules/pose_landmark/pose_landmark_full.tflite",
    "mediapipe/modules/selfie_segmentation/selfie_segmentation.tflite",
    "mediapipe/modules/selfie_segmentation/selfie_segmentation_landscape.tflite",
    "mediapipe-0.10.21.dist-info/LICENSE",
)


class FetchModels(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        folder = Path(self.root, "realtime/pencilcam/models")
        targets = {member: folder / Path(member).name for member in MEMBERS}
        if all(target.exists() for target in targets.values()):
            return
        folder.mkdir(exist_ok=True)
        with tempfile.TemporaryDirectory() as scratch:
            subprocess.run([sys.executable, "-m", "pip", *DOWNLOAD.split(), "--dest", scratch], check=True)
            (wheel,) = Path(scratch).glob("*.whl")
            if hashlib.sha256(wheel.read_bytes()).hexdigest() != WHEEL_SHA256:
                raise RuntimeError(
                    f"{wheel.name} does not have the expected SHA-256; check your package index"
                )
            with zipfile.ZipFile(wheel) as archive:
                for member, target in targets.items():
                    target.write_bytes(archive.read(member))
