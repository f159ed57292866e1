"""The photograph example, on drawn cubes and on the reference photographs."""

import subprocess
import sys

import pytest
from programs import CORPUS, ROOT, WITH_BINDING, needs_corpus, run

cv2 = pytest.importorskip("cv2")
np = pytest.importorskip("numpy")

FACES = "URFDLB"
STATE = "LBRRFUDRBULLFBUFUDBDRFDL"
BGR = {
    "U": (235, 235, 235),
    "R": (30, 20, 190),
    "F": (80, 160, 20),
    "D": (40, 215, 225),
    "L": (30, 120, 245),
    "B": (200, 70, 20),
}


def solve_photos(*paths, status=0):
    script = ROOT / "examples" / "python" / "solve_photos.py"
    command = [sys.executable, "-B", script, *paths]
    done = subprocess.run(command, capture_output=True, text=True, env=WITH_BINDING, check=False)
    assert done.returncode == status, done.stderr
    return done


def fields(done):
    return {line.split(":")[0]: line[10:] for line in done.stdout.splitlines()}


def moved(image, degrees, scale, shift):
    height, width = image.shape[:2]
    matrix = cv2.getRotationMatrix2D((width / 2, height / 2), degrees, scale)
    matrix[:, 2] += (shift * width, -shift * height / 2)
    return cv2.warpAffine(image, matrix, (width, height), borderValue=(90, 90, 90))


def draw_cube(folder, colours):
    for number, face in enumerate(FACES):
        image = np.full((300, 400, 3), 150, np.uint8)
        image[80:220, 130:270] = 10
        for i, colour in enumerate(colours[4 * number : 4 * number + 4]):
            y, x = 86 + 67 * (i // 2), 136 + 67 * (i % 2)
            image[y : y + 61, x : x + 61] = colour
        image = (image * (1 - number / 10)).astype(np.uint8)
        image = moved(image, 8 * number - 20, 0.6 + number / 8, number / 40)
        cv2.imwrite(str(folder / f"{face}.png"), image)


def test_a_drawn_cube_is_read_and_solved(tmp_path):
    draw_cube(tmp_path, [BGR[letter] for letter in STATE])
    found = fields(solve_photos(*sorted(tmp_path.iterdir())))
    assert found["stickers"] == STATE
    assert found["solution"] == run("pzl-cube", "solve", "--no-table", STATE).stdout.strip()


def test_a_doubtful_scan_says_so(tmp_path):
    draw_cube(tmp_path, [(200, 200, 200)] * 24)
    assert "doubtful" in fields(solve_photos(tmp_path, status=3))["margin"]


def test_a_missing_face_is_named(tmp_path):
    assert "U.jpg" in solve_photos(tmp_path, status=2).stderr
    draw_cube(tmp_path, [BGR[letter] for letter in STATE])
    cv2.imwrite(str(tmp_path / "F.png"), np.zeros((50, 50, 3), np.uint8))
    assert "F.png: found no four stickers" in solve_photos(tmp_path, status=2).stderr


@needs_corpus
@pytest.mark.parametrize("name", ["2x2x2-random-02", "2x2x2-random-04"])
@pytest.mark.parametrize("change", [(0, 1, 0), (12, 0.5, 0.2), (-9, 1.2, 0.1)])
def test_reference_photographs(tmp_path, name, change):
    for face in FACES:
        image = cv2.imread(str(CORPUS / "cube" / "photos" / name / f"{face}.jpg"))
        cv2.imwrite(str(tmp_path / f"{face}.jpg"), moved(image, *change))
    rows = [line.split("\t") for line in (CORPUS / "cube" / "colours.tsv").read_text().splitlines()]
    expected = next(row[3] for row in rows if row[0] == f"tracker/{name}")
    found = fields(solve_photos(tmp_path))["stickers"]
    assert len(set(zip(found, expected, strict=True))) == 6
