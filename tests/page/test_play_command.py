"""`leafring play` at the terminal."""

import hashlib
import http.client
import re
import signal
import socket
import sys
import threading
import time

import pytest

from leafring_host.errors import UserError
from leafring_host.languages.translation import Translation
from leafring_host.virtual_board import Wishes, server
from leafring_host.virtual_board.build import build_site
from leafring_host.virtual_board.export import export
from leafring_host.voices import pack_file
from support.copies import copies
from support.own_folders import GAME, folder_with, phone_photo
from support.program import leafring
from support.serving import get, leafring_play, play_with_firmware

SITE = {"index.html": b"first", "main.js": b"code"}


@pytest.fixture
def taken_port():
    with socket.create_server(("127.0.0.1", 0)) as other_program:
        yield other_program.getsockname()[1]


def run(*arguments):
    return leafring("play", *arguments)


def contents(folder):
    return {path.name: path.read_bytes() for path in folder.iterdir() if path.is_file()}


def test_a_taken_port_gives_way_to_another(taken_port, monkeypatch):
    monkeypatch.setattr(server, "USUAL_PORT", taken_port)
    with server.listen(None) as board:
        host, port = board.socket.getsockname()
    assert host == "127.0.0.1"
    assert port != taken_port


def test_a_taken_port_that_was_asked_for_is_an_error(taken_port):
    result = run("--no-browser", "--port", taken_port)
    assert result.exit_code == 1
    assert f"Port {taken_port} is taken" in result.output


def test_it_serves_its_own_files_and_no_others():
    with leafring_play("--no-browser", "--port", "0") as board:
        assert get(board.url, "/micropython.wasm?v=1")[1].startswith(b"\0asm")
        for path in ("/pyproject.toml", "/../cli.py", "/%2e%2e/cli.py", "/shell.py", "/vendor/"):
            assert get(board.url, path)[0] == 404


@pytest.mark.parametrize(
    ("method", "headers", "status"),
    [
        ("GET", {"Host": "localhost:9000"}, 200),
        ("POST", {"Host": "127.0.0.1:8024", "Origin": "http://127.0.0.1:8024"}, 200),
        ("GET", {"Host": "other.example"}, 403),
        ("HEAD", {"Host": "other.example:8024"}, 403),
        ("GET", {"Host": "localhost.other.example"}, 403),
        ("GET", {"Host": ""}, 403),
        ("GET", {"Origin": "http://other.example"}, 403),
        ("POST", {"Origin": "http://other.example"}, 403),
        ("POST", {"Origin": "null"}, 403),
        ("POST", {"Host": "127.0.0.1:8024", "Origin": "http://127.0.0.1:3000"}, 403),
    ],
)
def test_it_answers_only_its_own_page(tmp_path, capsys, method, headers, status):
    with server.listen(0, Wishes(folder=tmp_path)) as board:
        board.site = SITE
        threading.Thread(target=board.handle_request).start()
        link = http.client.HTTPConnection(*board.server_address, timeout=30)
        path, body = ("/mistake", "games/wow.py") if method == "POST" else ("/main.js", None)
        link.request(method, path, body, headers)
        answer = link.getresponse()
        has_got_through = SITE["main.js"] in answer.read() or "wow.py" in capsys.readouterr().err
        link.close()
    assert (answer.status, has_got_through) == (status, status == 200)


def test_a_mistake_in_the_firmware_is_named_and_the_server_outlives_it(firmware_copy):
    seats = firmware_copy / "api" / "seats.py"
    good = seats.read_text()
    with play_with_firmware(firmware_copy) as board:
        seats.write_text(good + "def (")
        status, page = get(board.url)
        assert status == 500
        assert b"seats.py" in page
        assert b"SyntaxError" in page

        seats.write_text(good.replace('"raspberry"', '"durian"'))
        assert b"There is no picture named 'durian'" in get(board.url)[1]

        seats.write_text(good)
        assert get(board.url)[0] == 200


def test_a_mistake_that_is_there_at_the_start_is_left_for_the_page_to_show(firmware_copy):
    (firmware_copy / "games" / "lap" / "__init__.py").write_text("oops")
    with play_with_firmware(firmware_copy) as board:
        assert b"NameError" in get(board.url)[1]
        board.terminate()
        assert board.stderr.read() == ""


def test_what_the_firmware_prints_reaches_the_terminal_and_an_exit_is_reported(firmware_copy):
    package = firmware_copy / "__init__.py"
    good = package.read_text()
    with play_with_firmware(firmware_copy) as board:
        package.write_text(good + "print('Here I am')")
        assert get(board.url)[0] == 200

        package.write_text(good + "raise SystemExit")
        assert b"cut short" in get(board.url)[1]
        board.terminate()
        assert "Here I am" in board.stderr.read()


def test_the_site_is_begun_before_the_first_visit_which_waits_for_that_one_build(monkeypatch):
    builds, begun, may_end = [], threading.Event(), threading.Event()

    def build(_wishes):
        builds.append(SITE)
        begun.set()
        may_end.wait(30)
        return SITE

    monkeypatch.setattr(server, "build_afresh", build)
    monkeypatch.setattr(server, "sources_stamp", lambda _wishes: ["unedited"])
    with server.listen(0) as board:
        board.build_ahead()
        assert begun.wait(30)
        visit = threading.Thread(target=board.refresh)
        visit.start()
        visit.join(0.2)
        may_end.set()
        visit.join(30)
        assert (board.site, len(builds)) == (SITE, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="Needs a shell script and SIGINT.")
def test_it_opens_the_browser_and_stops_quietly_on_ctrl_c(tmp_path):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > "{opened}.part" && mv "{opened}.part" "{opened}"')
    browser.chmod(0o755)
    with leafring_play("--port", "0", BROWSER=str(browser)) as board:
        deadline = time.monotonic() + 30
        while not opened.exists() and time.monotonic() < deadline:
            time.sleep(0.02)
        assert opened.read_text().strip() == board.url

        board.send_signal(signal.SIGINT)
        assert board.wait(30) == 0
        assert board.stderr.read() == ""


def test_export_writes_the_site_into_a_new_folder_to_open_in_a_language(tmp_path, exported):
    folder = tmp_path / "new" / "site"
    result = run("--export", folder, "--language", "de-AT")
    assert (result.exit_code, "?language=de" in result.output) == (0, True)
    written, plain = contents(folder), contents(exported)
    assert b'"opening": "de"' in written["index.html"]
    differing = {name for name in plain if written[name] != plain[name]}
    assert differing == {".leafring-export", "index.html"}
    assert {"manifest.json", "service-worker.js"} <= written.keys()
    links = re.findall(r"leafring-[\w-]+\.(?:pdf|uf2)", written["index.html"].decode())
    assert set(links) == {name for name in written if written[name].startswith(b"%PDF")}
    assert {"leafring-eggs-plug-de.pdf", "leafring-eggs-card-de.pdf"} <= set(links)
    assert "leafring-drilling-template-en.pdf" in links


def test_a_language_or_a_pack_that_will_not_do_is_named_before_anything_is_served(tmp_path):
    song, french = tmp_path / "song.mp3", tmp_path / "mamie.voice"
    song.write_bytes(b"ID3" * 100)
    french.write_bytes(pack_file.build(Translation("fr", {}), {}))
    for arguments, words in (
        (["--language", "fr"], "has no language 'fr'"),
        (["--voice", tmp_path / "gone.voice"], "gone.voice"),
        (["--voice", song], "is no voice pack"),
        (["--voice", french], "Add --language"),
    ):
        result = run("--no-browser", *arguments)
        assert (result.exit_code, words in result.output) == (1, True), result.output


def test_export_refuses_a_file_and_a_port(tmp_path):
    notes = tmp_path / "notes.txt"
    notes.write_text("mine")
    assert "is a file" in run("--export", notes).output
    assert "Cannot write" in run("--export", notes / "site").output
    assert "takes no --port" in run("--export", tmp_path / "site", "--port", 1).output
    assert contents(tmp_path) == {"notes.txt": b"mine"}


def test_uf2_needs_an_export_and_a_runtime_that_is_one(tmp_path):
    site, notes = tmp_path / "site", tmp_path / "notes.uf2"
    notes.write_text("mine")
    assert "Add --export" in run("--uf2").output
    assert "Add --uf2" in run("--export", site, "--runtime", notes).output
    result = run("--export", site, "--uf2", "--runtime", notes)
    assert (result.exit_code, "notes.uf2" in result.output, site.exists()) == (1, True, False)


@pytest.mark.parametrize("name", ["index.html", "holiday.jpg"])
def test_export_leaves_a_users_folder_alone(tmp_path, name):
    (tmp_path / name).write_bytes(b"mine")
    with pytest.raises(UserError, match="already holds other files"):
        export(SITE, tmp_path)
    assert contents(tmp_path) == {name: b"mine"}


def test_export_updates_its_own_files_and_keeps_what_was_added(tmp_path):
    (tmp_path / ".git").mkdir()
    export(SITE, tmp_path)
    (tmp_path / "CNAME").write_bytes(b"mine")
    export({**SITE, "index.html": b"second"}, tmp_path)
    assert contents(tmp_path)["index.html"] == b"second"
    assert contents(tmp_path)["CNAME"] == b"mine"


def test_export_writes_nothing_where_a_user_has_edited_the_site(tmp_path):
    export(SITE, tmp_path)
    (tmp_path / "main.js").write_bytes(b"mine")
    before = contents(tmp_path)
    with pytest.raises(UserError, match=r"main\.js is not as leafring exported it"):
        export({**SITE, "index.html": b"second"}, tmp_path)
    assert contents(tmp_path) == before


def test_a_photo_that_was_taken_out_of_the_folder_leaves_the_site(tmp_path):
    game = GAME.replace("trombone", "granny")
    files = {"games/wow.py": game, "pictures/granny.jpg": phone_photo()}
    folder = folder_with(tmp_path / "mine", files)
    with_photo = build_site(Wishes(folder=folder))
    for name in files:
        (folder / name).unlink()
    without = build_site(Wishes(folder=folder))
    assert any(b"image/png" in with_photo[name] for name in with_photo.keys() - without.keys())

    for site in (with_photo, without):
        export(site, tmp_path / "site")

    left = contents(tmp_path / "site")
    assert b"wow" not in left.pop(".leafring-export")
    assert (left, copies()) == (without, [])


def test_an_export_removes_its_own_files_even_if_edited_and_none_of_a_users(tmp_path, capsys):
    export(SITE | {"granny.png": b"photo", "table.uf2": b"image"}, tmp_path)
    mine = {"404.html": SITE["index.html"], "CNAME": b"mine"}
    folder_with(tmp_path, mine | {"granny.png": b"smaller photo"})

    export(SITE, tmp_path)

    assert contents(tmp_path).keys() == {".leafring-export", *SITE, *mine}
    [copy], said = copies(), capsys.readouterr().out
    assert copy.read_bytes() == b"smaller photo"
    assert all(name in said for name in (str(copy), "table.uf2"))


def test_so_does_one_over_a_site_whose_receipt_has_no_names(tmp_path):
    site = SITE | {"granny.png": b"photo"}
    receipt = "".join(f"{hashlib.sha256(content).hexdigest()}\n" for content in site.values())
    folder_with(tmp_path, site | {".leafring-export": receipt, "CNAME": b"mine"})

    export(SITE | {"index.html": b"second"}, tmp_path)

    assert contents(tmp_path).keys() == {".leafring-export", "CNAME", *SITE}
