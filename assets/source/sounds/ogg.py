"""Sets a sound's level and encodes it as Ogg Vorbis."""

import subprocess
from pathlib import Path

import numpy as np

from .loop import RATE, Wave, band, unit

PEAK_LIMIT = 0.6
QUALITY = 3


def write(path: Path, loop: Wave, level: float) -> None:
    """`level` is the RMS in dBFS."""
    samples = unit(band(loop, 30, 12000)) * 10 ** (level / 20)
    if (peak := np.abs(samples).max()) > PEAK_LIMIT:
        raise ValueError(f"{path.name} peaks at {peak:.2f}, over {PEAK_LIMIT}. Lower its level.")
    path.parent.mkdir(parents=True, exist_ok=True)
    raw = ["--raw", "--raw-chan=1", "--raw-bits=16", f"--raw-rate={RATE}"]
    # The serial number is otherwise random, so an unchanged sound would differ in git.
    options = ["--quiet", "--serial=1", f"--quality={QUALITY}", f"--output={path}"]
    pcm = np.rint(samples * 32767).astype("<i2").tobytes()
    subprocess.run(["oggenc", *raw, *options, "-"], input=pcm, check=True)
