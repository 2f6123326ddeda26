"""The loops over every LED of every frame, in viper, which checks no bounds.

They are plain Python too. The browser's MicroPython has no viper, and gets them without the
decorator.
"""

from leafring.compat import MICROPYTHON, TYPE_CHECKING, const, ptr8, ptr16, ptr32

if TYPE_CHECKING or not MICROPYTHON:

    class micropython:
        viper = const


PULSE_MS = const(1500)
SWING = const(25)  # A flash is a rise and a fall of this much, out of 255.
TOUCH = const(SWING - 1)  # How much a touch changes a button's light: just short of a flash.
TURNS = const(6)  # The rises and falls that a second may hold: three flashes.

# Each LED is watched in red, green, blue and luminance. For each, the history has its extreme since
# it last turned, its count of turns modulo TURNS, which is odd while it rises, and when they came.
HISTORY_WORDS = const(2 + TURNS)
_GLINT = const(16)  # Of 255. It trebles a faint light, and is no flash.
_TILES = const(12)


@micropython.viper
def curve(table: ptr8, first: int, steps: int, lowest: int, highest: int):
    """A gamma of about 2.2 in whole numbers: three parts of a square to one of a cube."""
    top = 4 * steps * steps
    for x in range(1, steps + 1):
        value = 3 * x * x + x * x * x // steps
        table[first + x] = lowest + (value * (highest - lowest) + (top >> 1)) // top


@micropython.viper
def expose(band, tiles, now_ms: int, gamma: ptr8, pixels: ptr8, at: int) -> int:
    """Puts red, green and blue for each light into `pixels` from `at` on, and returns their sum.

    `gamma` has a table of 256 for each of the three, and then one for the levels. The lights of
    `tiles`, if given, lie over the band, each three wide.
    """
    colours, levels = ptr32(band._colours), ptr16(band._levels)
    folded = 1 if tiles else 0
    over = tiles if folded else band
    tile_colours, tile_levels = ptr32(over._colours), ptr16(over._levels)
    part = now_ms % PULSE_MS * 512 // PULSE_MS
    if part > 256:
        part = 512 - part
    part = part * part * (768 - 2 * part) >> 16  # Of 256. It slows at either end.
    total = 0
    for led in range(int(band._count)):
        colour, both = colours[led], levels[led]
        level = both & 0xFF
        level += ((both >> 8) - level) * part + 128 >> 8
        if folded:
            for side in range(1 + (led & 1)):
                tile = (led >> 1) + side
                if tile == _TILES:
                    tile = 0
                both = tile_levels[tile]
                if both:
                    other = both & 0xFF
                    other = other + (((both >> 8) - other) * part + 128 >> 8) >> (led & 1)
                    if other > level:
                        colour, level = tile_colours[tile], other
        strength = gamma[768 + level]
        red = gamma[colour >> 16] * strength + 128 >> 8
        green = gamma[colour >> 8 & 0xFF | 256] * strength + 128 >> 8
        blue = gamma[colour & 0xFF | 512] * strength + 128 >> 8
        pixels[at] = red
        pixels[at + 1] = green
        pixels[at + 2] = blue
        total += red + green + blue
        at += 3
    return total


@micropython.viper
def scale(pixels: ptr8, count: int, share: int):
    """By `share` 256ths."""
    for channel in range(count):
        pixels[channel] = pixels[channel] * share >> 8


@micropython.viper
def lighten(leds: int, first: int, pixels: ptr8, history: ptr16, now_ms: int, spare: int) -> int:
    """Shows a touch on these LEDs, a bit for each from `first` on. Returns what is left of `spare`.

    A button's light gets whiter. On the ring, each light glints in its own colour. One that is too
    white, or would take too much current, gets darker. Each must have two turns of a flash to
    spare: one for the touch, and one for the frame that may be being painted meanwhile.
    """
    at = 3 * first
    entry = 4 * first * HISTORY_WORDS
    while leds:
        red, green, blue = pixels[at], pixels[at + 1], pixels[at + 2]
        wanted = leds & 1 if first or red | green | blue else 0
        for measure in range(4 * wanted):
            word = entry + measure * HISTORY_WORDS
            turn = history[word + 1] + 1
            if now_ms - history[word + 2 + (turn if turn < TURNS else 0)] < 1000:
                wanted = 0
        if wanted:
            peak = red if red > green else green
            peak = peak if peak > blue else blue
            is_white = int(red + green + blue > 3 * (255 - TOUCH))
            way = -1 if is_white or spare < 3 * TOUCH else 1
            share = (_GLINT << 8) // peak if first == 0 else 0
            for channel in range(at, at + 3):
                light = pixels[channel]
                light += way * (light * share >> 8 if share else TOUCH)
                light = 0 if light < 0 else light if light < 255 else 255
                spare += pixels[channel] - light
                pixels[channel] = light
        leds >>= 1
        at += 3
        entry += 4 * HISTORY_WORDS
    return spare


@micropython.viper
def limit_flashes(
    wanted: ptr8, shown: ptr8, history: ptr16, now_ms: int, noted_ms: int, budget: int, count: int
) -> int:
    """Brings `shown` up to `wanted`, but an LED that would flash too often keeps its colour.

    The first pass finds those LEDs, and the second dates the others' turns. Where their colours
    would take the frame over `budget`, all of it stays. Returns the sum of what is shown, or else
    the budget.
    """
    total = 0
    first = 0
    for noting in range(2):
        start = first
        end = count
        count = 0  # The second pass goes only from the first LED that changes to the last.
        for led in range(start, end):
            at = 3 * led
            red, green, blue = wanted[at], wanted[at + 1], wanted[at + 2]
            if red ^ shown[at] | green ^ shown[at + 1] | blue ^ shown[at + 2]:
                first = first if count else led
                count = led + 1
                luminance = 54 * red + 183 * green + 19 * blue >> 8
                for measure in range(4):
                    light = wanted[at + measure] if measure < 3 else luminance
                    entry = (4 * led + measure) * HISTORY_WORDS
                    turn = history[entry + 1]
                    back = (light - history[entry]) * (1 - 2 * (turn & 1))
                    if noting:
                        if back < 0 or back >= SWING:
                            history[entry] = light
                        if back >= SWING:
                            history[entry + 1] = (turn + 1) % TURNS
                            history[entry + 2 + turn] = noted_ms
                    elif back >= SWING and now_ms - history[entry + 2 + turn] < 1000:
                        red, green, blue = shown[at], shown[at + 1], shown[at + 2]
                if noting:
                    shown[at], shown[at + 1], shown[at + 2] = red, green, blue
                else:
                    wanted[at], wanted[at + 1], wanted[at + 2] = red, green, blue
            if not noting:
                total += red + green + blue
        if total > budget:
            return budget
    return total


@micropython.viper
def rewind(history: ptr16, words: int, ms: int):
    """Puts its times back, so that they stay within 16 bits."""
    for at in range(words):
        if at & HISTORY_WORDS - 1 >= 2:
            history[at] = history[at] - ms if history[at] > ms else 0
