"""What differs from one board to the next. `declared` has the values that each setting may take."""

from leafring.compat import const

FILE = const("settings.txt")

BRIGHTEST = const(5)
LOUDEST = const(3)
PACES = ("slow", "normal", "quick")


class Settings:
    """The defaults, until an instance is given values of its own."""

    brightness = 4
    volume = 2
    language = "en"
    voice = "full"
    pace = "normal"
    sleep_minutes = 10
    current_limit_ma = 400
    colour_order = "GRB"
    white_balance = [100, 100, 100]
    ring_direction = "clockwise"
    ring_rotation = 0
    path_colour_order = "GRB"
    path_direction = "clockwise"
    path_rotation = 0
    button_colour_order = "GRB"
    button_direction = "clockwise"
    button_rotation = 0
    skipped_lights: list[int] = []
    # Twins lie apart, and no two neighbours repeat.
    leaf_order = [0, 1, 2, 3, 4, 5, 6, 7, 2, 8, 4, 9, 1, 10, 11, 8, 5, 9, 0, 10, 6, 3, 7, 11]
    oled = "ssd1306"
    tile_pins = list(range(2, 14))
    go_pin = 14
    ring_pin = 16
    path_lights_pin: int | None = None
    button_lights_pin: int | None = None
    piezo_pin = 17
    voice_pin: int | None = None
    oled_sda_pin = 20
    oled_scl_pin = 21
