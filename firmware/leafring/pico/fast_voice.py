"""The loops over each sample of the voice, in viper, which checks no bounds."""

import micropython

from leafring.compat import const, ptr8, ptr16, ptr32
from leafring.words.voice import BLOCK_BYTES, BLOCK_SAMPLES, BLOCK_SUM

LEVELS = const(1024)  # Of the PWM, which then pulses at 122 kHz.
MIDDLE = const(LEVELS // 2)
PAST_SAMPLES = const(6)

_FIRST_CODE = const(8)  # After a block's check, scale and weights.
_PEAK = const(32767)
_HIGHEST = const(LEVELS - 1)


@micropython.viper
def decode(block: ptr8, past: ptr32, gain: int, levels: ptr16) -> bool:
    """One block of a pack, unless it is damaged. A `gain` above 256 clips its peaks."""
    total = 0
    for at in range(int(BLOCK_BYTES)):
        total += block[at]
    if total & 0xFF != int(BLOCK_SUM):
        return False
    step = block[1] * block[1] >> 2
    w1, w2, w3 = block[2] << 24 >> 24, block[3] << 24 >> 24, block[4] << 24 >> 24  # Signed.
    w4, w5, w6 = block[5] << 24 >> 24, block[6] << 24 >> 24, block[7] << 24 >> 24
    s1, s2, s3 = past[0], past[1], past[2]
    s4, s5, s6 = past[3], past[4], past[5]
    for at in range(int(BLOCK_SAMPLES)):
        code = block[_FIRST_CODE + (at >> 2)] >> ((at & 3) << 1) & 3
        sample = (w1 * s1 + w2 * s2 + w3 * s3 + w4 * s4 + w5 * s5 + w6 * s6) >> 5
        sample += (2 * code - 3) * step
        if sample > _PEAK:
            sample = _PEAK
        elif sample < -_PEAK:
            sample = -_PEAK
        s6, s5, s4 = s5, s4, s3
        s3, s2, s1 = s2, s1, sample
        level = MIDDLE + (sample * gain >> 14)
        if level < 0:
            level = 0
        elif level > _HIGHEST:
            level = _HIGHEST
        levels[at] = level
    past[0], past[1], past[2] = s1, s2, s3
    past[3], past[4], past[5] = s4, s5, s6
    return True


@micropython.viper
def glide(level: int, target: int, levels: ptr16):
    """One block that moves by a single level for each sample, which is too slow to be heard."""
    for at in range(int(BLOCK_SAMPLES)):
        if level < target:
            level += 1
        elif level > target:
            level -= 1
        levels[at] = level
