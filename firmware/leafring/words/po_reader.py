"""Reads the screen's words from a language's gettext PO file, as translators' tools save it."""

from leafring.compat import BinaryIO, Iterator, const
from leafring.words import plurals
from leafring.words.language import CAPTION, HEADING, NAME, PLURALS

KINDS = (HEADING, NAME, CAPTION)  # A heading may hold a short caption, such as a score.

_KEYWORDS = (b"msgctxt", b"msgid", b"msgstr")
_LONGEST_BYTES = const(1000)  # A wrong file must not use up the memory.
_LONGEST_CAPTION = const(40)


def entries(file: BinaryIO) -> Iterator[tuple[str, str, str]]:
    """Each kind of text with its English and its translation. What is damaged is left out."""
    for strings in _entries(file):
        try:
            kind, english, words = [_text(strings.get(key, b"")) for key in _KEYWORDS]
        except ValueError:  # Text that is not UTF-8 is one too.
            continue
        if not kind and (rule := strings[b"msgstr"].decode().partition("Plural-Forms:")[2]):
            yield PLURALS, "", plurals.table_of(rule.partition("\\n")[0].rstrip('"'))
        elif kind == CAPTION and len(english) > _LONGEST_CAPTION:
            continue
        elif kind in KINDS and b"fuzzy" not in strings and words.strip():
            yield kind, english, words.strip()


def _entries(file: BinaryIO) -> Iterator[dict[bytes, bytes]]:
    """The strings of each by their keywords, in their quotes. A "fuzzy" one has that key too."""
    strings: dict[bytes, bytes] = {}
    keyword = b""
    while line := file.readline(_LONGEST_BYTES):
        line = line.replace(b"\xef\xbb\xbf", b"").strip()
        if line.startswith(b'"'):
            if line.startswith(b'"Plural-Forms:'):  # The header before it may be long.
                strings[keyword] = b'""'
            so_far = strings.get(keyword, b"")
            strings[keyword] = so_far[:-1] + line[1:] if 0 < len(so_far) < _LONGEST_BYTES else b"?"
            continue
        if line and b"msgstr" in strings:
            yield strings
            strings = {}
        if line.startswith(b"#~"):  # An entry that is no longer needed, with its marks.
            strings = {}
        elif line.startswith(b"#,") and b"fuzzy" in line:
            strings[b"fuzzy"] = b""
        elif line and not line.startswith(b"#"):
            keyword, quote, rest = line.partition(b'"')
            keyword = keyword.strip()
            if strings and (keyword in strings or keyword not in _KEYWORDS):
                strings[b"fuzzy"] = b""  # Damage has run two entries into one.
            strings[keyword] = quote + rest
    if b"msgstr" in strings:
        yield strings


def _text(quoted: bytes) -> str:
    """A line break or a tab becomes a space, since the screen breaks its lines itself."""
    if quoted and not (len(quoted) > 1 and quoted[0] == quoted[-1] == ord('"')):
        raise ValueError
    return "\\".join(
        part.replace('\\"', '"').replace("\\n", " ").replace("\\t", " ").replace("\t", " ")
        for part in quoted[1:-1].decode().split("\\\\")
    )
