"""A pack says its lines, on every Python, and one that is damaged says nothing."""

import io
import json
from pathlib import Path

import numpy as np
import pytest

from leafring.api.lines import Line, Saying
from leafring.api.seats import SEATS
from leafring.words.pack import PackError
from leafring.words.voice import BLOCK_BYTES, BLOCK_MS, RATE_HZ
from leafring_host import languages, voices, whole_pack
from leafring_host.errors import UserError
from leafring_host.firmware import without_viper
from leafring_host.languages.translation import Translation
from leafring_host.voices import codec, pack_file, pack_parts, playback, script
from leafring_host.whole_pack import Pack
from support import micropython
from support.spelt_packs import said, spelt_out

ENGLISH_PACK = voices.shipped("en").read_bytes()
# Made by 0.2.0 with a game called Surprise. Each clip holds its name in place of sound.
RELEASED_PACK = (Path(__file__).with_name("samples") / "spelt-out-0.2.0.voice").read_bytes()
RASPBERRY, BLUEBERRY, GOOSEBERRY, _ = SEATS


def english():
    return Pack(io.BytesIO(ENGLISH_PACK))


def saying(key, *values):
    return Line(key=key)(*values)


def test_a_sentence_is_joined_from_phrases_names_and_pauses():
    pack = spelt_out()
    assert said(pack, "brief", "find", BLUEBERRY, "snail") == "blueberry (160) find-the snail"
    assert said(pack, "brief", "heart") == "a-heart (384) roll-again"
    assert pack.speech("brief", saying("heart")).ms == 2 * 32 + 384


def test_it_counts_and_lists():
    pack = spelt_out()
    assert said(pack, "brief", "score", 1).startswith("1 star ")
    assert said(pack, "brief", "score", 12).startswith("12 stars ")
    winners = said(pack, "brief", "won", [RASPBERRY, BLUEBERRY, GOOSEBERRY])
    assert winners.startswith("raspberry (160) blueberry and gooseberry (160) you-win")


def test_another_language_has_its_own_order_and_articles():
    texts = {
        "spoken": {"{0}, find the {1}.": "{1:Acc} suchst du, {0}!", "That's the {0}.": "{0:nom}"},
        "name": {"frog": "Frosch | nom: der Frosch | acc: den Frosch", "Blueberry": "Bläuling"},
    }
    pack = spelt_out(Translation("de", texts))
    assert pack.language == "de"
    assert said(pack, "brief", "find", BLUEBERRY, "frog") == "den-frosch suchst-du (160) bläuling"
    assert said(pack, "brief", "miss", "frog") == "der-frosch"


@pytest.mark.parametrize("code", languages.shipped())
def test_a_pack_of_each_shipped_language_can_say_everything(code):
    assert script.lacking(spelt_out(languages.load(code))) == []


def test_a_sentence_is_left_unsaid_rather_than_said_with_a_hole():
    pack = spelt_out(without={"frog", "what-a-jump"})
    assert said(pack, "brief", "miss", "snail") == "thats-the snail"
    assert said(pack, "brief", "miss", "frog") is None
    assert not pack.has("full", "takes")
    assert "That's the frog." in script.lacking(pack)
    assert any("What a jump" in sentence for sentence in script.lacking(pack))


@pytest.mark.parametrize("values", [(), ("dragon",), ("#999",), ("#x",), ("",), ([],)])
def test_a_name_from_another_release_is_no_crash(values):
    assert spelt_out().speech("brief", Saying(Line(key="person"), list(values))) is None


def test_a_house_rule_is_named_or_else_given_by_its_number():
    pack = spelt_out(without={"four-pairs"})
    assert said(pack, "brief", "rule", "rules", "three pairs", 3) == "rules (160) three-pairs"
    assert said(pack, "brief", "rule", "rules", "four pairs", 2) == "rules (160) 2"
    assert said(pack, "brief", "rule", "rules", "dragons", 6) == "rules (160) 6"


def test_a_key_is_not_taken_for_one_that_begins_or_ends_like_it():
    pack = english()
    assert pack.has("brief", "find")
    assert not any(pack.has("brief", key) for key in ("fin", "ind", "brief", "frog"))


def test_micropython_reads_a_pack_as_the_computer_does():
    pack = spelt_out(languages.load("de"))
    asked = [
        (line.style, line.key, list(line.sayings())[-1].values)
        for line in script.lines(languages.ENGLISH)
    ] + [("brief", "miss", ["dragon"]), ("brief", "miss", ["#999"])]
    program = """
import io, json
from leafring.api.lines import Line
from whole_pack import Pack
content, asked = json.load(open("given.json"))
pack = Pack(io.BytesIO(bytes.fromhex(content)))
for style, key, values in asked:
    speech = pack.speech(style, Line(key=key)(*values))
    print(json.dumps(speech and speech.parts))
"""
    speeches = [pack.speech(style, saying(key, *values)) for style, key, values in asked]
    files = without_viper() | {"whole_pack.py": Path(whole_pack.__file__).read_bytes()}
    assert micropython.run(program, [pack.file.getvalue().hex(), asked], firmware=files) == [
        json.dumps(speech and speech.parts) for speech in speeches
    ]


def test_a_change_to_any_byte_that_finds_the_clips_is_noticed_at_opening():
    content = bytearray(spelt_out().file.getvalue())
    sound_crc = range(14, 18)
    for place in set(range(pack_file.head_size(content))) - set(sound_crc):
        content[place] ^= 0x40
        with pytest.raises(PackError):
            Pack(io.BytesIO(content))
        content[place] ^= 0x40


@pytest.mark.parametrize(
    ("content", "fault"),
    [
        (b"", "empty"),
        (b"RIFF" + bytes(100), "another kind of file"),
        (ENGLISH_PACK[:500], "damaged"),
        (ENGLISH_PACK[:-10_000], "cut short"),
        (ENGLISH_PACK[:-1], "damaged"),
        (ENGLISH_PACK[:-1] + bytes([ENGLISH_PACK[-1] ^ 1]), "damaged"),
        (b"LFVC\2" + ENGLISH_PACK[5:], "later leafring"),
    ],
    ids=range(7),
)
def test_the_computer_says_what_is_wrong_with_a_pack(content, fault):
    with pytest.raises(UserError, match=fault):
        pack_file.opened(content, "oma.voice")


@pytest.mark.parametrize("damage", [bytes(64), b"\xff" * 64, bytes(range(64))], ids=range(3))
def test_the_voice_stops_at_damage_and_plays_no_noise(damage):
    pack = english()
    speech = pack.speech("brief", saying("miss", "frog"))
    whole = playback.samples(pack, speech)
    pack.file.seek(speech.parts[0][0] + 5 * BLOCK_BYTES)
    pack.file.write(damage)
    assert np.array_equal(playback.samples(pack, speech), whole[: 5 * BLOCK_MS * RATE_HZ // 1000])


def test_a_block_decodes_as_the_manual_describes():
    body = bytes([10, 32, 256 - 16, 0, 0, 0, 0, 0b00_01_10_11]).ljust(63, b"\0")
    block = bytes([(0x55 - sum(body)) % 256]) + body
    assert codec.decode(block)[:4].tolist() == [75, 75 + 25, 62 - 25, -13 - 75]


def test_speech_comes_through_the_codec_well_above_its_noise():
    pack = english()
    speech = playback.samples(pack, pack.speech("brief", saying("miss", "lion")))
    vowel = speech[speech.argmax() :][:500]
    clips = [speech[3:], vowel, np.zeros(10, np.int16)]  # Out of step with its blocks.
    long, short, silent = map(codec.decode, codec.encode(clips))
    for clip, decoded in zip(clips, (long, short), strict=False):
        noise = decoded[: len(clip)] - clip.astype(float)
        assert 20 * np.log10(clip.std() / noise.std()) > 14
    assert not silent.any()


def test_the_english_pack_has_just_the_present_lines():
    """After a change to a spoken line, update it as docs/voice.md says."""
    sounds = pack_parts.of(ENGLISH_PACK, languages.ENGLISH).sounds
    assert list(sounds) == [clip.name for clip in script.wanted(languages.ENGLISH)]
    assert pack_file.build(languages.ENGLISH, sounds, voices.MAKER) == ENGLISH_PACK
    assert script.lacking(english()) == []


def test_the_english_pack_is_whole_and_takes_at_most_480_kb():
    assert len(pack_file.load(voices.shipped("en"))) <= 480_000


def test_a_pack_of_the_second_release_says_what_it_said_and_names_whose_turn_it_is():
    pack = pack_file.opened(RELEASED_PACK, "grandma.voice")
    assert said(pack, "brief", "find", BLUEBERRY, "snail") == "blueberry (160) find-the snail"
    assert said(pack, "brief", "game", "Surprise").startswith("surprise (384) press-the")
    assert said(pack, "first", "intro-eggs").startswith("your-animals-are-hiding")
    assert said(pack, "brief", "turn", BLUEBERRY) == "blueberry"


def test_its_clips_are_known_by_their_names_though_it_has_none():
    sounds = pack_parts.of(RELEASED_PACK, languages.ENGLISH).sounds
    named = {name: sound.split()[0].decode() for name, sound in sounds.items() if "@" not in name}
    reworded = {name: sound for name, sound in named.items() if name[:63] != sound}
    assert reworded == {
        "follow-the-light": "press-every-button",
        "find-them-all-to-win": "find-all-five-to-win",
    }
    assert len(named) > 100
