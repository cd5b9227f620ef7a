"""`python -m pencilcam_engines.install_gpu`: add the `gpu` extra's libraries to this environment.

It does not install pencilcam again, so an editable install stays editable.
"""

import re
import subprocess
import sys
from importlib.metadata import requires, version
from importlib.util import find_spec

from pencilcam_engines.backends import gpu
from pencilcam_engines.errors import PencilcamError


def pip_arguments(platform: str) -> list[str]:
    arguments = [
        requirement.partition(";")[0]
        for requirement in requires("pencilcam") or []
        if re.search(r"extra == .gpu.", requirement)
    ]
    if platform == "win32":  # PyPI's torch for Windows has no CUDA
        arguments += [
            "--extra-index-url",
            "https://download.pytorch.org/whl/cu{}{}".format(*gpu.CUDA_VERSION),
        ]
    if _torch_lacks_cuda():
        # pip would keep it. Asking for another build, unlike uninstalling first, leaves the old one in
        # place if the download fails. pip ranks "2.13.0+cpu" above PyPI's "2.13.0", so that is excluded.
        installed = version("torch")
        arguments += ["--upgrade", f"torch!={installed}" if installed.endswith("+cpu") else "torch"]
    return arguments


def _torch_lacks_cuda() -> bool:
    # In another process, because Windows cannot replace a library that is loaded.
    command = [sys.executable, "-P", "-c", "import torch; raise SystemExit(not torch.version.cuda)"]
    return bool(find_spec("torch") and subprocess.run(command, capture_output=True).returncode)


def main(platform: str = sys.platform) -> int:
    try:
        gpu.require_supported_card()
    except PencilcamError as error:
        print(f"The GPU libraries were not installed: {error}.", file=sys.stderr)
        return 1
    print("Installing any missing GPU libraries. The first time downloads several GB.", file=sys.stderr)
    command = [sys.executable, "-m", "pip", "install", "--quiet", *pip_arguments(platform)]
    return subprocess.run(command, stdout=sys.stderr).returncode


if __name__ == "__main__":
    sys.exit(main())
