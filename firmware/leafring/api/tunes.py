"""The tunes that every game shares. Each note is a pitch in hertz and a length in milliseconds.

A piezo is faint below about 400 Hz, so the tunes keep above that.
"""

NOTES = (523, 587, 659, 698, 784, 880, 988, 1047, 1175, 1319, 1397, 1568)  # C major, C5 to G6.

TICK = ((880, 40),)
YES = ((784, 80), (1047, 140))
NO = ((392, 100), (0, 60), (392, 160))
HAPPY = ((1047, 60), (1319, 60), (1568, 140))
MISS = ((587, 140), (440, 240))
LEAVE = ((784, 100), (659, 100), (523, 180))

# One call for each seat, so that a child hears whose turn it is.
CALLS = (
    ((1047, 100), (1568, 180)),
    ((784, 100), (659, 100), (784, 160)),
    ((1175, 80), (0, 40), (1175, 80), (0, 40), (1175, 120)),
    ((1760, 100), (1319, 180)),
)
