#!/usr/bin/python3
"""Solves a 2x2x2 cube from one photograph of each face.

Choose a front and a top. Photograph F, R, B and L with the top upwards. From the front, tip the top
towards the camera for U, and the bottom towards the camera for D. Then hold the cube as for F.

Exit status: 0 solved, 2 bad input, 3 solved from a doubtful scan.
"""

from __future__ import annotations

import argparse
import sys
from pathlib import Path

from stickers import Colour, NoFaceError, face_colours

import pzl

FACES = "URFDLB"
PICTURE_SUFFIXES = {".jpg", ".jpeg", ".png", ".webp", ".bmp", ".tif", ".tiff"}


def photograph_in(folder: Path, face: str) -> Path:
    found = [
        path
        for path in folder.iterdir()
        if path.stem.upper() == face and path.suffix.lower() in PICTURE_SUFFIXES
    ]
    if len(found) != 1:
        raise NoFaceError(f"{folder}: needs one picture named like {face}.jpg, not {len(found)}")
    return found[0]


def solve(samples: list[Colour]) -> int:
    scan = pzl.Cube.from_colours(samples)
    print(f"stickers: {scan.cube.stickers}")
    print(f"margin:   {scan.margin:.2f}{' (doubtful)' if scan.doubtful else ''}")
    print(f"solution: {' '.join(scan.cube.solve().moves) or '(already solved)'}")
    return 3 if scan.doubtful else 0


def main() -> int:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument(
        "photos",
        nargs="+",
        type=Path,
        help="six pictures in the order U R F D L B, or a folder with U.jpg, R.jpg and so on",
    )
    arguments = parser.parse_args()
    photos: list[Path] = arguments.photos
    if len(photos) not in (1, len(FACES)):
        parser.error("give one folder or six pictures")
    try:
        if len(photos) == 1:
            photos = [photograph_in(photos[0], face) for face in FACES]
        # A wildcard lists U.jpg and its fellows alphabetically; their names say what is meant.
        if sorted(path.stem.upper() for path in photos) == sorted(FACES):
            photos.sort(key=lambda path: FACES.index(path.stem.upper()))
        return solve([rgb for path in photos for rgb in face_colours(path)])
    except (NoFaceError, OSError, pzl.Error) as error:
        print(f"{parser.prog}: {error}", file=sys.stderr)
        return 2


if __name__ == "__main__":
    sys.exit(main())
