"""The users' own pictures of a game."""

from base64 import b64encode
from io import BytesIO
from pathlib import Path

from PIL import Image, ImageOps

from zalp.scenario import limits
from zalp.scenario.diagnostics import input_error
from zalp.scenario.files import read_bytes

ENDINGS = (".jpg", ".jpeg", ".png", ".webp", ".gif")
LONGEST_SIDE = 1400
_FORMATS = ("JPEG", "PNG", "WEBP", "GIF")
_UNREADABLE = (OSError, ValueError, SyntaxError, Image.DecompressionBombError)


def is_photo(path: Path) -> bool:
    """It reads only the file's head."""
    try:
        with Image.open(path, formats=_FORMATS) as image:
            return image.width * image.height <= limits.PHOTO_PIXELS
    except _UNREADABLE:
        return False


def embedded(path: Path) -> str:
    """Upright, small enough to post, and without what a camera adds, such as where it was taken."""
    try:
        with Image.open(BytesIO(read_bytes(path, limits.PHOTO_BYTES)), formats=_FORMATS) as original:
            original.thumbnail((LONGEST_SIDE, LONGEST_SIDE))
            upright = ImageOps.exif_transpose(original).convert("RGBA")
    except _UNREADABLE:
        raise input_error("photo-kind", path, value=path.name) from None
    clean, saved = Image.new("RGB", upright.size, "white"), BytesIO()
    clean.paste(upright, mask=upright)
    clean.save(saved, "JPEG", quality=85)
    return f"data:image/jpeg;base64,{b64encode(saved.getvalue()).decode()}"
