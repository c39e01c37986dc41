"""Games that earlier releases recorded. Never regenerate them."""

import gzip
import json
from pathlib import Path

import msgspec

RECORDED = json.loads(gzip.decompress(Path(__file__).with_name("old-rulings-0.3.0.json.gz").read_bytes()))
STORED = msgspec.msgpack.decode(gzip.decompress(Path(__file__).with_name("format-1.msgpack.gz").read_bytes()))
