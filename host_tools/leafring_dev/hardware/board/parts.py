"""What the table build takes. hardware/checks.md says what each figure was checked against."""

from leafring_dev.hardware.parts import ENDS, OLED, SERIES_OHMS, SHIFTER, PartKind


def _placed(name: str, number: str, lcsc: str, pins: str = "1 2", value: float = 0) -> PartKind:
    """One that the board house supplies, within its price for the board."""
    return PartKind(name, "", number, "", 0, tuple(pins.split()), lcsc, value)


def _resistor(ohms: int, code: str, lcsc: str) -> PartKind:
    name = f"{ohms / 1000:g} kΩ" if ohms >= 1000 else f"{ohms} Ω"
    return _placed(name, f"Uni-Royal 0805W8F{code}T5E", lcsc, value=ohms)


def _capacitor(nanofarads: int, number: str, lcsc: str) -> PartKind:
    name = f"{nanofarads / 1000:g} µF" if nanofarads >= 1000 else f"{nanofarads} nF"
    return _placed(name, number, lcsc, value=nanofarads / 1e9)


LED = _placed("WS2812B", "Worldsemi WS2812B-B/T", "C2761795", "VDD DOUT VSS DIN")
SMALL_LED = _placed("WS2812B-2020", "Worldsemi WS2812B-2020-V6", "C52917434", "DOUT VSS DIN VDD")
SMALL_SHIFTER = _placed(
    SHIFTER.name, "Texas Instruments SN74AHCT125DR", "C155176", " ".join(SHIFTER.pins)
)
AMPLIFIER = _placed("PAM8302A", "Diodes PAM8302AADCR", "C112137", "SD NC IN+ IN- VO+ VDD GND VO-")
FUSE = _placed("500 mA", "Polytronics SMD1206P050TF/15", "C106264", value=0.5)
R_SERIES = _resistor(SERIES_OHMS, "3300", "C17630")
R_680 = _resistor(680, "6800", "C17798")
R_1K = _resistor(1_000, "1001", "C17513")
R_10K = _resistor(10_000, "1002", "C17414")
R_47K = _resistor(47_000, "4702", "C17713")
C_22N = _capacitor(22, "Samsung CL21B223KBANNNC", "C1729")
C_100N = _capacitor(100, "Yageo CC0805KRX7R9BB104", "C49678")
C_2U2 = _capacitor(2_200, "Samsung CL21A225KBQNNNE", "C377773")

# The maker solders these.
SWITCH = PartKind(
    "Tactile switch",
    "12 mm square, flat plunger, 4.3 mm high",
    "Omron B3F-4000",
    "Any of that height with four pins 12.5 mm by 5 mm apart. Not the 7.3 mm kind",
    0.5,
    ENDS,
)
SOCKET = PartKind(
    "Socket", "1 by 20, 2.54 mm pitch, 8.5 mm high", "Sullins PPTC201LFBN-RC", "Any no higher", 1.2
)
SPEAKER_HEADER = PartKind(
    "Speaker header",
    "two pins, 1.25 mm apart, upright",
    "Molex PicoBlade 53047-0210",
    "Solder the speaker's wires into its holes",
    0.3,
    ("+", "-"),
)
# The board takes a module's first two pins either way round.
OLED_ON_JUMPERS = OLED._replace(pins=("P1", "P2", "SCL", "SDA"))
# Copper on the circuit board, and nothing to buy.
JUMPER = PartKind("Solder jumper", "", "", "", 0, ("GND", "COMMON", "3V3"))

SPEAKER = PartKind(
    "Speaker",
    "8 Ω, 1 W, 30 by 20 by 5 mm, with a PicoBlade plug",
    "Adafruit 3923",
    "Any of that size. Not 4 Ω, which doubles the current",
    2,
    value=8,
)
CIRCUIT_BOARD = PartKind("Circuit board", "five, two of them assembled", "", "", 120)
SCREW = PartKind(
    "Screw", "M3 by 12 mm, pan or cap head up to 6 mm across", "ISO 7045 M3x12", "", 0.1
)
FILAMENT = PartKind(
    "Filament", "PLA or PETG; 60 g natural, 70 g black and 150 g of any colour", "", "", 8
)
PANE = PartKind(
    "Clear plastic", "0.5 mm PET sheet, to cover the screen", "", "Stiff packaging", 0.5
)
CABLE_TIE = PartKind("Cable tie", "2.5 mm wide, to hold the USB cable", "", "", 0.1)
