"""Writes a PDF out of objects that are finished beforehand, so that many files can share one.

reportlab's objects belong to one file, and it would compress each picture again for the next.
"""

import hashlib
import zlib
from collections.abc import Sequence
from itertools import accumulate

from leafring_host.printing import Paper

POINTS_PER_MM = 72 / 25.4

_HEADER = b"%PDF-1.6\n%\xff\xff\xff\xff\n"


class PdfObject:
    """A dictionary, and perhaps its stream. Each {} in `entries` refers to the next of `uses`."""

    def __init__(self, entries: str, *uses: "PdfObject", stream: bytes | None = None) -> None:
        self.entries, self.uses, self.ending = entries, uses, b""
        if stream is not None:
            packed = zlib.compress(stream)
            self.entries += f"/Filter/FlateDecode/Length {len(packed)}"
            self.ending = b"\nstream\n" + packed + b"\nendstream"
        content = repr((self.entries, [each.name for each in uses])).encode() + self.ending
        self.name: str = "/" + hashlib.sha256(content).hexdigest()[:12]


class ContentStream:
    """The operators that draw a page or a form, and the objects that they name."""

    def __init__(self) -> None:
        self.operators: list[str] = []
        self._resources: dict[str, dict[str, PdfObject]] = {}

    def named(self, kind: str, resource: PdfObject) -> str:
        """What an operator calls it."""
        self._resources.setdefault(kind, {})[resource.name] = resource
        return resource.name

    def stream(self, entries: str = "", *uses: PdfObject) -> PdfObject:
        return PdfObject(entries, *uses, stream="\n".join(self.operators).encode())

    def resources(self) -> PdfObject:
        entries = "".join(
            f"/{kind}<<{''.join(name + ' {}' for name in by_name)}>>"
            for kind, by_name in self._resources.items()
        )
        return PdfObject(
            entries, *(it for each in self._resources.values() for it in each.values())
        )


def numbers(*values: float) -> str:
    """PDF has no exponents."""
    return " ".join(f"{value:.7f}".rstrip("0").rstrip(".") for value in values)


def written(pages: Sequence[ContentStream], paper: Paper, title: str) -> bytes:
    size = numbers(*(mm * POINTS_PER_MM for mm in paper))
    # A page refers back to the list of pages, which is numbered first.
    leaves = [
        PdfObject("/Type/Page/Parent 1 0 R/Contents {}/Resources {}", it.stream(), it.resources())
        for it in pages
    ]
    listed = f"/Count {len(leaves)}/Kids[{'{} ' * len(leaves)}]"
    tree = PdfObject(f"/Type/Pages/MediaBox[0 0 {size}]{listed}", *leaves)
    # It asks the viewer not to fit the page to the paper.
    root = PdfObject("/Type/Catalog/Pages {}/ViewerPreferences<</PrintScaling/None>>", tree)
    about = PdfObject(f"/Author(leafring)/Title<feff{title.encode('utf-16-be', 'replace').hex()}>")

    numbered: dict[PdfObject, int] = {}
    for each in (tree, root, about):
        _number(each, numbered)
    bodies = [_body(each, numbered) for each in numbered]
    *starts, table_start = accumulate(map(len, bodies), initial=len(_HEADER))
    count = len(bodies) + 1  # Object 0 is never used.
    ending = [
        f"xref\n0 {count}\n0000000000 65535 f ",
        *(f"{start:010} 00000 n " for start in starts),
        f"trailer\n<</Size {count}/Root {numbered[root]} 0 R/Info {numbered[about]} 0 R>>",
        f"startxref\n{table_start}\n%%EOF\n",
    ]
    return b"".join([_HEADER, *bodies, "\n".join(ending).encode()])


def _number(first: PdfObject, numbered: dict[PdfObject, int]) -> None:
    """It and all that it uses, each once."""
    if first not in numbered:
        numbered[first] = len(numbered) + 1
        for used in first.uses:
            _number(used, numbered)


def _body(it: PdfObject, numbered: dict[PdfObject, int]) -> bytes:
    entries = it.entries.format(*(f"{numbered[used]} 0 R" for used in it.uses))
    return f"{numbered[it]} 0 obj\n<<{entries}>>".encode() + it.ending + b"\nendobj\n"
