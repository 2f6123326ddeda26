"""Lists the firmware's files in package.json, for `mpremote mip install`.

npm reads the same file, and each of the two ignores the other's keys.
"""

import json

from leafring_dev import ROOT
from leafring_host import firmware, languages
from leafring_host.device.inventory import SOURCE_ROOT

FILE = ROOT / "package.json"

_FIRMWARE = ROOT / "firmware"


def urls() -> list[list[str]]:
    """Each file's place on the board, and its place in the repository.

    mip installs into /lib, where MicroPython starts no main.py and any /leafring would hide the
    package. So each place leads back out of /lib, to where the other routes put the file.
    """
    po_files = [path.relative_to(_FIRMWARE).as_posix() for path in languages.FOLDER.glob("*.po")]
    # Until these two arrive, a board goes on with its compiled code or its own main.py.
    last = [SOURCE_ROOT, firmware.MAIN]
    paths = sorted({*firmware.sources(), *po_files} - set(last)) + last
    return [[f"../{path}", f"{_FIRMWARE.name}/{path}"] for path in paths]


def up_to_date() -> str:
    """With one line for each file, so that two people's additions merge."""
    package = json.loads(FILE.read_bytes()) | {"urls": []}
    lines = ",\n".join(f"    {json.dumps(pair)}" for pair in urls())
    return json.dumps(package, indent=2).replace('"urls": []', f'"urls": [\n{lines}\n  ]') + "\n"


def main() -> None:
    FILE.write_text(up_to_date(), encoding="utf-8", newline="\n")
