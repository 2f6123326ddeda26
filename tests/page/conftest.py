import contextlib
import functools
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import sync_playwright

import leafring
from leafring_dev.browser import launch
from leafring_dev.visitor import Visitor
from leafring_host.virtual_board.build import build_site
from leafring_host.virtual_board.export import export
from page.proofreading import NOTE_TEXTS, foreign_words
from support.serving import static_host

# Notes down what the page asks of the real audio nodes, as `heard`: hertz, with 0 for silence.
_EARS = """
window.heard = [];
const { setValueAtTime, setTargetAtTime } = AudioParam.prototype;
const { connect } = OscillatorNode.prototype;
let pitch = 0, piezo;
OscillatorNode.prototype.connect = function (node) {
    piezo = node.gain;
    return connect.call(this, node);
};
AudioParam.prototype.setValueAtTime = function (hz, ...rest) {
    pitch = hz;
    return setValueAtTime.call(this, hz, ...rest);
};
AudioParam.prototype.setTargetAtTime = function (gain, ...rest) {
    if (this === piezo) heard.push(gain ? pitch : 0);
    return setTargetAtTime.call(this, gain, ...rest);
};
window.AudioContext = class extends AudioContext {
    constructor() { super(); window.audio = this; }
};
"""
_CHOOSE_TWIN = "try { localStorage['leafring.twin.txt'] ??= '%s'; } catch {}"
# The page is laid out and takes touches as ever, but the browser has nothing to paint.
_UNSEEN = """document.adoptedStyleSheets = [new CSSStyleSheet()];
document.adoptedStyleSheets[0].insertRule(":root { opacity: 0 }");
"""
_ASK_FOR = "Object.defineProperty(navigator, 'languages', { value: %s })"


# Not for the whole session: while Playwright runs, no other test can start an event loop.
@pytest.fixture(scope="package")
def browser():
    with sync_playwright() as playwright:
        yield launch(playwright)


@pytest.fixture(scope="package")
def window_with(browser):
    """A new window costs Chromium a second, so tests with the same options share one."""

    @functools.cache
    def window(**options):
        context = browser.new_context(has_touch=True, reduced_motion="reduce", **options)
        return context, context.new_cdp_session(context.new_page())

    return window


@pytest.fixture(scope="session")
def exported(tmp_path_factory):
    folder = tmp_path_factory.mktemp("host") / "board"
    export(build_site(), folder)
    return folder


@pytest.fixture(scope="session")
def site_url(exported):
    """The exported site, in a folder of a host that knows nothing of leafring."""
    with static_host(exported.parent) as url:
        yield f"{url}{exported.name}/"


@pytest.fixture
def serve():
    """Starts a server such as `static_host(...)`, which outlives the test's visitors."""
    with contextlib.ExitStack() as servers:
        yield servers.enter_context


@pytest.fixture
def new_visitor(window_with, serve):  # noqa: ARG001
    """Makes visitors. An error in a console, or a request to a second host, fails the test.

    Those of one test are tabs of one browser, which forgets them afterwards.
    """
    visits = []

    def make(
        seed=1,
        size=(1000, 700),
        twin="table",
        languages=("en-GB",),
        painted=False,
        kind=Visitor,
        **options,
    ):
        """A `twin` was chosen on an earlier visit. A test that reads pixels needs it `painted`."""
        context, tools = window_with(**options)
        page = context.new_page()
        page.set_viewport_size({"width": size[0], "height": size[1]})
        visitor = kind(page, seed)
        visitor.errors, hosts = [], set()
        page.add_init_script(_EARS + ("" if painted else _UNSEEN) + _ASK_FOR % list(languages))
        if twin:
            page.add_init_script(_CHOOSE_TWIN % twin.encode().hex())
        page.on("pageerror", lambda error: visitor.errors.append(error.message))
        page.on("console", lambda line: line.type == "error" and visitor.errors.append(line.text))
        page.on("request", lambda request: hosts.add(urlsplit(request.url).netloc))
        visits.append((visitor, hosts, tools))
        return visitor

    yield make
    for visitor, _, _ in visits:
        visitor.page.close()
    for _, hosts, tools in visits:
        tools.send("Network.clearBrowserCache")
        for host in filter(None, hosts):
            everything = {"origin": f"http://{host}", "storageTypes": "all"}
            tools.send("Storage.clearDataForOrigin", everything)
    for visitor, hosts, _ in visits:
        assert visitor.errors == []
        assert len(hosts) == 1


@pytest.fixture
def visitor(new_visitor, site_url):
    """At a new table build, with a mouse, a keyboard and a touch screen."""
    visitor = new_visitor()
    visitor.open(site_url)
    return visitor


@pytest.fixture
def family(new_visitor, site_url):
    """On a first visit, with a tablet."""
    family = new_visitor(size=(1024, 768), twin=None)
    family.open(site_url)
    return family


@pytest.fixture
def new_german(new_visitor):
    """Makes visitors whose browsers ask for German. An English word on a page fails the test."""
    germans = []

    def make(**options):
        germans.append(new_visitor(languages=["de-AT"], **options))
        germans[-1].page.add_init_script(NOTE_TEXTS)
        return germans[-1]

    yield make
    for german in germans:
        assert foreign_words(german) == set()


@pytest.fixture
def firmware_copy(tmp_path):
    """The firmware's package, to edit. Put its parent on PYTHONPATH."""
    source = Path(leafring.__file__).parent
    shutil.copy(source.with_name("main.py"), tmp_path)
    return shutil.copytree(source, tmp_path / "leafring")
