import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from leafring_host.user_files.record_file import LIMIT_BYTES
from support import records
from support.program import leafring

SAMPLE = records.sample("hedgehogs-whole-game", note="Zoë's game")
TEXT = json.dumps(SAMPLE, indent=1, ensure_ascii=False)


def replay(data):
    return leafring("replay", "-", stdin=data)


def refusal(outcome):
    assert (outcome.exit_code, outcome.stdout) == (1, "")
    assert outcome.stderr.count("\n") == 1
    assert len(outcome.stderr) < 300
    return outcome.stderr


@pytest.mark.parametrize("name", records.NAMES)
def test_a_sample_record_gives_its_result(name):
    outcome = leafring("replay", records.FOLDER / f"{name}.json")
    assert json.loads(outcome.stdout) == records.sample(name)["result"]


SAVED_AS = {
    **{
        encoding: TEXT.encode(encoding)
        for encoding in ("utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252")
    },
    "windows line ends": TEXT.replace("\n", "\r\n") + "\r\n\x1a",
    "old mac line ends": TEXT.replace("\n", "\r"),
    "capitals": TEXT.upper(),
    "spaces in quotes": TEXT.replace('"game"', '" Game "').replace("hedgehogs", "hedgehogs\t"),
    "spaces from a web page": TEXT.replace(" ", "\xa0") + "\u200b",
    "two byte-order marks": "\ufeff\ufeff" + TEXT,
    "curly quotes": TEXT.replace('"game"', "\u201cgame\u201d"),
    "curly quotes in a note": TEXT.replace("Zoë's", "\u201cZoë's\u201d"),
    "from a word processor on Windows": (
        TEXT.replace('"game"', "\u201cgame\u201d").replace(" ", "\xa0").encode("cp1252")
    ),
    "two notes": TEXT.replace("{", '{"note": "[[[", ', 1),
}


@pytest.mark.parametrize("way", SAVED_AS)
def test_a_record_as_people_save_it_gives_the_same_result(way):
    assert json.loads(replay(SAVED_AS[way]).stdout) == SAMPLE["result"]


REFUSED = {
    "is empty": " \n",
    "is not JSON: line 2, column 1": '{"game":\n}',
    "holds [1, 2]": "[1, 2]",
    '"game" is missing': "{}",
    'not "chess\\u001b[2j"': '{"game": "chess\\u001b[2J"}',
    '"players" must be a whole number from 2 to 4, not "two values': TEXT.replace(
        "{", '{"Players": 2, ', 1
    ),
    '"moves" must be a list, not "two values': TEXT.replace("{", '{"moves": [], ', 1),
    "a number with thousands of digits": TEXT.replace('"players": 3', '"players": ' + "9" * 9000),
    "nested too deeply": "[" * 1_000_000,
    "larger than the limit of 4,096 kB": TEXT + " " * LIMIT_BYTES,
    "is rich text": '{\\rtf1\\ansi \\{"game": "lap"\\}}',
    "is cut short": TEXT.encode("utf-16")[:-1],
    "is not text": b"\x89PNG\r\n\x1a\n\xff\xfe",
}


@pytest.mark.parametrize("message", REFUSED)
def test_what_is_no_record_gets_one_clear_message(message):
    assert message in refusal(replay(REFUSED[message]))


@pytest.mark.parametrize("piece", ["{},", '{"":[]},', "[[[[]]]],", '"\\\\\\\\\\\\\\\\",'])
def test_a_huge_file_of_tiny_pieces_gets_one_message(piece):
    assert refusal(replay('{"moves": [' + piece * (3_900_000 // len(piece)) + "0]}"))


def test_no_depth_of_nesting_gives_a_traceback():
    for nest in ("[" * depth + "]" * depth for depth in (*range(300, 1100, 3), 5000)):
        assert refusal(replay(nest))
        assert refusal(replay(f'{{"game": {nest}}}'))


@pytest.mark.parametrize("name", ["missing\x1b.json", ""])
def test_a_file_that_cannot_be_read_is_named(tmp_path, name):
    message = refusal(leafring("replay", tmp_path / name))
    assert "cannot be read" in message
    assert "\x1b" not in message


JSON = st.recursive(
    st.none() | st.booleans() | st.integers(-2, 30) | st.floats() | st.text(max_size=5),
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(st.text(max_size=3), inner),
    max_leaves=8,
)
KEYS = sorted({key for name in records.NAMES for key in records.sample(name)})


@given(st.sampled_from(records.NAMES), st.sampled_from(KEYS), JSON)
def test_no_value_of_any_key_gives_a_traceback(name, key, value):
    outcome = replay(json.dumps(records.sample(name, **{key: value})))
    assert refusal(outcome) if outcome.exit_code else "winner" in json.loads(outcome.stdout)


@given(st.integers(0, len(TEXT) - 1), st.integers(0, 7), st.binary(max_size=40))
def test_no_damage_to_the_file_gives_a_traceback(place, bit, junk):
    flipped = bytearray(TEXT.encode())
    flipped[place] ^= 1 << bit
    for data in (bytes(flipped), TEXT.encode()[:place], junk):
        outcome = replay(data)
        assert refusal(outcome) if outcome.exit_code else "winner" in json.loads(outcome.stdout)
