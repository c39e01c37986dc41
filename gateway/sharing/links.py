"""A rule set's link, in writing and as a QR code."""

from io import BytesIO

import msgspec
import segno

from landlord import v1

MEDIA_TYPES = {v1.ImageFormat.SVG: "image/svg+xml", v1.ImageFormat.PNG: "image/png"}
PIXELS_PER_MODULE = 10


def with_links(rule_set: v1.RuleSet, base_url: str) -> v1.RuleSet:
    """A rule set is stored without its links, since only the gateway knows the address that callers reach."""
    base = base_url.rstrip("/")
    return msgspec.structs.replace(
        rule_set,
        url=f"{base}/r/{rule_set.id}",
        qr_svg_url=f"{base}/v1/rule-sets/{rule_set.id}/qr.svg",
        qr_png_url=f"{base}/v1/rule-sets/{rule_set.id}/qr.png",
    )


def qr_code(rule_set: v1.RuleSet, format: v1.ImageFormat) -> v1.Image:
    """Black on white, margin included: on a dark page a transparent code would not scan."""
    image = BytesIO()
    code = segno.make_qr(rule_set.url, error="m")
    code.save(image, kind=format.value, scale=PIXELS_PER_MODULE, dark="black", light="white")
    return v1.Image(media_type=MEDIA_TYPES[format], data=image.getvalue())
