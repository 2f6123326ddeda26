"""Finding, checking and downloading MicroPython. A server on loopback stands in for its site."""

import random
import shutil
import ssl
import subprocess
import sys

import pytest

from leafring_host.errors import UserError
from leafring_host.packing import runtime, uf2
from support.runtime_site import OFFICIAL, answer, serving_the_runtime
from support.runtimes import PICO_STORAGE, fake_runtime, with_family


@pytest.fixture(autouse=True)
def site(monkeypatch, tmp_path):
    with serving_the_runtime(monkeypatch, tmp_path) as server:
        yield server


def obtain(named=None):
    return runtime.obtain(named, lambda *_: None)


def saved(path, content):
    path.parent.mkdir(exist_ok=True)
    path.write_bytes(content)
    return path


def refusal(named=None):
    with pytest.raises(UserError) as caught:
        obtain(named)
    assert runtime.URL in caught.value.message, "it says where to get the file"
    return caught.value.message


def test_the_flag_comes_before_the_variable_and_that_before_the_cache(site, tmp_path, monkeypatch):
    saved(runtime.cached_path(), OFFICIAL)
    assert obtain().version == "1.25.0"
    monkeypatch.setenv(runtime.VARIABLE, str(saved(tmp_path / "a.uf2", fake_runtime("v1.24.1"))))
    assert obtain().version == "1.24.1"
    assert obtain(saved(tmp_path / "b.uf2", fake_runtime("v1.23.0"))).version == "1.23.0"
    assert site.requests == 0


def test_the_runtime_is_downloaded_once_with_progress(site):
    progress = []

    assert runtime.obtain(None, lambda _, done, __: progress.append(done)).storage == PICO_STORAGE
    obtain()

    assert (progress[0], progress[-1], site.requests) == (0, len(OFFICIAL), 1)


def test_asking_whether_the_runtime_is_at_hand_never_downloads(site):
    assert not runtime.at_hand()
    saved(runtime.cached_path(), OFFICIAL[:-512])
    assert not runtime.at_hand()
    saved(runtime.cached_path(), OFFICIAL)
    assert runtime.at_hand()
    assert site.requests == 0


@pytest.mark.parametrize("content", [b"", OFFICIAL[:1024], OFFICIAL.replace(b"25.0", b"25.1")])
def test_a_damaged_cache_is_mended(content):
    saved(runtime.cached_path(), content)

    obtain()

    assert runtime.cached_path().read_bytes() == OFFICIAL


def test_a_cache_that_cannot_be_written_does_not_stop_the_work():
    runtime.cached_path().parent.write_text("a file in the folder's place")

    assert obtain().version == "1.25.0"


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (answer(b"gone", 404), "could not be downloaded"),
        (b"", "could not be downloaded"),
        (b"not HTTP\r\n", "could not be downloaded"),
        (answer(b"<html>Sign in to the hotel's network"), "SHA-256"),
        (answer(OFFICIAL)[:-100], "SHA-256"),
        (answer(OFFICIAL + b"more"), "SHA-256"),
    ],
    ids=["not found", "hung up", "nonsense", "sign-in page", "cut short", "too long"],
)
def test_a_bad_download_is_not_kept_and_the_message_says_where_to_put_the_file(site, reply, cause):
    site.answer = reply

    message = refusal()

    assert cause in message
    assert str(runtime.cached_path()) in message
    assert not runtime.cached_path().exists()


@pytest.mark.skipif(
    sys.platform != "linux" or not shutil.which("openssl"),
    reason="It needs openssl, and a system whose store of certificates a variable can replace.",
)
def test_the_systems_root_certificates_count_where_python_has_none(site, tmp_path, monkeypatch):
    pem = tmp_path / "site.pem"
    request = "openssl req -x509 -nodes -newkey ec -pkeyopt ec_paramgen_curve:P-256 -subj /CN=test"
    files = ["-keyout", tmp_path / "key", "-out", pem, "-addext", "subjectAltName=IP:127.0.0.1"]
    subprocess.run([*request.split(), *files], check=True, capture_output=True)
    tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
    tls.load_cert_chain(pem, tmp_path / "key")
    site.get_request = lambda: (tls.wrap_socket(site.socket.accept()[0], True), ("127.0.0.1", 0))
    monkeypatch.setattr(runtime, "URL", runtime.URL.replace("http:", "https:"))
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: None)

    assert "CERTIFICATE_VERIFY_FAILED" in refusal()
    monkeypatch.setenv("SSL_CERT_FILE", str(pem))
    assert obtain().version == "1.25.0"


def test_with_no_network_the_message_says_where_to_put_the_file(site):
    site.shutdown()
    site.server_close()

    assert str(runtime.cached_path()) in refusal()


def test_the_file_system_is_told_from_a_romfs_by_its_name():
    assert b"ROMFS" in OFFICIAL
    assert obtain().storage == PICO_STORAGE


WRONG_FILES = {
    "is not a UF2 file": b"<html>",
    "is cut short": OFFICIAL[:-512],
    "is damaged": OFFICIAL[:512] + bytes(512) + OFFICIAL[1024:],
    "is for the Pico 2": with_family(OFFICIAL, 0xE48BFF59),
    "is for another chip": with_family(OFFICIAL, 0x68ED2B88),
    "is not a release of MicroPython": fake_runtime("9.2.1", name="CircuitPython"),
    "is MicroPython 1.22.2, and leafring needs 1.23": fake_runtime("v1.22.2"),
    "does not say where it keeps its files": fake_runtime(storage=range(0)),
    "holds files already": uf2.encode(uf2.decode(OFFICIAL) | uf2.paged(PICO_STORAGE.start, b"x")),
}


@pytest.mark.parametrize("cause", WRONG_FILES)
def test_a_wrong_file_is_named_with_what_is_wrong(site, tmp_path, cause):
    path = saved(tmp_path / "mine.uf2", WRONG_FILES[cause])

    assert f"{path} {cause}" in refusal(path)
    assert site.requests == 0


def test_a_named_file_that_is_missing_is_not_replaced_by_a_download(site, tmp_path, monkeypatch):
    assert "cannot be read" in refusal(tmp_path)
    assert "does not exist" in refusal(tmp_path / "typo.uf2")
    monkeypatch.setenv(runtime.VARIABLE, str(tmp_path / "typo.uf2"))
    assert runtime.VARIABLE in refusal()
    assert site.requests == 0


def test_no_damage_to_a_file_gives_a_traceback(tmp_path):
    chance = random.Random(1)
    refused = 0
    for _ in range(300):
        data = bytearray(OFFICIAL)
        for _ in range(10):
            data[chance.randrange(5 * 512)] = chance.randrange(256)
        try:
            obtain(saved(tmp_path / "mine.uf2", data))
        except UserError:
            refused += 1
    assert refused > 100
