"""Works out whether an update fits the flash, in blocks of 4 kB, before anything is changed."""

from collections.abc import Iterable, Mapping

from leafring.words import VOICE_FILE
from leafring_host.device.board_voice import Change
from leafring_host.device.inventory import Inventory
from leafring_host.device.link import FlashFullError
from leafring_host.errors import UserError
from leafring_host.ownership import CACHES
from leafring_host.packing.storage import BLOCK_KB, FOLDER_BLOCKS, SAVE_BLOCKS, file_blocks
from leafring_host.terminal.programs import LEAFRING, MPREMOTE

LEAST_FREE_BLOCKS = 4  # With fewer, a save may fail.

_SPARE_BLOCKS = 4  # Appending copies a file's last block, and a rename may split its folder.


def to_write(sizes_bytes: Iterable[int], folders: int = 0) -> int:
    """The free blocks that it takes to write these files beside the old ones."""
    blocks = sum(max(1, file_blocks(size)) for size in sizes_bytes)
    return blocks + FOLDER_BLOCKS * folders + _SPARE_BLOCKS


def to_remove_first(board: Inventory, files: Mapping[str, bytes], free: int) -> list[str]:
    """What is idle, and a plain copy's modules if the new code fits only in their place."""
    idle = board.idle()
    modules = [path for path in board.stale if path.endswith(".py") and path not in idle]
    lacking = _code_lacks(board, files, idle, free)
    return modules + idle if 0 < lacking <= _taken(board, modules) else idle


def old_pack_must_go(
    board: Inventory, files: Mapping[str, bytes], voice: Change, going: list[str], free: int
) -> bool:
    """Whether that is the only way to make room. Refuses what would not fit even then."""
    sizes = [len(files[path]) for path in board.outdated]
    folders = len(board.missing_folders)
    code_lacks = _code_lacks(board, files, going, free)
    free_after_code = free + _taken(board, {*board.stale, *board.outdated})
    free_after_code -= sum(map(file_blocks, sizes)) + FOLDER_BLOCKS * folders
    saves_lack = SAVE_BLOCKS - _taken(board, CACHES) - free_after_code
    pack_lacks = file_blocks(len(voice.wanted or b"")) + saves_lack
    old_pack = file_blocks(voice.held.size_bytes) if voice.held else 0

    if sizes and saves_lack > 0 and not voice.is_needed:
        is_spare = not (voice.wanted or voice.keeps_own)
        if is_spare and max(saves_lack, code_lacks) <= old_pack:
            return True
        raise FlashFullError(f" ({_lacking(saves_lack)})")
    if code_lacks <= 0 and (pack_lacks <= 0 or not voice.is_needed):
        return False
    if voice.keeps_own and code_lacks <= old_pack:
        raise UserError(
            "The update does not fit beside your own voice pack, so nothing was changed. Give the "
            "pack to --voice again, and it is sent anew after the update. To fetch it first:\n"
            f"  {MPREMOTE} cp :{VOICE_FILE} mine.voice + reset"
        )
    if voice.wanted and pack_lacks > old_pack:
        raise UserError(
            f"The voice pack does not fit on the board: {_lacking(pack_lacks - old_pack)}. "
            f"Nothing was changed. Remove files that you can spare with `{MPREMOTE} rm`, take a "
            f"shorter pack, or do without a voice by `{LEAFRING} config voice_pin none`."
        )
    return bool(old_pack) and code_lacks <= old_pack


def _lacking(blocks: int) -> str:
    return f"{BLOCK_KB * blocks} kB are lacking, with room left for the saves"


def _code_lacks(board: Inventory, files: Mapping[str, bytes], going: list[str], free: int) -> int:
    sizes = [len(files[path]) for path in board.outdated]
    needed = to_write(sizes, len(board.missing_folders))
    return needed - free - _taken(board, going) if sizes else 0


def _taken(board: Inventory, paths: Iterable[str]) -> int:
    marks = [board.present[path] for path in paths if path in board.present]
    return sum(file_blocks(mark[0]) if mark else FOLDER_BLOCKS for mark in marks)
