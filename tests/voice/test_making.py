"""Grandma records the lines on her phone, or a model speaks them, and `voice` makes a pack."""

import subprocess
import sys
import types
import unicodedata
from pathlib import Path

import av
import numpy as np
import pytest

from leafring.api.lines import Line
from leafring.words.voice import RATE_HZ
from leafring_host.packing import voice_file
from leafring_host.voices import pack_file, playback, recordings, script, tidying
from leafring_host.voices.script import Clip
from support.own_folders import GAME, RENAMING, folder_with
from support.program import leafring

FROG = Clip("That's the ", "frog", ".")
WORD_S = 0.4


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("grandma").mkdir()


def voice_command(*arguments):
    return leafring("voice", *arguments)


def make(*flags):
    return voice_command("--recordings", "grandma", "-o", "grandma.voice", *flags)


def word(rate=48_000, seconds=WORD_S, pitch=300, level=0.2):
    time = np.arange(int(seconds * rate)) / rate
    swell = np.minimum(np.minimum(time, seconds - time) / 0.03, 1)
    return level * swell * sum(np.sin(2 * np.pi * pitch * n * time) / n for n in (1, 2, 3))


def in_a_room(sound, rate=48_000, noise=0.002):
    """With hiss and hum, and a tap on the phone at each end."""
    quiet = np.zeros(int(0.7 * rate))
    sound = np.concatenate([quiet, sound, quiet])
    chance = np.random.default_rng(1)
    for start in (rate // 20, len(sound) - rate // 10):
        sound[start : start + rate // 40] += chance.uniform(-0.8, 0.8, rate // 40)
    hum = 5 * noise * np.sin(2 * np.pi * 50 * np.arange(len(sound)) / rate)
    return sound + hum + chance.normal(0, noise, len(sound))


def save(name, sound, codec="pcm_s16le", rate=48_000, container="wav"):
    path = Path("grandma", name)
    channels = np.atleast_2d(sound).astype(np.float32)
    layout = "mono" if len(channels) == 1 else "stereo"
    frame = av.AudioFrame.from_ndarray(channels, "fltp", layout)
    frame.sample_rate, frame.pts = rate, 0
    with av.open(str(path), "w", container) as file:
        stream = file.add_stream(codec, rate, layout=layout, bit_rate=64_000)
        file.mux([*stream.encode(frame), *stream.encode(None)])
    return path


def pitch_of(samples):
    return round(np.abs(np.fft.rfft(samples, 10 * RATE_HZ)).argmax() / 10, -1)


def spoken(key, *values):
    pack = pack_file.opened(Path("grandma.voice").read_bytes(), "grandma.voice")
    speech = pack.speech("brief", Line(key=key)(*values))
    return speech and playback.samples(pack, speech)


def test_grandma_records_the_list_and_the_board_speaks_with_her_voice():
    listed = voice_command("--lines").stdout.splitlines()[3:]
    assert ["find-the", "Raspberry, [find the] snail."] in [line.split(None, 1) for line in listed]
    for name in (line.split()[0] for line in listed):
        sound = word(8000, 0.15, pitch=500 if name == "blueberry" else 300)
        save(f"{name}.wav", np.pad(sound, 2000), rate=8000)
    result = make()
    assert "It fits a Pico." in result.stdout
    assert script.lacking(pack_file.opened(Path("grandma.voice").read_bytes(), "")) == []
    assert pitch_of(spoken("person", "Blueberry")) == 500


@pytest.mark.parametrize(
    ("container", "codec", "rate"),
    [
        ("ipod", "aac", 44_100),
        ("ipod", "alac", 48_000),
        ("adts", "aac", 16_000),
        ("mp3", "libmp3lame", 44_100),
        ("ogg", "libopus", 48_000),
        ("webm", "libopus", 48_000),
        ("flac", "flac", 96_000),
        ("aiff", "pcm_s16be", 22_050),
        ("asf", "wmav2", 44_100),
        ("wav", "pcm_u8", 8000),
        ("wav", "pcm_s24le", 192_000),
        ("wav", "pcm_f32le", 11_025),
    ],
)
def test_every_format_gives_the_word_without_the_room_or_the_taps(container, codec, rate):
    sound = in_a_room(word(rate), rate)
    speech = recordings.read(save("frog", [sound, sound], codec, rate, container), FROG)
    assert len(speech) / RATE_HZ == pytest.approx(WORD_S + 0.05, abs=0.05)
    assert pitch_of(speech) == 300


@pytest.mark.parametrize("balance", [(0, 1), (1, -1)])
def test_a_dead_or_reversed_microphone_does_no_harm(balance):
    path = save("frog.wav", np.outer(balance, in_a_room(word())))
    assert pitch_of(recordings.read(path, FROG)) == 300


def test_a_faint_beginning_and_a_late_k_belong_to_the_word():
    hiss = np.random.default_rng(2).normal(0, 0.02, 5760)
    fork = np.concatenate([hiss, word(), np.zeros(4800), hiss[:1920]])
    speech = recordings.read(save("fork.wav", in_a_room(fork)), FROG)
    assert len(speech) / RATE_HZ == pytest.approx(len(fork) / 48_000 + 0.05, abs=0.03)


def test_a_whisper_and_a_shout_come_out_alike_and_without_a_click():
    clips = [
        tidying.finished(recordings.read(save("frog.wav", np.pad(word(level=level), 9000)), FROG))
        for level in (0.005, 0.5)
    ]
    assert clips[0].std() == pytest.approx(clips[1].std(), rel=0.05)
    assert clips[0].std() > 4000
    assert [(clip[0], clip[-1]) for clip in clips] == [(0, 0), (0, 0)]


@pytest.mark.parametrize(
    ("file", "name"),
    [
        ("FROG.M4A", "frog"),
        ("frog.m4a.m4a", "frog"),
        ("Frog .mp3", "frog"),
        ("frog", "frog"),
        ("frog (1).m4a", "frog"),
        ("frog - Copy (2).wav", "frog"),
        ("That\N{RIGHT SINGLE QUOTATION MARK}s the.m4a", "thats-the"),
        ("thats_the.wav", "thats-the"),
        (unicodedata.normalize("NFD", "Löwe.m4a"), "löwe"),
        ("1 2.m4a", "1"),
        ("Voice Memos/frog.m4a", "frog"),
    ],
)
def test_a_file_is_found_however_its_name_was_typed(file, name):
    path = Path("grandma", file)
    path.parent.mkdir(exist_ok=True)
    path.touch()
    found = recordings.Folder(Path("grandma"), {"frog", "thats-the", "löwe", "1", "12"})
    assert (found.takes, found.strays) == ({name: [path]}, [])


def test_the_last_take_counts_and_the_computers_litter_is_passed_over():
    save("Blueberry 2.wav", in_a_room(word(pitch=500)))
    save("Blueberry.wav", in_a_room(word()))
    for litter in (".DS_Store", "._Blueberry 3.wav", "Thumbs.db", "Blueberry 3.aup3"):
        Path("grandma", litter).write_bytes(b"litter")
    result = make("--skip-missing")
    assert pitch_of(spoken("person", "Blueberry")) == 500
    assert spoken("person", "Raspberry") is None
    assert "Blueberry 2.wav, and not" in result.stdout
    assert not any(word in result.stdout for word in ("DS_Store", "._", "Thumbs"))


def test_every_recording_that_needs_another_go_is_named_at_once():
    save("snail.wav", in_a_room(word()))
    save("frog.wav", in_a_room(np.zeros(20_000)))
    save("owl.wav", np.zeros(48_000))
    save("fish.wav", in_a_room(word(seconds=4)))
    save("fox.wav", np.zeros(8000 * 61), rate=8000)
    save("New Recording 7.wav", word())
    whole = save("cow.m4a", in_a_room(word()), "aac", container="ipod")
    whole.write_bytes(whole.read_bytes()[:3000])
    Path("grandma/pig.m4a").touch()
    result = make()
    for news in (
        "frog.wav has only silence or noise",
        "owl.wav has only silence or noise",
        "fish.wav is too long, with 4.0 seconds of sound. Record it again in a quiet room, and say "
        'only "fish"',
        "fox.wav is too long, at over a minute",
        "cow.m4a cannot be read",
        "pig.m4a cannot be read",
        "New Recording 7.wav is named after no line",
        "[lion]",
    ):
        assert news in result.stdout
    assert "[snail]" not in result.stdout
    assert (result.exit_code, Path("grandma.voice").exists()) == (1, False)


@pytest.mark.parametrize(("samples", "rate"), [(1, 48_000), (2, 8000), (500, 192_000)])
def test_a_recording_of_next_to_nothing_gets_one_message(samples, rate):
    save("frog.wav", np.full(samples, 0.5), rate=rate)
    assert "frog.wav is empty, or too short for a word" in make().stdout


def test_a_title_from_an_old_windows_recorder_does_no_harm():
    path = save("frog.wav", in_a_room(word()))
    tagged = path.read_bytes().replace(b"Lavf", "Löwe".encode("cp1252"))
    assert tagged != path.read_bytes()
    path.write_bytes(tagged)
    assert pitch_of(recordings.read(path, FROG)) == 300


def test_without_pyav_the_lines_are_listed_and_a_recording_gets_the_remedy():
    save("frog.wav", in_a_room(word()))
    program = "import sys; sys.modules['av'] = None; import leafring_host.__main__"
    listed, made = (
        subprocess.run([sys.executable, "-c", program, "voice", *flags], capture_output=True)
        for flags in (["--lines"], ["--recordings", "grandma", "-o", "grandma.voice"])
    )
    assert (listed.returncode, made.returncode, made.stderr.count(b"\n")) == (0, 1, 2)
    assert b"leafring[recordings]" in made.stderr


@pytest.mark.parametrize("name", ["petit\u202fescargot", "petit\xa0escargot", "\u062d\u200c\u0644"])
def test_the_list_has_a_languages_own_spaces_and_joiners(name):
    Path("fr.po").write_text(f'msgctxt "name"\nmsgid "snail"\nmsgstr "{name}"', encoding="utf-8")
    assert f"[{name}]" in voice_command("--lines", "--language", "fr.po").stdout


def test_the_list_for_a_folder_has_its_language_its_names_and_its_games():
    files = {"settings.txt": "language = de", "words/de.po": RENAMING, "games/wow.py": GAME}
    folder_with(Path("mine"), files)

    german = voice_command("--lines", "--from", "mine").stdout
    english = voice_command("--lines", "--from", "mine", "--language", "en").stdout

    assert all(words in german for words in ("[teddy]", "[Surprise]", "Frosch"))
    assert ("Schnecke" in german, "[snail]" in english) == (False, True)


def test_a_pack_that_is_too_large_for_a_board_says_so(monkeypatch):
    monkeypatch.setattr(voice_file, "ROOM_BYTES", 1000)
    save("snail.wav", in_a_room(word()))
    assert "It does not fit a Pico, by 2 kB." in make("--skip-missing").stdout


def test_the_list_comes_in_another_language_with_names_that_windows_allows():
    Path("fr.po").write_text('msgctxt "name"\nmsgid "and"\nmsgstr "aux"\n')
    result = voice_command("--lines", "--language", "fr.po")
    assert "  aux_  " in result.stdout
    assert "not translated stay in English" in result.stderr
    assert voice_command("--lines", "--language", "de").stderr == ""


@pytest.mark.parametrize(
    ("arguments", "remedy"),
    [
        ("", "--lines lists what to record"),
        ("--recordings grandma", "Give -o a name"),
        ("--recordings grandma.zip -o a.voice", "unpack them"),
        ("--recordings grandma -o nowhere/a.voice", "There is no folder nowhere"),
        ("--recordings grandma -o a.voice --skip-missing", "no pack was made"),
        ("--model m.onnx -o a.voice --say gnu", "--say gnu=new"),
        ("--model m.onnx -o a.voice", "piper-tts[alignment]>="),
    ],
)
def test_a_wrong_start_is_told_the_right_one(arguments, remedy, monkeypatch):
    monkeypatch.setitem(sys.modules, "piper", None)
    result = voice_command(*arguments.split())
    assert result.exit_code
    assert remedy in result.stderr


class Hummer:
    """In Piper's place. It hums each letter for 10 ms, and z higher than the rest."""

    config = types.SimpleNamespace(sample_rate=16_000, espeak_voice="en-gb")

    @classmethod
    def load(cls, *_, **__):
        return cls()

    def phonemize(self, text):
        return [list(text)]

    def phonemes_to_ids(self, phonemes):
        return [*phonemes, "$"]

    def phoneme_ids_to_audio(self, ids, *_, **__):
        hums = [
            letter.isalnum() * np.sin(np.arange(160) * np.pi / (10 if letter == "z" else 20))
            for letter in ids
        ]
        return np.concatenate(hums), np.full(len(ids), 160)


def test_a_model_speaks_what_has_no_recording_and_only_each_clips_own_words(monkeypatch):
    piper = types.SimpleNamespace(PiperVoice=Hummer, SynthesisConfig=dict)
    monkeypatch.setitem(sys.modules, "piper", piper)
    Path("m.onnx").touch()
    assert "no file m.onnx.json" in make("--model", "m.onnx").stderr
    Path("m.onnx.json").touch()
    save("Blueberry.wav", in_a_room(word(pitch=500)))
    result = make("--model", "m.onnx", "--say", "mirabelle=zzzzzzzzz")
    assert result.exit_code == 0
    assert script.lacking(pack_file.opened(Path("grandma.voice").read_bytes(), "")) == []
    pitches = [pitch_of(spoken("person", seat)) for seat in ("Raspberry", "Blueberry", "Mirabelle")]
    assert pitches == [400, 500, 800]
    seconds = len(spoken("miss", "caterpillar")) / RATE_HZ
    assert seconds == pytest.approx(len("That's the caterpillar") / 100 + 0.01, abs=0.04)
