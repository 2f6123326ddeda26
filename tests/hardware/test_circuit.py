"""The circuit itself, against pin numbers that are written here again from the makers' sheets."""

import json
import math

import pytest

from hardware.brightest import brightest_frame
from leafring.board import BUTTON_COUNT, LED_COUNT
from leafring.console.lights import CHANNEL_MA, DARK_LED_MA
from leafring.settings import Settings
from leafring_dev.hardware.board import power as table_power
from leafring_dev.hardware.board.circuit import table_circuit
from leafring_dev.hardware.circuit import settings_for
from leafring_dev.hardware.ring.circuit import budget as ring_budget
from leafring_dev.hardware.ring.circuit import ring_circuit
from leafring_dev.hardware.ring.wires import wires
from leafring_dev.hardware.ring.wokwi import diagram

PICO_GROUNDS = [3, 8, 13, 18, 23, 28, 33, 38]
PICO_3V3, PICO_VBUS = 36, 40
GPIO_PINS = [pin for pin in range(1, 30) if pin not in PICO_GROUNDS]  # GP0 to GP22
SHIFTER_ENABLES, SHIFTER_INPUTS, SHIFTER_OUTPUTS = (1, 4, 10, 13), (2, 5, 9, 12), (3, 6, 8, 11)
# VDD, DOUT, VSS and DIN
LED_PINS = {"WS2812B": (1, 2, 3, 4), "WS2812B-2020": (4, 1, 2, 3)}

TABLE_SETTINGS = settings_for("table")
RING, TABLE = ring_circuit(Settings()), table_circuit(TABLE_SETTINGS)


@pytest.fixture(params=[RING, TABLE], ids=["ring", "table"])
def circuit(request):
    return request.param


@pytest.fixture
def settings(circuit):
    return TABLE_SETTINGS if circuit is TABLE else Settings()


def on_gpio(circuit, gpio):
    return circuit.part("A1").nets[GPIO_PINS[gpio]]


def through_passives(circuit, net):
    """Every net that a resistor, a fuse, a button or a jumper leads to, short of ground."""
    reached = {net}
    for _ in circuit.parts:
        for part in circuit.parts:
            if part.reference.startswith(("R", "F", "SW", "JP")) and reached & set(
                part.nets.values()
            ):
                reached |= set(part.nets.values()) - {"GND"}
    return reached


def test_each_button_takes_the_firmwares_pin_to_ground(circuit, settings):
    for button, gpio in enumerate([*settings.tile_pins, settings.go_pin]):
        net = on_gpio(circuit, gpio)
        assert circuit.part(f"SW{button}").nets == {1: net, 2: "GND"}
        assert len(circuit.nets()[net]) == 2


def test_the_ring_builds_piezo_is_on_the_firmwares_pin():
    piezo = RING.part("BZ1").nets
    assert RING.part("R2").nets == {1: on_gpio(RING, Settings().piezo_pin), 2: piezo[1]}
    assert piezo[2] == "GND"


def test_the_tables_voice_and_tunes_both_reach_the_speaker():
    amplifier = TABLE.part("U2").nets
    coupling = TABLE.part("C5").nets
    for gpio in (TABLE_SETTINGS.voice_pin, TABLE_SETTINGS.piezo_pin):
        assert coupling[1] in through_passives(TABLE, on_gpio(TABLE, gpio))
    assert amplifier[3] == coupling[2]
    assert TABLE.part("C6").nets == {1: amplifier[4], 2: "GND"}
    assert [amplifier.get(pin) for pin in (1, 2, 6, 7)] == ["5V", None, "5V", "GND"]
    assert TABLE.part("J3").nets == {1: amplifier[5], 2: amplifier[8]}


def test_the_screen_is_on_the_firmwares_pins(circuit, settings):
    oled = circuit.part("DS2").nets
    assert oled[3] == on_gpio(circuit, settings.oled_scl_pin)
    assert oled[4] == on_gpio(circuit, settings.oled_sda_pin)


@pytest.mark.parametrize(("gpio", "complaint"), [(2, "both on GP2"), (25, "not one of the Pico's")])
def test_a_pin_that_is_used_twice_or_is_not_there_is_refused(gpio, complaint):
    settings = Settings()
    settings.piezo_pin = gpio
    with pytest.raises(ValueError, match=complaint):
        ring_circuit(settings)


def test_no_reference_is_used_twice_and_no_net_leads_nowhere(circuit):
    assert len({part.reference for part in circuit.parts}) == len(circuit.parts)
    assert all(len(terminals) > 1 for terminals in circuit.nets().values())


def test_five_volts_reach_no_pin_of_the_pico_but_vbus(circuit):
    pico = circuit.part("A1").nets
    # Whatever is fed with 5 V may put 5 V out, and a screen's pull-ups go to its supply.
    driven = {circuit.part("U1").nets.get(pin) for pin in SHIFTER_OUTPUTS}
    for part in circuit.parts:
        if part.kind.name in (*LED_PINS, "PAM8302A"):
            driven |= set(part.nets.values()) - {"GND"}
    live = set().union(*(through_passives(circuit, net) for net in (driven | {"5V"}) - {None}))
    assert [pin for pin, net in pico.items() if net in live] == [PICO_VBUS]
    assert not live & set(circuit.part("DS2").nets.values())
    assert pico[PICO_3V3] in through_passives(circuit, circuit.part("DS2").nets[2])
    assert {pin for pin, net in pico.items() if net == "GND"} <= set(PICO_GROUNDS)


def test_no_input_of_the_level_shifter_floats_and_no_output_is_shorted(circuit):
    nets = circuit.part("U1").nets
    assert (nets[7], nets[14]) == ("GND", "5V")
    assert [nets[pin] for pin in SHIFTER_ENABLES] == ["GND"] * 4
    for into, out in zip(SHIFTER_INPUTS, SHIFTER_OUTPUTS, strict=True):
        fed = [end.part.reference[0] for end in circuit.nets().get(nets.get(out), [])]
        assert sorted(fed) == ([] if nets[into] == "GND" else ["R", "U"])


def chain_from(circuit, gpio):
    """The net that a pin reaches through the level shifter and a resistor."""
    shifter = circuit.part("U1").nets
    gate = [shifter[pin] for pin in SHIFTER_INPUTS].index(on_gpio(circuit, gpio))
    shifted = shifter[SHIFTER_OUTPUTS[gate]]
    (onward,) = through_passives(circuit, shifted) - {shifted}
    return onward


def test_the_ring_is_fed_through_the_resistor():
    fed = RING.nets()[chain_from(RING, Settings().ring_pin)]
    assert [(end.part.reference, end.name) for end in fed] == [("R1", "2"), ("DS1", "DIN")]


@pytest.mark.parametrize(
    ("setting", "first", "count"),
    [("ring_pin", 0, 24), ("path_lights_pin", 24, 24), ("button_lights_pin", 48, 13)],
)
def test_each_of_the_tables_chains_runs_from_its_pin_unbroken_and_in_order(setting, first, count):
    net, chain = chain_from(TABLE, getattr(TABLE_SETTINGS, setting)), []
    leds = [(part, LED_PINS[part.kind.name]) for part in TABLE.parts if part.kind.name in LED_PINS]
    while net and len(chain) <= count:
        ((led, (vdd, dout, vss, _)),) = [each for each in leds if each[0].nets[each[1][3]] == net]
        assert (led.nets[vdd], led.nets[vss]) == ("5V", "GND")
        chain.append(led.reference)
        net = led.nets.get(dout)
    assert chain == [f"D{first + led}" for led in range(count)]


def test_all_that_the_table_takes_from_usb_goes_through_a_fuse_that_holds_it():
    ends = TABLE.nets()[TABLE.part("A1").nets[PICO_VBUS]]
    assert [end.part.reference for end in ends] == ["A1", "F1"]
    loads = {load.name: load.milliamps for load in table_power.budget(TABLE, TABLE_SETTINGS)}
    assert loads["Amplifier"] <= 150
    assert loads["LEDs"] + loads["Amplifier"] <= 0.8 * 1000 * TABLE.part("F1").kind.value


def test_the_tables_capacitors_are_within_what_usb_allows_at_their_tolerance():
    assert table_power.microfarads_on_usb(TABLE) == pytest.approx(62 * 0.1 + 2.2)
    assert 1.1 * table_power.microfarads_on_usb(TABLE) <= 10


def test_the_amplifiers_figures_agree_with_a_sum_by_hand():
    # 680 Ω beside 47 kΩ and 10 kΩ is 628 Ω, which takes 5.4% of the voice: 1.43 V at the speaker.
    speech = 93 + 10 * math.log10(1.43**2 / 8) - 15
    usual = table_power.loudness_db(TABLE, 10)["Speech, at the usual `volume` of 2"]
    assert usual == pytest.approx(speech, abs=0.1)
    assert table_power.amplifier_ma(TABLE) == pytest.approx(
        1.76**2 / 6.8 / 0.8 / 4.45e-3 + 8, abs=2
    )


@pytest.mark.parametrize("touched", [0, 0b11])
def test_the_brightest_frame_and_all_else_stay_within_usbs_current(circuit, settings, touched):
    count = 2 * LED_COUNT + BUTTON_COUNT if circuit is TABLE else LED_COUNT
    drawn_ma = sum(brightest_frame(settings, touched)) * CHANNEL_MA / 255 + count * DARK_LED_MA
    budget = table_power.budget(TABLE, settings) if circuit is TABLE else ring_budget(settings)
    loads = {load.name: load.milliamps for load in budget}
    assert 0.8 * loads["LEDs"] < drawn_ma <= loads["LEDs"]
    assert sum(loads.values()) <= 500


def test_following_the_wiring_table_makes_the_circuit():
    circuit = ring_circuit(Settings())
    joined = [{("A1", pin) for pin in PICO_GROUNDS if pin != 33}]  # Inside the Pico.
    for wire in wires(circuit):
        far = (wire.end.part.reference, wire.end.pin) if wire.end else f"{wire.net} rail"
        ends = {(wire.start.part.reference, wire.start.pin), far}
        touched = [group for group in joined if group & ends]
        joined = [group for group in joined if not group & ends] + [ends.union(*touched)]
    made = {frozenset(group - {"GND rail", "5V rail"}) for group in joined}
    nets = circuit.nets().values()
    assert made == {frozenset((end.part.reference, end.pin) for end in net) for net in nets}


def test_the_wokwi_diagram_follows_the_settings():
    settings = Settings()
    settings.ring_pin, settings.go_pin = 0, 1
    whole = json.loads(diagram(ring_circuit(settings)))
    links = {tuple(connection[:2]) for connection in whole["connections"]}
    assert {("pico:GP0", "ring:DIN"), ("pico:GP1", "go:1.l"), ("pico:GP13", "tile11:1.l")} <= links
    assert {end.split(":")[0] for link in links for end in link} == {
        part["id"] for part in whole["parts"]
    }
    assert sum(part["type"] == "wokwi-pushbutton" for part in whole["parts"]) == BUTTON_COUNT


def test_the_guides_louder_resistor_adds_3_db_and_its_limit_keeps_within_usb():
    settings = settings_for("table")
    usual = table_circuit(settings)
    larger = usual.part("R7")._replace(kind=usual.part("R4").kind)
    louder = usual._replace(parts=[larger, *usual.parts])
    settings.current_limit_ma = 160

    before, after = (max(table_power.loudness_db(each, 50).values()) for each in (usual, louder))
    assert round(after - before) == 3
    assert sum(load.milliamps for load in table_power.budget(louder, settings)) <= 500
