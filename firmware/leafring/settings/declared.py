"""The values that each setting may take. Reading the file, `config` and the manual go by this."""

from leafring.board import LED_COUNT, TILE_COUNT
from leafring.settings import BRIGHTEST, LOUDEST, PACES, Settings, kinds
from leafring.settings.kinds import Choice, LanguageCode, Number, OrNone, Pairs, Pin, Several, Some

_COLOUR_ORDER = Choice("GRB", "RGB", "BRG", "RBG", "GBR", "BGR", "GRBW", "RGBW")
_DIRECTION = Choice("clockwise", "anticlockwise")
_ROTATION = Number(0, LED_COUNT - 1)
_PIN = Pin()


class Setting:
    def __init__(self, key: str, kind: kinds.Kind) -> None:
        self.key = key
        self.kind = kind
        self.default = getattr(Settings, key, None)


DECLARED = [
    Setting("brightness", Number(1, BRIGHTEST)),
    Setting("volume", Number(0, LOUDEST)),
    Setting("language", LanguageCode()),
    Setting("voice", Choice("full", "brief", "off")),
    Setting("pace", Choice(*PACES)),
    Setting("sleep_minutes", Number(0, 600, "min")),
    Setting("current_limit_ma", Number(100, 1500, "ma")),
    Setting("colour_order", _COLOUR_ORDER),
    Setting("white_balance", Several(3, Number(40, 100, "%"))),
    Setting("ring_direction", _DIRECTION),
    Setting("ring_rotation", _ROTATION),
    Setting("path_colour_order", _COLOUR_ORDER),
    Setting("path_direction", _DIRECTION),
    Setting("path_rotation", _ROTATION),
    Setting("button_colour_order", _COLOUR_ORDER),
    Setting("button_direction", _DIRECTION),
    Setting("button_rotation", Number(0, TILE_COUNT - 1)),
    # With more, the lowest current limit could go on dark lights alone.
    Setting("skipped_lights", Some(20, Number(1, 81))),
    Setting("leaf_order", Pairs(TILE_COUNT)),
    Setting("oled", Choice("ssd1306", "sh1106", "none")),
    Setting("tile_pins", Several(TILE_COUNT, _PIN)),
    Setting("go_pin", _PIN),
    Setting("ring_pin", _PIN),
    Setting("path_lights_pin", OrNone(_PIN)),
    Setting("button_lights_pin", OrNone(_PIN)),
    Setting("piezo_pin", _PIN),
    Setting("voice_pin", OrNone(_PIN)),
    Setting("oled_sda_pin", _PIN),
    Setting("oled_scl_pin", _PIN),
]
declared = {setting.key: setting for setting in DECLARED}.get
