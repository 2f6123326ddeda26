"""The page speaks: with a pack's clips through Web Audio, or with a voice of the browser's own."""

import base64
import io

import pytest

from leafring.api.lines import Line
from leafring.board import GO
from leafring.words.language import SPOKEN
from leafring.words.narrator import Narrator
from leafring.words.voice import BLOCK_BYTES, BRIEF, FIRST, FULL, RATE_HZ
from leafring_dev.table import TAP_MS, Table, table_build
from leafring_dev.visitor import STRIDE_MS
from leafring_host import voices
from leafring_host.languages import lines
from leafring_host.page.speaking import Speaking
from leafring_host.voices import pack_file, playback, script
from leafring_host.whole_pack import Pack
from page.proofreading import GERMAN
from support.serving import leafring_play

ENGLISH_PACK = voices.shipped("en").read_bytes()
PACK = Pack(io.BytesIO(ENGLISH_PACK))
CLICK_MS = 40  # For which the page keeps a contact closed.
PLAYING = "playing", ["Raspberry", "Blueberry"]

# Notes down what is handed to the real audio nodes, as `played`.
EARS = """
window.played = [];
const { start, stop } = AudioBufferSourceNode.prototype;
const { connect } = BiquadFilterNode.prototype;
let gain;
BiquadFilterNode.prototype.connect = function (node) {
    gain = node.gain.value;
    return connect.call(this, node);
};
AudioBufferSourceNode.prototype.start = function () {
    const samples = Int16Array.from(this.buffer.getChannelData(0), (sample) => sample * 32768);
    const bytes = Array.from(new Uint8Array(samples.buffer), (byte) => String.fromCharCode(byte));
    this.noted = { sound: btoa(bytes.join("")), rateHz: this.buffer.sampleRate, gain };
    played.push(Object.assign(this.noted, { atMs: performance.now(), stopped: false }));
    start.call(this);
};
AudioBufferSourceNode.prototype.stop = function (when) {
    this.noted.stopped = true;
    stop.call(this, when);
};
"""
# A stand-in for the browser's voices. A sentence lasts until the test calls `finish`.
SYNTHESIS = """{
window.read = [];
window.voices = [];
const synthesis = Object.assign(new EventTarget(), {
    getVoices: () => voices,
    speak: (utterance) => utterance.text && read.push(utterance),
    cancel: () => (read.at(-1).cancelled = true),
});
Object.defineProperty(window, "speechSynthesis", { value: synthesis });
window.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
window.finish = () => read.at(-1).onend();
}"""
REMOTE = {"name": "Cloud", "lang": "de-AT", "localService": False, "default": True}
FOREIGN = {"name": "Daniel", "lang": "en-GB", "localService": True, "default": False}
ANNA = {"name": "Anna", "lang": "de_DE", "localService": True, "default": False}


@pytest.fixture
def new_listener(new_visitor):
    def make(**options):
        visitor = new_visitor(**options)
        visitor.page.add_init_script(EARS + SYNTHESIS)
        return visitor

    return make


@pytest.fixture
def listener(new_listener, site_url):
    """At a new board in English, where sound is allowed."""
    visitor = new_listener()
    visitor.open(site_url)
    allow_sound(visitor)
    return visitor


def allow_sound(visitor):
    visitor.page.locator("h1").click()
    visitor.page.evaluate(
        "audio.state == 'running' || new Promise(done => audio.onstatechange = done)"
    )


def played(visitor):
    return visitor.page.evaluate("played.map(({ sound, ...rest }) => rest)")


def sounds(visitor):
    """Those since the last call."""
    taken = visitor.page.evaluate("played.splice(0).map(({ sound }) => sound)")
    return [base64.b64decode(sound) for sound in taken]


def sound_of(style, key, *values, pack=PACK):
    return playback.samples(pack, pack.speech(style, Line(key=key)(*values))).tobytes()


def read(visitor):
    return visitor.page.evaluate("read.map(({ onend, onerror, ...rest }) => rest)")


def install(visitor, *new_voices):
    visitor.page.evaluate(
        """some => {
            voices.push(...some);
            speechSynthesis.dispatchEvent(new Event("voiceschanged"));
        }""",
        list(new_voices),
    )


def click(visitor, switch):
    visitor.open_settings()
    visitor.page.get_by_role("button", name=switch).click()
    visitor.wait(200)


def tunes_play(visitor):
    return any(visitor.page.evaluate("heard.splice(0)"))


class SpeakingTable(Table):
    """The same board on the computer, in a visitor's steps. `spoken` has when each speech began."""

    def __init__(self):
        self.narrator, self.spoken = Narrator(PACK), {}
        super().__init__(settings=table_build(), lit=False)

    def step(self, elapsed_ms, pressed=0):
        super().step(elapsed_ms, pressed)
        self.narrator.follow(self.console, elapsed_ms)
        if self.narrator.speech:
            self.spoken.setdefault(self.narrator.speech, self.ms)

    def wait(self, ms):
        for _ in range(ms // STRIDE_MS):
            self.step(STRIDE_MS)

    def tap(self, button):
        self.held = 1 << button
        self.step(0, self.held)
        self.step(CLICK_MS)
        self.held = 0
        self.step(TAP_MS - CLICK_MS)


def test_the_page_plays_the_very_samples_that_a_board_would_and_at_the_same_moments(listener):
    table = SpeakingTable()
    began_ms = listener.page.evaluate("performance.now()")
    for player in (table, listener):
        for button, wait_ms in ((GO, 1000), (6, 1000), (GO, 1000), (4, 20_000)):
            player.wait(wait_ms)
            player.tap(button)
        player.wait(6000)

    assert listener.said == table.said
    heard = played(listener)
    assert sounds(listener) == [playback.samples(PACK, each).tobytes() for each in table.spoken]
    assert len(heard) >= 6
    assert {each["rateHz"] for each in heard} == {RATE_HZ}
    moments_ms = pytest.approx(list(table.spoken.values()), abs=TAP_MS)
    assert [each["atMs"] - began_ms for each in heard] == moments_ms


def test_nothing_is_told_until_the_browser_allows_sound(new_listener, site_url):
    visitor = new_listener()
    visitor.open(site_url, "ring")
    visitor.wait(9000)
    assert sounds(visitor) == []
    allow_sound(visitor)
    visitor.wait(800)
    assert sounds(visitor) == [sound_of(BRIEF, "game", "Hedgehog Race")]


def test_what_was_answered_before_sound_was_allowed_is_not_told_late():
    table, speaking = Table(), Speaking()
    speaking.use(PACK)

    def told(ms, heard):
        return [
            table.step(20) or speaking.follow(table.console, 20, heard) for _ in range(ms // 20)
        ]

    table.pick("eggs")
    table.choose(GO)
    table.tap(GO)
    told(6000, heard=False)
    assert table.says("roll")
    table.tap(GO)
    while table.says("roll") and not table.match.moves:
        told(20, heard=False)
    assert not any(told(400, heard=True))


def test_speech_has_a_switch_of_its_own_and_no_game_is_explained_to_nobody(listener, site_url):
    listener.wait(800)
    click(listener, "Speech")
    assert [each["stopped"] for each in played(listener)] == [True]

    listener.open(site_url)
    allow_sound(listener)
    listener.start_game()
    assert tunes_play(listener)
    assert sounds(listener) == []

    listener.leave_game()
    click(listener, "Speech")
    listener.choose(GO)
    listener.wait(2000)
    assert sound_of(FIRST, "intro-hedgehogs") in sounds(listener)


def test_a_press_muting_a_hidden_tab_and_another_tab_each_cut_it_short(listener):
    page = listener.page
    set_owner = "name => localStorage['leafring.owner'] = name"
    for cut, carry_on in (
        (lambda: listener.tap(GO), lambda: None),
        (lambda: click(listener, "Sound"), lambda: click(listener, "Sound")),
        (lambda: listener.set_hidden(True), lambda: listener.set_hidden(False)),
        (lambda: (page.evaluate(set_owner, "another"), listener.wait(200)), lambda: None),
    ):
        allow_sound(listener)
        listener.wait(800)
        assert not played(listener)[-1]["stopped"]
        cut()
        assert played(listener)[-1]["stopped"]
        carry_on()


def test_the_panel_makes_it_brief_and_louder_and_a_volume_of_none_silences_it(listener):
    page = listener.page
    listener.open_settings()
    volume = page.get_by_role("group", name="Volume")
    page.get_by_role("radio", name="Just enough").check()
    listener.wait(800)
    volume.get_by_role("radio", name="3").check()
    listener.tap(GO)
    listener.wait(1000)
    assert [each["gain"] for each in played(listener)] == pytest.approx([2 / 3, 1])
    assert sounds(listener)[-1] == sound_of(BRIEF, *PLAYING) != sound_of(FULL, *PLAYING)

    volume.get_by_role("radio", name="Off").check()
    listener.choose(6, GO)
    assert sounds(listener) == []


def test_the_board_plays_before_its_pack_has_come_and_then_catches_up(new_listener, site_url):
    visitor, waiting = new_listener(), []
    visitor.page.route("**/voice-en.bin", lambda route: waiting.append(route))
    with visitor.page.expect_request("**/voice-en.bin"):
        visitor.page.goto(site_url)
    allow_sound(visitor)
    visitor.choose(GO)
    assert tunes_play(visitor)

    waiting[0].continue_()
    assert visitor.wait_for_voice() == "pack"
    visitor.wait(600)
    assert sounds(visitor) == [sound_of(FULL, *PLAYING)]


@pytest.mark.parametrize(
    "answer", [{"status": 404}, {"body": "<html>"}, {"body": ENGLISH_PACK[:300_000]}], ids=len
)
def test_a_pack_that_does_not_load_costs_only_the_voice(new_listener, site_url, answer):
    visitor = new_listener()
    visitor.page.route("**/voice-en.bin", lambda route: route.fulfill(**answer))
    visitor.open(site_url)
    visitor.choose(GO)
    assert visitor.says("seated")
    assert tunes_play(visitor)
    visitor.open_settings()
    assert visitor.page.get_by_text("no offline voice").is_visible()
    visitor.errors[:] = [error for error in visitor.errors if "404" not in error]


def test_a_sentence_falls_silent_at_a_damaged_block(new_listener, site_url):
    offset, _ = PACK.speech(BRIEF, Line(key="game")("Hedgehog Race")).parts[0]
    damaged = bytearray(ENGLISH_PACK)
    damaged[offset + 20 * BLOCK_BYTES + 1] ^= 0x80
    visitor = new_listener()
    visitor.page.route("**/voice-en.bin", lambda route: route.fulfill(body=bytes(damaged)))
    visitor.open(site_url)
    allow_sound(visitor)
    visitor.wait(800)
    [sound] = sounds(visitor)
    start = sound_of(BRIEF, "game", "Hedgehog Race", pack=Pack(io.BytesIO(damaged)))
    assert any(start)
    assert sound == start.ljust(len(sound), b"\0")


def test_play_opens_in_the_language_of_a_familys_own_pack_and_speaks_with_it(
    new_listener, serve, tmp_path
):
    blocks = range(PACK.sound_offset, len(ENGLISH_PACK), 4 * BLOCK_BYTES)
    clips = {
        clip.name: ENGLISH_PACK[offset : offset + 4 * BLOCK_BYTES]
        for clip, offset in zip(script.clips(GERMAN), blocks, strict=False)
    }
    path = tmp_path / "oma.voice"
    path.write_bytes(pack_file.build(GERMAN, clips))
    visitor = new_listener()
    play = serve(leafring_play("--no-browser", "--port", "0", "--voice", path))
    visitor.open(play.url)
    allow_sound(visitor)
    visitor.wait(800)
    visitor.page.wait_for_load_state("networkidle")
    own = Pack(io.BytesIO(path.read_bytes()))
    assert sounds(visitor) == [sound_of(BRIEF, "game", "Hedgehog Race", pack=own)]


def german_line(style, key, *values):
    [line] = [line for line in lines.spoken() if (line.style, line.key) == (style, key)]
    return "".join(GERMAN.language.pieces(GERMAN.look_up(SPOKEN, line.english), values))


def test_german_is_read_by_an_offline_german_voice_or_by_none(new_listener, site_url):
    visitor = new_listener(languages=["de-AT"])
    notice = visitor.page.locator("#no-voice")
    visitor.open(site_url)
    visitor.open_settings()
    install(visitor, REMOTE, FOREIGN)
    allow_sound(visitor)
    visitor.choose(GO)
    assert (read(visitor), sounds(visitor)) == ([], [])
    assert tunes_play(visitor)
    assert notice.is_visible()

    install(visitor, ANNA)
    visitor.wait(600)
    [sentence] = read(visitor)
    assert sentence["text"] == german_line(FULL, *PLAYING)
    assert (sentence["voice"], sentence["volume"]) == (ANNA, pytest.approx(2 / 3))
    assert notice.is_hidden()

    visitor.choose(6)
    first, second = read(visitor)
    assert first["cancelled"]
    assert second["text"] == german_line(BRIEF, "joins", "Gooseberry")


def test_a_slow_reader_is_let_finish_and_a_change_of_language_changes_the_voice(listener):
    page = listener.page
    install(listener, ANNA)
    listener.open_settings()
    page.get_by_role("radio", name="Deutsch").check()
    listener.choose(GO, GO)
    listener.wait(12_000)
    assert read(listener)[-1]["text"] == german_line(FIRST, "intro-hedgehogs")

    page.evaluate("finish()")
    listener.wait(600)
    assert GERMAN.language.name(listener.said[2]) in read(listener)[-1]["text"]

    sounds(listener)
    page.get_by_role("radio", name="English").check()
    listener.wait(200)
    assert read(listener)[-1]["cancelled"]
    listener.wait_for_voice()
    listener.wait(600)
    assert len(sounds(listener)) == 1
