"""What there is to buy. hardware/plug-build/checks.md says what each was checked against.

A part's substitute is the ordinary one, with no maker's name, that the cheaper list has.
"""

from leafring_dev.hardware.parts import ENDS, PartKind
from leafring_host.drawing.plug import Top

STRAND_LIGHTS = 100
STRAND_PITCH_MM = 100
LEAD_MM = 200  # Of the buttons' leads, and of the speaker's.
POST_MM = 15

TERMINAL_BOARD = PartKind(
    "Terminal PiCowbell",
    "screw terminals for the Pico, with its sockets soldered. Not 5904, which has none",
    "Adafruit 5907",
    "",
    12.5,
)
SHIFTER = PartKind(
    "Pixel Shifter",
    "raises the lights' data to 5 V",
    "Adafruit 6066",
    "",
    4.5,
    ("input G", "V", "DAT", "CLK", "output G", "D5", "!D5", "C5"),  # It joins the two Gs.
)
STRAND = PartKind(
    "Strand",
    f"5 V, {STRAND_LIGHTS} lights, {STRAND_PITCH_MM} mm apart",
    "Adafruit 6026",
    "WS2812 seed or pebble pixels with a 3-pin plug. Not 12 V, and not with fixed addresses",
    18,
    ("5 V", "data", "ground"),
)
STRAND_LEADS = PartKind(
    "Strand leads",
    "a 3-pin JST SM plug and its receptacle, with wires",
    "Adafruit 1663",
    "Any such pair",
    1.5,
)
FUSE_HOLDER = PartKind(
    "Fuse holder",
    "in-line, with wires, for 5 by 20 mm",
    "Littelfuse 01500274Z",
    "Any, with wires of 16 to 22 AWG",
    3.5,
    ENDS,
)
FUSE = PartKind(
    "Fuse",
    "500 mA, fast, 5 by 20 mm; one is a spare",
    "Littelfuse 0217.500MXP",
    "Any F500mA",
    0.6,
    value=0.5,
)
BUTTON = PartKind(
    "Arcade button",
    f"{Top().button_hole:g} mm, clear, with a nut",
    "Adafruit 3429",
    "Any with a clear barrel and 2.8 mm tabs. Not the snap-in kind",
    2.5,
    ENDS,
)
BUTTON_LEADS = PartKind(
    "Push-on leads",
    f"ten pairs for 2.8 mm tabs, {LEAD_MM} mm long",
    "Adafruit 1152",
    "Those sold for arcade USB encoders",
    5,
)
CONNECTOR = PartKind(
    "Lever connector",
    "for five wires",
    "WAGO 221-415",
    "Any that grips 26 to 16 AWG",
    1.2,
    ("1", "2", "3", "4", "5"),
)
PIEZO = PartKind("Piezo", "enclosed, with wires", "Adafruit 1740", "Any passive one", 1, ENDS)
SPEAKER = PartKind(
    "STEMMA Speaker",
    "amplifier and speaker, for the voice",
    "Adafruit 3885",
    "",
    6,
    ("red", "white", "black"),  # Its lead's wires: the supply, the signal and ground.
)
SPEAKER_LEAD = PartKind("Speaker lead", "3-pin JST PH to pins", "Adafruit 3893", "", 1.25)

BOX = PartKind(
    "Box",
    "a 3 mm top on a wooden frame, 12 by 12 inch (305 mm), at least 2 inch (50 mm) deep",
    "Ampersand Gessobord, 2 inch cradle",
    "A square of 3 mm plywood, 1.2 m of 1 by 3 inch (19 by 64 mm) batten, and wood glue",
    28,
)
FLOOR = PartKind("Floor", "a flat panel, 12 by 12 inch", "Ampersand Hardbord", "3 mm plywood", 5)
POSTS = PartKind("Dowel", f"{POST_MM} mm (⅝ inch) thick and 150 mm long, for two posts", "", "", 1)
COVER = PartKind(
    "Cover", "clear PET sheet, 0.5 mm, 12 by 12 inch. Not acrylic, which cracks", "", "", 3
)
SCREW = PartKind("Wood screw", "3 by 12 mm (No. 4 by ½ inch), countersunk", "", "", 0.2)
CLAMP = PartKind(
    "Cable clamp", "a nylon P-clip that grips the USB cable, and a cable tie", "", "", 1
)
TAPES = PartKind(
    "Tapes",
    "white cloth tape, clear tape and double-sided foam pads",
    "",
    "Small rolls, with no brand",
    10,
)
FILM = PartKind("Clear film", "self-adhesive, as for books, to cover the faceplates", "", "", 4)

# Estimates for one ordinary part, from an online marketplace or a builders' merchant.
ORDINARY_DOLLARS = {
    STRAND: 9,
    STRAND_LEADS: 1,
    FUSE_HOLDER: 1.5,
    FUSE: 0.3,
    BUTTON: 1.1,
    BUTTON_LEADS: 2.5,
    CONNECTOR: 0.6,
    PIEZO: 0.5,
    BOX: 10,
    FLOOR: 3,
    TAPES: 6,
}
