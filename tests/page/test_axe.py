"""The page under axe-core, with all of its usual rules."""

from leafring.board import GO
from leafring_dev import ROOT, lint
from page.fingers import touch

AXE = ROOT / "node_modules" / "axe-core" / "axe.min.js"
VIOLATIONS = """async () => (await axe.run()).violations.flatMap(
    (rule) => rule.nodes.map((node) => `${rule.id}: ${node.html.slice(0, 120)}`)
)"""


def violations(visitor):
    return visitor.page.evaluate(VIOLATIONS)


def test_axe_finds_nothing_in_the_tablet_game_its_drawers_or_a_twin(new_visitor, site_url):
    family = new_visitor(size=(1024, 768), twin=None, painted=True)
    family.open(site_url)
    page = family.page
    lint.install_node_modules()
    page.add_script_tag(path=AXE)
    assert violations(family) == []

    touch(family, "[data-choice=eggs]")
    family.wait(600)
    assert family.says("seated")
    family.open_rules()
    assert violations(family) == []

    family.choose(GO)
    family.wait_for("roll")
    family.open_settings()
    page.get_by_text("Files for a real board").click()
    page.get_by_text("The order of the leaves").click()
    page.get_by_label("picture on each leaf").fill("soon")
    page.keyboard.press("Enter")
    family.wait(200)
    assert page.get_by_role("alert").count() == 1
    assert violations(family) == []

    page.get_by_role("radio", name="Table build").check()
    page.get_by_role("radio", name="Deutsch").check()
    page.keyboard.press("Escape")
    page.set_viewport_size({"width": 360, "height": 740})
    family.wait(200)
    assert violations(family) == []

    family.button(GO).evaluate("button => { button.title = button.ariaLabel = '' }")
    assert [found.partition(":")[0] for found in violations(family)] == ["button-name"]
