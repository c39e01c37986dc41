from io import BytesIO

import zxingcpp
from PIL import Image


def scan(png: bytes) -> str:
    """The text of the one QR code in a picture, read by a library that shares nothing with the one that drew it."""
    (code,) = zxingcpp.read_barcodes(Image.open(BytesIO(png)), try_invert=False)
    return code.text
