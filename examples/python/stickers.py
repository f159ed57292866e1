"""Finds the four stickers of a 2x2x2 cube's face in a photograph, and measures their colours.

A sticker is a convex, roughly square patch that a dark gap or an edge parts from its neighbours.
Patches are sought at many thresholds, since the exposure is unknown. A face is four patches of one
size that lie side by side in a square, and the largest face wins. Nothing depends on where the cube
is in the picture or on its size.
"""

from __future__ import annotations

import cmath
import itertools
import math
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

import cv2  # type: ignore[import]
import numpy as np
from numpy.typing import NDArray

Image = NDArray[np.uint8]
Colour = tuple[int, int, int]

WORKING_SIZE = 800  # pixels along the longer side
LEAST_SIDE = 12  # of a sticker, in those pixels
MOST_TILT = math.radians(35)  # nearer to 45 degrees, it is a guess which side is the top


class NoFaceError(ValueError):
    """The photograph cannot be read, or shows no face."""


@dataclass(frozen=True)
class Patch:
    centre: complex  # x + yj, with y downwards
    side: float


def masks(image: Image) -> Iterator[Image]:
    """Yields binary images, in some of which each sticker stands alone."""
    smooth = cv2.GaussianBlur(image, (3, 3), 0)
    brightness = smooth.max(axis=2)
    brush = np.ones((3, 3), np.uint8)
    for level in np.geomspace(12, 240, 16):
        yield cv2.morphologyEx((brightness > level).astype(np.uint8), cv2.MORPH_OPEN, brush)
    for contrast in (20, 60):
        yield cv2.bitwise_not(cv2.dilate(cv2.Canny(smooth, contrast, 2 * contrast), brush))


def square_patches(mask: Image) -> Iterator[Patch]:
    contours, links = cv2.findContours(mask, cv2.RETR_CCOMP, cv2.CHAIN_APPROX_SIMPLE)
    for index, contour in enumerate(contours):
        is_hole = links[0, index, 3] >= 0
        area = cv2.contourArea(contour)
        if is_hole or area < LEAST_SIDE**2:
            continue
        (x, y), (width, height), _ = cv2.minAreaRect(contour)
        if area > 0.8 * width * height and max(width, height) < 1.5 * min(width, height):
            yield Patch(complex(x, y), math.sqrt(width * height))


def alike(a: Patch, b: Patch, tolerance: float) -> bool:
    return max(a.side, b.side) < tolerance * min(a.side, b.side)


def distinct_patches(image: Image) -> list[Patch]:
    kept: list[Patch] = []
    for patch in itertools.chain.from_iterable(map(square_patches, masks(image))):
        if not any(
            abs(patch.centre - k.centre) < k.side / 8 and alike(patch, k, 1.1) for k in kept
        ):
            kept.append(patch)
    return kept


def faces(patches: list[Patch]) -> Iterator[list[Patch]]:
    """Yields each square of four patches, in reading order."""
    for left, right in itertools.permutations(patches, 2):
        across = right.centre - left.centre
        if not (
            alike(left, right, 1.3)
            and 0.9 < abs(across) / left.side < 1.6
            and abs(cmath.phase(across)) < MOST_TILT
        ):
            continue
        face = [left, right]
        for above in (left, right):
            expected = above.centre + across * 1j
            face += [
                patch
                for patch in patches
                if abs(patch.centre - expected) < 0.3 * left.side and alike(patch, above, 1.3)
            ][:1]
        if len(face) == 4:
            yield face


def colour_of(image: Image, patch: Patch) -> Colour:
    """The median over the middle of a patch, which ignores a glint or a logo."""
    x, y, reach = round(patch.centre.real), round(patch.centre.imag), round(patch.side / 4)
    middle = image[max(y - reach, 0) : y + reach, max(x - reach, 0) : x + reach]
    blue, green, red = np.median(middle, axis=(0, 1))
    return int(red), int(green), int(blue)


def face_colours(path: Path) -> list[Colour]:
    """Red, green and blue of the four stickers in a photograph, in reading order."""
    image = cv2.imread(str(path)) if path.is_file() else None
    if image is None:
        raise NoFaceError(f"{path}: cannot be read as a picture")
    scale = min(1.0, WORKING_SIZE / max(image.shape))
    image = cv2.resize(image, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA)
    found = list(faces(distinct_patches(image)))
    if not found:
        raise NoFaceError(f"{path}: found no four stickers in an upright square")
    largest = max(found, key=lambda face: sum(patch.side for patch in face))
    return [colour_of(image, patch) for patch in largest]
