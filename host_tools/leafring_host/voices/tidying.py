"""Makes a clip of a raw sound: filters, trims, levels and fades it."""

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view
from numpy.typing import NDArray

from leafring.words.voice import RATE_HZ
from leafring_host.voices.codec import Samples

Sound = NDArray[np.float64]  # From -1 to 1.

_BAND_HZ = (100, 220, 6500, RATE_HZ / 2)  # A small loudspeaker only rattles at less.
_FRAME = RATE_HZ // 100  # Loudness is judged in frames of 10 ms.
_SYLLABLE_FRAMES = 15
_TAP_FRAMES = 9  # A tap on the phone is over in less, even when a codec has smeared it.
_GAP_FRAMES = 20  # The silence within a word, as before the k of "duck", is shorter.
_MARGIN_FRAMES = 2
_FADE = RATE_HZ * 12 // 1000

_NOTHING_DB = -90  # Some recorders begin with this, which tells nothing of the room.
_FAINTEST_DB = -62
_SPEECH_OVER_NOISE_DB = 10
_WEAKEST_SOUND_DB = -38  # Against the vowels. An f is about this faint.
_WEAKEST_WORD_DB = -12
_LEVEL_DB = -15
_PEAK = 0.95 * 32767


def resampled(sound: Sound, rate_hz: int) -> Sound:
    """At the pack's rate, with only what the loudspeaker can play."""
    seconds = len(sound) // rate_hz + 2  # Whole seconds give both rates the same frequencies.
    spectrum = np.fft.rfft(sound - np.mean(sound), seconds * rate_hz)
    spectrum *= np.interp(np.arange(len(spectrum)) / seconds, _BAND_HZ, (0, 1, 1, 0))
    longer = np.fft.irfft(spectrum, seconds * RATE_HZ) * RATE_HZ / rate_hz
    return longer[: len(sound) * RATE_HZ // rate_hz]


def speech_in(recording: Sound) -> Sound | None:
    """Without the room's noise before and after it, and the taps that start and stop a phone."""
    levels = _levels_db(recording)
    heard = levels[levels > _NOTHING_DB]
    if len(heard) < _SYLLABLE_FRAMES:
        return None
    vowels = np.median(sliding_window_view(levels, _SYLLABLE_FRAMES), axis=1).max()
    if vowels < max(_FAINTEST_DB, np.percentile(levels, 5) + _SPEECH_OVER_NOISE_DB):
        return None
    threshold = vowels + _WEAKEST_SOUND_DB
    room = sliding_window_view(heard, _SYLLABLE_FRAMES).max(axis=1).min()
    if room < vowels - _SPEECH_OVER_NOISE_DB:  # Or else somebody has trimmed it already.
        threshold = max(threshold, room + 3)
    loud = np.flatnonzero(levels > threshold)
    words = [
        burst
        for burst in np.split(loud, np.flatnonzero(np.diff(loud) > _GAP_FRAMES) + 1)
        if np.sum(levels[burst] > vowels + _WEAKEST_WORD_DB) > _TAP_FRAMES
    ]
    return _between(recording, words[0][0], words[-1][-1]) if words else None


def without_silence(sound: Sound) -> Sound:
    """For a sound that has no noise, and so needs a margin only for fading in."""
    levels = _levels_db(sound)
    loud = np.flatnonzero(levels >= levels.max() + _WEAKEST_SOUND_DB)
    return sound[max(loud[0] - 1, 0) * _FRAME : (loud[-1] + 1) * _FRAME]


def finished(speech: Sound) -> Samples:
    """As loud as every other clip, and with ends that do not click."""
    levels = _levels_db(speech)
    level = np.mean(levels[levels > levels.max() + _WEAKEST_WORD_DB])
    gain = min(32767 * 10 ** ((_LEVEL_DB - level) / 20), _PEAK / max(np.abs(speech).max(), 1e-9))
    from_start = np.arange(len(speech))
    fade = np.minimum(np.minimum(from_start, from_start[::-1]) / _FADE, 1)
    samples: Samples = np.rint(speech * gain * fade).astype(np.int16)
    return samples


def _levels_db(sound: Sound) -> Sound:
    frames = np.pad(sound, (0, _FRAME - len(sound) % _FRAME), "symmetric").reshape(-1, _FRAME)
    levels: Sound = 10 * np.log10(np.mean(frames**2, axis=1) + 1e-12)
    return levels


def _between(sound: Sound, first_frame: int, last_frame: int) -> Sound:
    start, end = first_frame - _MARGIN_FRAMES, last_frame + 1 + _MARGIN_FRAMES
    return sound[max(start, 0) * _FRAME : end * _FRAME]
