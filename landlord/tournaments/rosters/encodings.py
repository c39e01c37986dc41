"""Detects a text file's encoding. A wrong guess would misspell names, so a doubtful file is refused."""

import re
import unicodedata
from contextlib import suppress

from charset_normalizer import from_bytes

from .error import RosterError

# A list of names is too short for statistics to tell these apart. But the accents of one word come from one language.
_WESTERN = ("àâçèéêëîïôùûüÿœ", "äöüßé", "áéíóúñüï", "áàâãçéêíóôõú", "àèéìòùíóú", "åæøé", "åäöéšž", "áðéíóúýþæö")
_ALPHABETS = {
    "cp1252": _WESTERN,
    "mac_roman": _WESTERN,
    "cp1250": ("ąćęłńóśźż", "áčďéěíňóřšťúůýž", "áäčďéíĺľňóôŕšťúýž", "áéíóöőúüű", "čćđšž", "ăâîşţ", "äöüßé"),
    "cp1254": ("çğıi\u0307öşüâî",),  # noqa: RUF001
    "cp1257": ("ąčęėįšųūž", "āčēģīķļņšūž", "äõöüšž"),
}
_OTHER_SCRIPTS = ["cp1251", "cp1253", "cp1255", "cp1256", "cp874", "cp932", "cp949", "cp950", "gb18030"]
_WORD = re.compile(r"[A-Za-z\x80-\U0010ffff]+")
# Spaces, apostrophes and dashes anywhere, and other signs where they are not in the middle of a word.
# Those that stand for Central European letters elsewhere, as in `Micha³`, are no signs at the end of a word either.
_SIGN = "(?!(?<=[A-Za-z])[\xa3\xa5\xaf\xb3\xb9\xbc\xbe\xbf])[\xa1-\xbf\xd7\u2018-\u2026\u20ac]"
_PUNCTUATION = re.compile(rf"[\xa0\xb4\u2013\u2014\u2019]|(?<!\w)[\xab\u2018\u201c\u201e]|{_SIGN}(?![^\W\d])")
# A language's letters, in places where it never has them: the sign of a wrong code page, when there is just one accent.
_MISPLACED = re.compile(
    r"iæ|.ñ(?![aeiouáéíóú])|õ[sz]|ãz|[ìù].|è[aeiíouk]|[ai]è$|ê[bdgk]|[aeio]ø[aeiou]|iœ|œ[cknw]|^œ[lm]"
    r"|(?<!im)ię$|[aeo]ų|ģ[cdklmnprstv]"
)
# Where Western European has Icelandic letters, Turkish has its commonest ones.
_ICELANDIC_OR_TURKISH = re.compile(b"[\xd0\xdd\xde\xf0\xfd\xfe]")


def guess_encoding(data: bytes) -> str:
    """Detect UTF-16, UTF-8 or a legacy code page. Raises `RosterError` if it is unclear."""
    if data.count(0) > len(data) // 20:
        return "utf-16-be" if data[::2].count(0) > data[1::2].count(0) else "utf-16-le"
    try:
        data.decode()
    except UnicodeDecodeError as error:
        if guess := _latin_code_page(data) or _code_page_of_another_script(data):
            return guess
        advice = "Save the file as CSV UTF-8, or name its encoding, such as cp1252."
        row = len(data[: error.end].splitlines())
        raise RosterError(f"this is not UTF-8, and it is not clear what else it is. {advice}", row) from None
    return "utf-8"


def _latin_code_page(data: bytes) -> str | None:
    """The Latin code page that fits: Western European, by far the most common, or else the only one that does."""
    fitting = [encoding for encoding in _ALPHABETS if _reads_well(data, encoding)]
    western = "cp1252" in fitting and not _ICELANDIC_OR_TURKISH.search(data)
    if western or len({data.decode(encoding) for encoding in fitting}) == 1:
        return fitting[0]
    return None


def _reads_well(data: bytes, encoding: str) -> bool:
    with suppress(UnicodeDecodeError):
        words = set(_WORD.findall(_PUNCTUATION.sub(" ", data.decode(encoding))))
        return all(_is_spelled_in(word, _ALPHABETS[encoding]) for word in words if not word.isascii())
    return False


def _is_spelled_in(word: str, alphabets: tuple[str, ...]) -> bool:
    accented = [letter for letter in word.lower() if not letter.isascii()]
    stray_capital = not word.isupper() and any(letter.isupper() and not letter.isascii() for letter in word[1:])
    if stray_capital or len(accented) == len(word) > 1 or _MISPLACED.search(word.lower()):
        return False
    return any(set(accented) <= set(alphabet) for alphabet in alphabets)


def _code_page_of_another_script(data: bytes) -> str | None:
    """A non-Latin code page, if there is enough text to recognise a language and it has few Latin letters."""
    words = b" ".join(word for word in re.split(rb"[\x00-\x3f]+", data) if not word.isascii())
    match = from_bytes(words, cp_isolation=_OTHER_SCRIPTS, preemptive_behaviour=False).best()
    if match is None or not match.coherence:
        return None
    letters = [letter for letter in str(match) if letter.isalpha()]
    latin = sum(unicodedata.name(letter, "").startswith("LATIN") for letter in letters)
    return match.encoding if latin < len(letters) / 10 else None
