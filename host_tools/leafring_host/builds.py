"""What `--board` sets for each build that has more than the defaults. The page imports it too."""

BOARDS: dict[str, dict[str, object]] = {
    "plug": {
        "ring_pin": 16,
        "button_lights_pin": 16,
        "path_lights_pin": 16,
        "voice_pin": 22,
        "colour_order": "BGR",
        "path_colour_order": "BGR",
        "button_colour_order": "BGR",
        "current_limit_ma": 220,
    },
    "table": {
        "button_lights_pin": 15,
        "path_lights_pin": 18,
        "voice_pin": 22,
        "current_limit_ma": 250,
    },
}
BUILDS = tuple(BOARDS) + ("ring",)  # noqa: RUF005 - MicroPython cannot unpack into a tuple.
