"""Outside programs that tests drive, fetched into the cache when the machine has none."""

import os
import shlex
from pathlib import Path

from landlord.localstack.programs import Need, Program, locate

GRPCURL = Need("grpcurl", advice="Install grpcurl.", conda_spec="grpcurl")
CHROMIUM = Need("chromium", advice="Install Chromium, or set LANDLORD_CHROMIUM to its path.", debian_package="chromium")
# Left alone, Chromium emulates a graphics card, and renders its own address bar for every window.
FRUGAL_CHROMIUM = [
    "--disable-gpu",
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,SpareRendererForSitePerProcess",
]


def find_chromium(scratch: Path) -> Path:
    if configured := os.environ.get("LANDLORD_CHROMIUM"):
        return Path(configured)
    program = locate(CHROMIUM)
    return _launcher(program, scratch) if program.environment else program.path


def _launcher(chromium: Program, scratch: Path) -> Path:
    """A script that points an unpacked Chromium at the libraries and fonts that were unpacked with it."""
    root = chromium.path.parents[3]
    fonts = scratch / "fonts.conf"
    fonts.write_text(
        '<fontconfig><include ignore_missing="yes">/etc/fonts/fonts.conf</include>'
        f"<dir>{root}/usr/share/fonts</dir><cachedir>{scratch}</cachedir></fontconfig>"
    )
    variables = [f"{name}={value}" for name, value in {**chromium.environment, "FONTCONFIG_FILE": fonts}.items()]
    script = scratch / "chromium"
    script.write_text(f'#!/bin/sh\nexec env {shlex.join([*variables, str(chromium.path)])} "$@"\n')
    script.chmod(0o755)
    return script
