"""The GPU install command, with the real pip, a made-up driver and tiny stand-ins for the wheels."""

import ctypes
import os
import shutil
import subprocess
import venv
import zipfile
from importlib.metadata import distribution, distributions
from pathlib import Path
from unittest.mock import Mock

import pip
import pytest

from pencilcam import PencilcamError, Sketcher
from pencilcam_engines import install_gpu
from support import ROOT


@pytest.fixture
def driver(monkeypatch):
    def install(capability, cuda_version):
        def answer(pointer, value):
            pointer._obj.value = value

        library = Mock(
            cuInit=lambda _: 0,
            cuDeviceGetAttribute=lambda pointer, attribute, _: answer(pointer, capability[attribute - 75]),
            cuDriverGetVersion=lambda pointer: answer(pointer, cuda_version),
        )
        monkeypatch.setattr(ctypes, "CDLL", lambda _: library)
        monkeypatch.setattr(install_gpu, "subprocess", commands := Mock())
        return commands.run

    return install


@pytest.mark.parametrize(
    ("capability", "cuda_version", "message"),
    [((6, 1), 13000, "must be Turing"), ((7, 0), 13000, "capability 7.0"), ((8, 6), 12080, "580 or later")],
)
def test_an_old_card_or_driver_is_refused_before_anything_is_downloaded(
    driver, capsys, capability, cuda_version, message
):
    run = driver(capability, cuda_version)
    assert install_gpu.main() == 1 and message in capsys.readouterr().err and not run.called
    with pytest.raises(PencilcamError, match=message):
        Sketcher(backend="tensorrt")


def test_windows_gets_the_index_for_the_cuda_that_torch_tensorrt_is_built_for(driver):
    run = driver((7, 5), 13000)
    install_gpu.main("win32")
    assert "https://download.pytorch.org/whl/cu132" in run.call_args.args[0]


def write_package(folder, name, version, source="", requires=""):
    info = folder / f"{name}-{version}.dist-info"
    info.mkdir(parents=True)
    metadata = f"Metadata-Version: 2.1\nName: {name}\nVersion: {version}\n"
    (info / "METADATA").write_text(metadata + (f"Requires-Dist: {requires}\n" if requires else ""))
    (info / "WHEEL").write_text("Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n")
    (info / "RECORD").write_text("".join(f"{file},,\n" for file in (f"{name}.py", info.name)))
    (folder / f"{name}.py").write_text(source)


def write_wheel(folder, name, version, **contents):
    write_package(unpacked := folder / "unpacked" / f"{name}-{version}", name, version, **contents)
    with zipfile.ZipFile(folder / f"{name}-{version}-py3-none-any.whl", "w") as wheel:
        for file in unpacked.rglob("*"):
            wheel.write(file, file.relative_to(unpacked))


def torch_source(cuda):
    return f"class version: cuda = {cuda!r}"


@pytest.mark.parametrize(
    ("platform", "cpu_build", "cuda_build"),
    [("linux", "2.15.0+cpu", "2.15.0"), ("win32", "2.15.0", "2.15.0+cu132")],
)
def test_a_cpu_only_torch_is_replaced_and_pencilcam_is_left_alone(tmp_path, platform, cpu_build, cuda_build):
    venv.create(tmp_path / "env")
    (packages,), wheels = tmp_path.glob("env/lib/*/site-packages"), tmp_path / "wheels"
    (packages / "pip").symlink_to(Path(pip.__file__).parent)
    write_package(packages, "torch", cpu_build, torch_source(None))
    (extra,) = (line for line in distribution("pencilcam").requires if line.startswith("torch-tensorrt"))
    write_package(packages, "pencilcam", "0.1.0", "editable = True", requires=extra)

    def install():
        code = "from pencilcam_engines import install_gpu as i; i.gpu.require_supported_card = lambda: None\n"
        environment = {"PYTHONPATH": str(ROOT / "engines"), "PIP_CONFIG_FILE": os.devnull}
        environment |= {"PIP_NO_INDEX": "1", "PIP_FIND_LINKS": str(wheels)}
        command = [tmp_path / "env/bin/python", "-c", code + f"raise SystemExit(i.main({platform!r}))"]
        status = subprocess.run(command, env=environment, cwd=tmp_path).returncode
        return status, {package.name: package.version for package in distributions(path=[str(packages)])}

    write_wheel(wheels, "torch", cpu_build, source=torch_source(None))
    assert install() == (1, {"pencilcam": "0.1.0", "torch": cpu_build}), "a failure removes nothing"
    write_wheel(wheels, "torch", cuda_build, source=torch_source("13.2"))
    write_wheel(wheels, "torch_tensorrt", "2.15.0", requires="torch>=2.15.0,<2.16.0")
    assert install() == (0, {"pencilcam": "0.1.0", "torch": cuda_build, "torch_tensorrt": "2.15.0"})
    assert (packages / "pencilcam.py").read_text() == "editable = True"


@pytest.mark.parametrize(
    ("arguments", "expected"),
    [
        ([], ["setup [run]", "pencilcam []"]),
        (["--gpu"], ["setup [run]", "python [-P][-m][pencilcam_engines.install_gpu]", "pencilcam []"]),
        (
            ["convert", "--gpu", "my photo.jpg"],
            [
                "setup [run]",
                "python [-P][-m][pencilcam_engines.install_gpu]",
                "pencilcam [convert][my photo.jpg]",
            ],
        ),
    ],
)
def test_scripts_run_installs_for_its_gpu_flag_and_passes_on_the_rest(tmp_path, arguments, expected):
    for program in map(tmp_path.joinpath, ("scripts/setup", ".venv/bin/python", ".venv/bin/pencilcam")):
        program.parent.mkdir(parents=True, exist_ok=True)
        program.write_text(f'#!/bin/sh\necho {program.name} "$(printf "[%s]" "$@")"')
        program.chmod(0o755)
    run = shutil.copy(ROOT / "scripts/run", tmp_path / "scripts")
    assert subprocess.check_output([run, *arguments], text=True).splitlines() == expected
