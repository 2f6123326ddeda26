"""What a board would play."""

import numpy as np

from leafring.words.voice import BLOCK_BYTES, BLOCK_SAMPLES, PAUSE, Speech
from leafring_host.voices import codec
from leafring_host.whole_pack import Pack


def samples(pack: Pack, speech: Speech) -> codec.Samples:
    parts = []
    for offset, blocks in speech.parts:
        if offset == PAUSE:
            parts.append(np.zeros(blocks * BLOCK_SAMPLES, np.int16))
        else:
            pack.file.seek(offset)
            parts.append(codec.decode(pack.file.read(blocks * BLOCK_BYTES)))
        if len(parts[-1]) < blocks * BLOCK_SAMPLES:  # A damaged block ends the whole speech.
            break
    return np.concatenate(parts)
