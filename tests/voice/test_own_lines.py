"""A maker's game speaks, with a family's names and recordings, wherever the folder goes."""

import json
import re
from contextlib import contextmanager
from pathlib import Path

import polib
import pytest

from leafring.api import Line
from leafring.api.seats import PERSON
from leafring.api.stage import SPEAK
from leafring.apps import menu
from leafring.board import GO
from leafring.games.eggs import words as hunt
from leafring.games.hedgehogs import words as race
from leafring.words.language import Language
from leafring.words.voice import BLOCK_BYTES
from leafring_host import languages, voices
from leafring_host.own_folder import OwnFolder, words
from leafring_host.own_folder.contents import Contents
from leafring_host.own_folder.use import in_use
from leafring_host.virtual_board.offer import Wishes, offer
from leafring_host.virtual_board.wording import Wording
from leafring_host.voices import pack_file, pack_parts
from support.hearing import SpeakingTable
from support.own_folders import RENAMING, ZOO, ZOO_RECORDINGS, folder_with, recording
from support.own_games import game
from support.program import leafring
from support.screens import drawn_from
from support.spelt_packs import said, spelt_out

FOLDER = Path("mine")
RECORDED = {"games/zoo.py": ZOO} | ZOO_RECORDINGS
GRANNY = RENAMING.replace("teddy", "Granny")


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


@contextmanager
def offered(files):
    """What `play --from` gives the page."""
    with in_use(OwnFolder(folder_with(FOLDER, files))):
        yield offer(Wishes(folder=FOLDER))


@contextmanager
def playing(files):
    with offered(files) as page:
        table = SpeakingTable(pack=page.packs["en"], words=page.translations["en"])
        yield table.start("zoo", PERSON, PERSON)


def clips_of(content, style, saying):
    names = {
        sound: name for name, sound in pack_parts.of(content, languages.ENGLISH).sounds.items()
    }
    speech = pack_file.opened(content, "The pack").speech(style, saying)
    return speech and [names[content[at : at + BLOCK_BYTES * n]] for at, n in speech.parts if at]


def test_a_game_is_announced_and_explained_and_says_its_lines_names_and_turns():
    with playing(RECORDED) as table:
        assert "Zoo. Press the middle button." in table.words()
        table.listen()
        assert table.words()[-2:] == ["Feed them all!", "Raspberry, feed the snail."]
        assert table.hear(8000) == ["It is hungry."]
        table.tap(GO)
        assert table.hear(11_000) == ["Yum!", "frog trombone", "Blueberry, it's your turn."]
        assert table.hear(9000) == ["Blueberry, it's your turn."]


def test_a_line_that_lacks_a_recording_is_left_out_and_the_others_are_said():
    files = {path: RECORDED[path] for path in RECORDED if "feed-the." not in path}
    with playing(files) as table:
        table.wait(8000)
        assert "Feed them all!" in table.words()
        assert not any("feed the" in each for each in table.words())


def test_the_check_names_each_file_to_record_until_there_is_none_left():
    folder_with(FOLDER, {"games/zoo.py": ZOO})
    result = leafring("check", FOLDER)
    asked = re.findall(r"Record it as mine.voice.(\S+\.wav)", result.stdout)
    assert result.exit_code == 1
    assert {f"voice/{name}" for name in asked} == ZOO_RECORDINGS.keys() - {"voice/zoo.wav"}

    folder_with(FOLDER, {f"voice/{name}": recording(400) for name in asked})
    assert leafring("check", FOLDER).exit_code == 0


def test_the_list_of_lines_has_the_games_and_may_leave_out_leafrings():
    folder_with(FOLDER, {"games/zoo.py": ZOO})
    every = leafring("voice", "--lines", "--from", FOLDER).stdout
    lacking = leafring("voice", "--lines", "--from", FOLDER, "--keep", "en").stdout
    assert "Raspberry, [feed the] snail." in every
    assert ("[find the]" in every, "[find the]" in lacking) == (True, False)
    names = re.findall(r"(?m)^  (\S+)", lacking)
    assert {f"voice/{name}.wav" for name in names} == ZOO_RECORDINGS.keys()


def test_a_name_that_is_put_together_in_play_is_told_of():
    source = game('stage.speak("gir" + "l")', "yield from stage.ask([GO])", "return Loss()")
    result = leafring("check", folder_with(FOLDER, {"games/a.py": source}))
    assert "speaks 'girl'. Write that name out in full" in result.stdout


def test_a_game_that_speaks_only_leafrings_names_needs_no_pack_of_its_own():
    source = game('stage.speak("frog", match.mover)', "yield from stage.ask([GO])", "return Loss()")
    with offered({"games/a.py": source}) as page:
        assert page.packs["en"] == voices.shipped("en").read_bytes()
    assert clips_of(page.packs["en"], "brief", SPEAK(["frog"])) == ["frog"]
    assert leafring("check", FOLDER).exit_code == 0


def test_the_check_blames_only_the_game_whose_line_it_is():
    quiet = game("yield from stage.ask([GO])", "return Loss()")
    files = {"games/a.py": quiet, "games/zoo.py": ZOO, "games/zz.py": quiet.replace("Try", "Last")}
    result = leafring("check", folder_with(FOLDER, files))
    assert set(re.findall(r"(\w+\.py) speaks", result.stdout)) == {"zoo.py"}


def test_a_games_house_rules_are_named_where_they_are_recorded():
    source = game("yield from stage.ask([GO])", "return Loss()", arguments='options=["a", "long"]')
    with offered({"games/a.py": source, "voice/long.wav": recording(400)}) as page:
        spoken = [menu.RULE("rules", "a", 1), menu.RULE("rules", "long", 2)]
        assert [clips_of(page.packs["en"], "brief", each)[1] for each in spoken] == ["1", "long"]
    assert "rules, [a]" in leafring("voice", "--lines", "--from", FOLDER).stdout
    assert leafring("check", FOLDER).stderr == ""


def test_the_check_counts_a_recording_that_cannot_be_used():
    folder_with(FOLDER, {"voice/frog.wav": b"", "voice/forg.wav": recording(400)})
    for _ in ("read", "remembered"):
        result = leafring("check", FOLDER)
        assert (result.exit_code, "2 things to mend" in result.stdout) == (1, True)
        assert result.output.count("frog.wav cannot be read") == 1


def test_a_list_of_one_line_says_so():
    listed = leafring("voice", "--lines", "--keep", "en", "--redo", "frog").stdout
    assert listed.startswith("Record this line, and name its file")


def test_a_name_is_spoken_as_the_family_has_it():
    with offered(RECORDED | {"words/en.po": RENAMING, "voice/teddy.wav": recording(750)}) as page:
        assert clips_of(page.packs["en"], "brief", SPEAK(["snail", "frog"])) == ["teddy", "frog"]


@pytest.mark.parametrize("command", ["check", "update"])
def test_a_folders_file_that_is_named_by_its_path_alone_leads_to_the_flag(command):
    file = folder_with(FOLDER, {"words/de.po": RENAMING}) / "words" / "de.po"

    assert leafring("words", command, file).stdout.endswith("add: --from mine\n")
    assert "--from" not in leafring("words", command, file, "--from", FOLDER).stdout


def test_a_games_texts_are_listed_for_translating_and_then_show_and_sound():
    folder_with(FOLDER, {"games/zoo.py": ZOO, "settings.txt": "language = de"})
    assert leafring("words", "new", "de", "--from", FOLDER).exit_code == 0
    assert 'spoken "Yum!": It is not' in leafring("words", "check", "de", "--from", FOLDER).output
    file = polib.pofile(str(FOLDER / "words/de.po"))
    assert len(file) < 15
    german = {"{0}, feed the {1}": "{0}, füttere {1:acc}", "Feed it": "Füttern"}
    for entry in file:
        entry.msgstr = german.get(entry.msgid.rstrip("."), "Lecker")
    file.append(polib.POEntry(msgctxt="heading", msgid="The end", msgstr="Aus"))
    file.save()

    assert "review: 0 of" in leafring("words", "update", "de", "--from", FOLDER).output
    assert leafring("words", "check", "de", "--from", FOLDER).exit_code == 0
    with in_use(own := OwnFolder(FOLDER)):
        translation, files = words.in_force(own, None), Contents(own, None).files()
        pack = spelt_out(translation)
    feed = Line("{0}, feed the {1}", "Feed it")("Raspberry", "frog")
    assert translation.language.caption(feed) == "Himbeere, füttere den Frosch"
    screens = drawn_from(None, feed, ("The end",), words=files["words/de.po"])
    assert screens == drawn_from(None, ("Füttern",), ("Aus",))
    assert said(pack, "brief", "feed", "Raspberry", "frog") == "himbeere (160) füttere den-frosch"


@pytest.mark.parametrize(
    ("name", "caption", "clips"),
    [
        ("Granny", "find Granny", ["find", "granny"]),
        ("tractor", "find the tractor", ["find-the", "tractor"]),
        ("Tower | the: yes", "find the Tower", ["find-the", "tower"]),
    ],
)
def test_a_person_loses_the_article_and_a_thing_keeps_it(name, caption, clips):
    files = {
        "words/en.po": RENAMING.replace("teddy", name),
        f"voice/{clips[1]}.wav": recording(750),
    }
    with offered(files) as page:
        english = json.loads(Wording(page).as_json())["offered"]["en"]
    language = Language("en", lambda kind, text: english["texts"].get(kind, {}).get(text))
    snail, frog = race.FIND("Raspberry", "snail"), race.FIND("Raspberry", "frog")

    assert language.caption(snail) == f"Raspberry's turn: {caption}"
    assert language.caption(frog) == "Raspberry's turn: find the frog"
    drafted = "".join(language.pieces(english["lines"]["brief find"], snail.values))
    assert drafted == f"Raspberry, {caption}."
    assert clips_of(page.packs["en"], "brief", snail) == ["raspberry", *clips]
    assert clips_of(page.packs["en"], "brief", frog) == ["raspberry", "find-the", "frog"]


def test_leafrings_voice_has_all_that_goes_before_a_person(capsys):
    files = {
        "words/en.po": GRANNY + GRANNY.replace("snail", "cow"),
        "voice/granny.wav": recording(750),
    }
    with offered(files) as page:
        assert clips_of(page.packs["en"], "brief", hunt.HATCHES("cow")) == ["you-found", "granny"]
    assert capsys.readouterr().err == ""


def test_a_pack_is_updated_with_only_the_recordings_that_it_lacks():
    shipped = pack_parts.of(voices.shipped("en").read_bytes(), languages.ENGLISH).sounds
    folder_with(FOLDER, {"frog.wav": recording(500)})
    keeping = ("voice", "--recordings", FOLDER, "--keep", "en", "-o", "new.voice")

    assert leafring(*keeping).exit_code == 0
    made = pack_parts.of(Path("new.voice").read_bytes(), languages.ENGLISH).sounds
    assert [name for name in shipped if made[name] != shipped[name]] == ["frog"]
    assert "[snail]" in leafring(*keeping, "--redo", "snail").stdout
    assert "has a clip 'gnu'" in leafring(*keeping, "--redo", "gnu").stderr
    assert "speaks en" in leafring(*keeping, "--language", "de").stderr


def test_the_check_names_a_recording_once_and_in_its_sentence():
    result = leafring("check", folder_with(FOLDER, {"games/zoo.py": ZOO, "words/en.po": GRANNY}))
    assert 'speaks "feed the" in "Raspberry, feed the butterfly."' in result.stdout
    assert result.output.count("feed-the.wav") == 1
    assert "feed-the " not in result.output


def test_the_check_still_lists_a_new_name_that_only_leafrings_games_speak():
    result = leafring("check", folder_with(FOLDER, {"words/en.po": RENAMING}))
    assert "find the [teddy]" in result.stderr


@pytest.mark.parametrize("fields", ["[]", '[["frog"]]', '["frog", "trombone"]', '["player"]'])
def test_a_value_that_the_fields_lack_is_told_of_since_its_sentence_stays_unsaid(fields):
    source = game('stage.say(FIND, "trombone")', "yield from stage.ask([GO])", "return Loss()")
    source += f'FIND = Line(spoken="Find the {{0}}.", fields={fields})\n'
    result = leafring("check", folder_with(FOLDER, {"games/a.py": source}))
    assert result.exit_code == 1
    assert """cannot speak "Find the {0}." with 'trombone' as {0}""" in result.stdout
