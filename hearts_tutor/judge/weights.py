"""A file of weights: the layers, their calibration, and the version of their inputs."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any
from zipfile import BadZipFile
from zlib import error as BadCompression

import numpy as np

from ..game import HeartsError

SHIPPED = Path(__file__).with_name("weights.npz")
INPUTS = 2  # raise this whenever a feature or a forecast changes its meaning


class Weights:
    """Runs the networks in numpy."""

    def __init__(self, arrays: Mapping[str, Any]) -> None:
        self.arrays = {name: arrays[name].astype(np.float32, order="C") for name in arrays}
        self.blocks = sum(name.startswith("block") for name in self.arrays) // 4

    @classmethod
    def read(cls, path: Path) -> Weights:
        try:
            with path.open("rb") as file:
                weights = cls(np.lib.npyio.NpzFile(file))
        except OSError as error:
            raise HeartsError(f"Cannot read the weights in {path}: {error.strerror}.") from error
        except (ValueError, AttributeError, EOFError, BadZipFile, BadCompression) as error:
            raise HeartsError(f"{path} is not a file of weights, or is damaged.") from error
        if not np.array_equal(weights.arrays.get("inputs", 0), INPUTS):
            raise HeartsError(
                f"{path} does not hold a judge for this version of Hearts Tutor, whose inputs are "
                f"version {INPUTS}. `python -m training.calibrate` writes one."
            )
        if not all(np.isfinite(array).all() for array in weights.arrays.values()):
            raise HeartsError(f"Some of the weights in {path} are not numbers.")
        return weights

    def calibrated(self, name: str, forecasts: Any) -> Any:
        """What such forecasts came to in play-outs."""
        return np.interp(forecasts, *self.arrays[f"curve_{name}"])

    def dense(self, layer: str, rows: Any) -> Any:
        return rows @ self.arrays[layer] + self.arrays[f"{layer}_bias"]

    def relu(self, rows: Any) -> Any:
        return np.maximum(rows, 0)

    def join(self, *columns: Any) -> Any:
        return np.concatenate(columns, axis=1)

    def take(self, rows: Any, which: Any) -> Any:
        return rows[which]
