"""How a stage asks the store for a costly result, without knowing where the store keeps it."""

from collections.abc import Callable
from typing import Annotated, Any, Protocol, TypeVar

import numpy as np
from numpy.typing import NDArray
from pydantic import PlainSerializer, PlainValidator, SerializationInfo

Kept = TypeVar("Kept")


def _set_aside(array: NDArray[Any], info: "SerializationInfo[bytearray]") -> tuple[str, tuple[int, ...], int]:
    """The bytes go beside the JSON, which says only where they lie."""
    start = len(info.context)
    info.context.extend(array.tobytes() + bytes(-array.nbytes % 8))
    return array.dtype.str, array.shape, start


# An array that can be kept.
Array = Annotated[
    NDArray[Any],
    PlainValidator(lambda parts, info: np.ndarray(parts[1], parts[0], info.context, parts[2])),
    PlainSerializer(_set_aside),
]


class Keep(Protocol):
    def __call__(self, name: str, kind: type[Kept], inputs: object, make: Callable[[], Kept], /) -> Kept:
        """What `make` gives, which must depend only on `inputs`, the catalogue's weights and the program."""


def afresh(name: str, kind: type[Kept], inputs: object, make: Callable[[], Kept], /) -> Kept:
    """Keeps nothing."""
    return make()
