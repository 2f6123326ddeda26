"""What there is to buy. hardware/checks.md says what each figure was checked against."""

from typing import NamedTuple

from leafring.board import LED_COUNT
from leafring_host.drawing import ring

SERIES_OHMS = 330  # Suits both the LEDs' data line and the piezo.


class PartKind(NamedTuple):
    name: str
    details: str
    part_number: str
    substitute: str
    dollars: float  # An estimate, for one.
    pins: tuple[str, ...] = ()  # From pin 1 on.
    lcsc: str = ""  # The board house's number, for a part that it places.
    value: float = 0  # In ohms, farads or amperes, where a sum needs it.

    def pin(self, name: str) -> int:
        return self.pins.index(name) + 1


ENDS = ("1", "2")
# Down the left side from the USB socket, then up the right.
_PICO_PINS = """
    GP0 GP1 GND GP2 GP3 GP4 GP5 GND GP6 GP7 GP8 GP9 GND GP10 GP11 GP12 GP13 GND GP14 GP15
    GP16 GP17 GND GP18 GP19 GP20 GP21 GND GP22 RUN GP26 GP27 AGND GP28 ADC_VREF 3V3 3V3_EN GND
    VSYS VBUS
"""
_SHIFTER_PINS = "1OE 1A 1Y 2OE 2A 2Y GND 3Y 3A 3OE 4Y 4A 4OE VCC"

PICO = PartKind(
    "Raspberry Pi Pico H",
    "RP2040, with headers",
    "Raspberry Pi SC0917",
    "A plain Pico, if you solder on two 20-pin headers. Not a Pico 2",
    5,
    tuple(_PICO_PINS.split()),
)
SHIFTER = PartKind(
    "74AHCT125",
    "level shifter, DIP-14",
    "Texas Instruments SN74AHCT125N",
    "74HCT125. Not AHC or HC, which need more than 3.3 V at an input",
    1,
    tuple(_SHIFTER_PINS.split()),
)
PIEZO = PartKind(
    "Piezo",
    "passive, 12.2 mm, leads 5 mm apart; optional",
    "TDK PS1240P02BT",
    "Any passive piezo that size. Not an active or a magnetic buzzer",
    0.7,
    ENDS,
)
OLED = PartKind(
    "OLED",
    "0.96 inch, 128 by 64, I²C, four pins, at most 28 mm square; optional",
    "Unbranded SSD1306 module",
    "SH1106 of the same size",
    4,
    ("GND", "VCC", "SCL", "SDA"),
)

RING = PartKind(
    "LED ring",
    f"{LED_COUNT} RGB WS2812B, {ring.OUTER_DIAMETER:g} mm across",
    "Adafruit 1586",
    f"Any ring of {LED_COUNT}, with a faceplate printed for its size",
    17,
    ("5V", "GND", "DIN"),
)
PUSH_BUTTON = PartKind(
    "Push button",
    "momentary, normally open, for a breadboard; use two diagonal legs",
    "",
    f"For the faceplate, a PBS-33B in a hole of {ring.BUTTON_HOLE_DIAMETER:g} mm",
    0.3,
    ENDS,
)
WIRED_RESISTOR = PartKind(
    f"{SERIES_OHMS} Ω", "resistor, ¼ W", "Yageo CFR-25JB-52-330R", "300 to 500 Ω", 0.1, ENDS
)
WIRED_CAPACITOR = PartKind(
    "100 nF", "ceramic, with leads", "Vishay K104K15X7RF5TL2", "Any", 0.2, ENDS
)

CABLE = PartKind("USB cable", "micro-B, with data wires, 0.5 m or shorter", "", "", 3)

BREADBOARD = PartKind("Breadboard", "63 rows, with power rails", "Adafruit 239", "Any", 6)
WIRE = PartKind("Jumper wires", "about 50, with pins at both ends", "", "", 6)
