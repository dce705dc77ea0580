"""The icon for a home screen: a die that shows five."""

from io import BytesIO

from PIL import Image, ImageDraw

RED, PAPER = "#8a2b1e", "#fbf5e6"
SIZES = (180, 192, 512)
_DRAWN = 1000


def icon(size: int) -> bytes:
    """The die keeps to the middle, since a phone may cut the icon to a circle."""
    picture = Image.new("RGB", (_DRAWN, _DRAWN), RED)
    draw = ImageDraw.Draw(picture)
    draw.rounded_rectangle((230, 230, 770, 770), 90, PAPER)
    for pip in ((365, 365), (635, 365), (500, 500), (365, 635), (635, 635)):
        draw.circle(pip, 52, RED)
    saved = BytesIO()
    picture.resize((size, size), Image.Resampling.LANCZOS).quantize(32).save(saved, "PNG")
    return saved.getvalue()
