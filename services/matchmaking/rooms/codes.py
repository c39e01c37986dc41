"""A room's code: short, and hard to mishear or misread."""

import re
import secrets
import unicodedata

# No vowels, so no words. None of 0 O, 1 I, 2 Z, 5 S or 8 B, and no two letters that rhyme, as B and D or M and N do.
ALPHABET = "FHKLMQRTWXY34679"
LENGTH = 6

# A doubled character is easily miscounted, and the rest is what can be rude even without vowels.
_UNFIT = re.compile(r"(.)\1|F[KQX4]|FML|WTF|TW[4T]|KYK|KLX|H4T3|HTLR|69")


def new_code() -> str:
    """Generate a random code."""
    while _UNFIT.search(code := "".join(secrets.choice(ALPHABET) for _ in range(LENGTH))):
        pass
    return code


def read_code(text: str) -> str | None:
    """The code that somebody has typed or pasted, if it has the length of one."""
    plain = unicodedata.normalize("NFKC", text).upper()
    code = "".join(each for each in plain if not each.isspace() and unicodedata.category(each) not in ("Pd", "Cf"))
    return code if len(code) == LENGTH and code.isascii() and code.isalnum() else None
