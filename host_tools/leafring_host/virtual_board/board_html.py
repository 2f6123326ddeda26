"""Fills index.html in with the guides, the settings and the downloads."""

from string import Template

from leafring import VERSION
from leafring.words.language import TEXT
from leafring_host import games, guides
from leafring_host.drawing.illustration import illustration
from leafring_host.drawing.svg import tag
from leafring_host.guides.steps import Step
from leafring_host.virtual_board import INDEX, Site, Wishes, downloads, panel
from leafring_host.virtual_board.leaves import LooseLeaves
from leafring_host.virtual_board.offer import Offer
from leafring_host.virtual_board.parts import for_game, image
from leafring_host.virtual_board.texts import PAGE
from leafring_host.virtual_board.wording import Wording

_CLASSIC_SCRIPTS = ("start.js", "translate.js")
_FETCHED = ("micropython.wasm", "firmware.json", "pictures.bin", "views.json")


def index(site: Site, offered: Offer, leaves: LooseLeaves, wishes: Wishes) -> str:
    """The page. The drawings that it shows are added to `site`."""
    wording = Wording(offered)
    return Template((PAGE / INDEX).read_text(encoding="utf-8")).substitute(
        version=VERSION,
        preloads=_preloads(site),
        leaf_definitions=leaves.definitions(),
        guides="".join(_guide(site, game_id, wording) for game_id in games.ids()),
        house_rules=panel.house_rules(wording),
        choices=panel.choices(wording),
        makers_choices=panel.makers_choices(wording),
        usual_leaf_order=panel.usual("leaf_order"),
        leaf_pictures=leaves.legend(wording),
        faceplate_links=downloads.faceplate_links(wording),
        template_link=downloads.template_link(wording),
        image_links=downloads.image_links(wording) if wishes.runtime else "",
        images_hidden="" if wishes.runtime else "hidden",
        no_script=wording.in_every_language(
            lambda each: each.language.text(
                "The board needs JavaScript. Allow it for this page, and reload."
            )
        ),
        languages=wording.as_json(),  # Last, when it knows every text.
    )


def _preloads(site: Site) -> str:
    """Or the browser would learn of each file only from the one before it."""
    modules = [name for name in site if name.endswith(".js") and name not in _CLASSIC_SCRIPTS]
    return "".join(
        [
            *(f'<link rel="modulepreload" href="{name}">' for name in modules),
            *(f'<link rel="preload" href="{name}" as="fetch" crossorigin>' for name in _FETCHED),
        ]
    )


def _guide(site: Site, game_id: str, wording: Wording) -> str:
    def listed(view: str, steps: tuple[Step, ...]) -> str:
        items = [
            tag(
                "li",
                image(site, game_id, f"{view}-step-{number}", illustration(game_id, step)),
                _step_words(step, wording),
            )
            for number, step in enumerate(steps, 1)
        ]
        return tag("ol", *items, data_for=view)

    title = games.load(game_id).title
    # Translators: {0} is a game.
    heading = wording.element("h2", lambda each: each.language.text("How to play {0}", title))
    return for_game(
        game_id,
        heading,
        listed("tablet", guides.tablet_steps(game_id)),
        listed("lit-buttons", guides.steps(game_id)),
        listed("ring", guides.ring_steps(game_id)),
    )


def _step_words(step: Step, wording: Wording) -> str:
    title = wording.element("h3", lambda each: each.look_up(TEXT, step.title))
    return tag("div", title, wording.element("p", lambda each: each.look_up(TEXT, step.text)))
