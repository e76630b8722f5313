"""Image files, and the pictures in Office files and web pages: which are worth OCR, and their pixels."""

import io
import warnings
from collections import Counter
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path

import numpy as np
from PIL import Image as Pillow
from PIL import ImageOps

from ragas_dagster.inputs.documents.engines import Image
from ragas_dagster.inputs.documents.status import Problem, UnreadableError
from ragas_dagster.project.settings.documents import PrecheckSettings

SUFFIXES = (".png", ".jpg", ".jpeg", ".tif", ".tiff", ".bmp", ".gif", ".webp")

_FORMATS = ("PNG", "JPEG", "TIFF", "BMP", "GIF", "WEBP")
_LEAST_LONG_SIDE, _LEAST_SHORT_SIDE = 150, 12
"""In pixels. A smaller picture is an icon or a rule, with no room for a few words."""
_SHORT_SIDE, _LONG_SIDE, _OVERLAP = 2000, 3600, 100


@contextmanager
def open_picture(content: bytes) -> Iterator[Pillow.Image]:
    """Nothing is decoded yet. Whatever Pillow raises while it is open becomes an `UnreadableError`."""
    try:
        with warnings.catch_warnings(action="ignore"), Pillow.open(io.BytesIO(content), formats=_FORMATS) as image:
            yield image
    except Pillow.DecompressionBombError as error:
        raise UnreadableError(Problem.OVER_LIMIT, "it has more pixels than Pillow will decode") from error
    except (OSError, ValueError, SyntaxError, EOFError) as error:
        raise UnreadableError(Problem.BROKEN, "it is broken, or is not an image") from error


def check_pixels(image: Pillow.Image, limits: PrecheckSettings) -> None:
    if (megapixels := image.width * image.height / 1e6) > limits.max_image_megapixels:
        limit = f"precheck.max_image_megapixels is {limits.max_image_megapixels:g}"
        raise UnreadableError(Problem.OVER_LIMIT, f"it has {megapixels:,.1f} megapixels, and {limit}")


def repeated(pages: Sequence[Sequence[bytes]]) -> set[bytes]:
    """Logos and backgrounds: the pictures that stand on most pages."""
    counts = Counter(picture for pictures in pages for picture in set(pictures))
    return {picture for picture, count in counts.items() if count >= max(3, len(pages) / 2)}


def screen(pictures: Sequence[bytes], limits: PrecheckSettings) -> tuple[list[bytes], list[Problem]]:
    """Those that may hold text, and why some that may cannot be read."""
    kept, problems = [], []
    for picture in pictures:
        try:
            with open_picture(picture) as image:
                check_pixels(image, limits)
                if max(image.size) >= _LEAST_LONG_SIDE and min(image.size) >= _LEAST_SHORT_SIDE:
                    kept.append(picture)
        except UnreadableError as error:
            problems.append(Problem.OVERSIZED if error.problem is Problem.OVER_LIMIT else Problem.UNREAD_OBJECT)
    return kept, list(dict.fromkeys(problems))


def as_shown(picture: bytes) -> Pillow.Image:
    """Upright, in RGB, and with white behind what is transparent."""
    with open_picture(picture) as opened:
        image = ImageOps.exif_transpose(opened)
        if image.mode.startswith("I;16"):
            image = Pillow.fromarray((np.asarray(image) >> 8).astype(np.uint8))
        if image.has_transparency_data:
            image = Pillow.alpha_composite(Pillow.new("RGBA", image.size, "white"), image.convert("RGBA"))
        return image.convert("RGB")


def thumbnail(path: Path, width: int, limits: PrecheckSettings) -> bytes:
    with open_picture(picture := path.read_bytes()) as opened:
        check_pixels(opened, limits)
    (image := as_shown(picture)).thumbnail((width, 2 * width))
    image.save(jpeg := io.BytesIO(), "JPEG", quality=70)
    return jpeg.getvalue()


def for_ocr(picture: bytes) -> list[Image]:
    """A long screenshot is cut into pieces, since it would be illegible if it were scaled down to fit."""
    image = as_shown(picture)
    image.thumbnail((_SHORT_SIDE, image.height) if image.height > image.width else (_LONG_SIDE, _SHORT_SIDE))
    pixels = np.asarray(image)
    return [pixels[top : top + _LONG_SIDE] for top in range(0, max(1, len(pixels) - _OVERLAP), _LONG_SIDE - _OVERLAP)]
