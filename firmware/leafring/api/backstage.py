"""What passes between the console and whichever stage is on show. No game sees it."""

from leafring.api.bands import Band
from leafring.api.chance import seeded
from leafring.api.lines import Line, Saying
from leafring.board import GO
from leafring.compat import TYPE_CHECKING, Callable, Sequence, const
from leafring.settings import Settings

if TYPE_CHECKING:
    from leafring.api.match import Player
    from leafring.api.stage import Stage
    from leafring.console.buttons import Buttons

CYCLE_MS = const(60_000)  # Whatever repeats has a period that divides this.
TAP_MS = const(700)  # GO held for longer than this is on its way out of the game,
LEAVE_MS = const(3000)  # and after this it is out.
LULL_MS = const(200)  # No press counts for this long after a move, while it is saved.
SETTLE_MS = const(400)  # A press this soon after a question was meant for the one before.
TURN_GAP_MS = const(700)  # A turn opens only after this long with no press.

NOTHING = Line(key="nothing")()


class Backstage:
    stage: "Stage"  # The one on show. Only its time passes.
    changes_sheets = False  # A shell that draws each game's sheet by itself sets this.
    explaining = False  # While the voice explains a game, its answers count but do not yet glow.
    depict: Callable[..., None] | None = None  # A shell that shows pictures sets it.

    def __init__(self, settings: Settings, seed: int, contacts: "Buttons") -> None:
        self.settings = settings
        self.contacts = contacts
        self.chance = seeded(seed)
        self.ms = 0  # Runs round and round.

        # What the console tells. Each mask has a bit for every button.
        self.press: int | None = None  # The button pressed in this step.
        self.down = 0
        self.quiet_ms = 0  # Since any button last went down.
        self.pause_ms = 0  # The quiet before this step, which tells a choice from drumming.
        self.go_ms = 0  # How long GO is down, or last was, up to LEAVE_MS.

        # What a step of the script tells, which holds until its next step.
        self.listening = False  # Whether a press would count.
        self.awaits_release = False
        self.glow: Band | None = None  # A question's answers, in place of the buttons' lights.
        self.asked: Player | None = None

        self.game_id = ""  # The game whose faceplate belongs on the board.
        self.place = "match"  # What the buttons are for. Or "games", "seats" or "settings".
        self.lull = False  # True in the step that begins one.
        self.lull_ms = 0  # What is left of it.
        self.settled = False  # Whether hands have been off since the last question or move.
        self.said = self.screen = NOTHING  # The latest with a caption, and with a heading.
        self.news: tuple[Saying, ...] = ()  # All that was said in this step.
        self.tone_hz = 0
        self.note_ms = 0  # What is left of the note, or 0 after the tune.
        self._notes: list[tuple[int, int]] = []  # Those still to come, the next one last.

    def advance(self, elapsed_ms: int, press: int | None, quiet_ms: int, down: int) -> None:
        self.stage._ms += elapsed_ms
        self.ms = (self.ms + elapsed_ms) % CYCLE_MS
        self.press, self.down = press, down
        self.pause_ms, self.quiet_ms = self.quiet_ms + elapsed_ms, quiet_ms
        if down >> GO & 1:
            self.go_ms = 0 if press == GO else min(self.go_ms + elapsed_ms, LEAVE_MS)
        self.lull, self.news = False, ()
        if self.lull_ms > 0:
            self.lull_ms -= elapsed_ms
            self.press = press if self.lull_ms < 0 else None
        if self.note_ms:
            self.note_ms -= elapsed_ms
            self._next_note()

    def begin_lull(self) -> None:
        """Has the progress stored. That is slow, so no press counts for `LULL_MS`."""
        self.lull, self.lull_ms, self.settled = True, LULL_MS, False

    def say(self, saying: Saying) -> None:
        self.news += (saying,)
        if saying.line._caption:
            self.said = saying
        if saying.line._heading:
            self.screen = saying

    def play(self, tune: Sequence[tuple[int, int]]) -> None:
        self._notes, self.note_ms = list(reversed(tune)), 0
        self._next_note()

    def _next_note(self) -> None:
        while self.note_ms <= 0:
            if not self._notes:
                self.tone_hz = self.note_ms = 0
                return
            self.tone_hz, length_ms = self._notes.pop()
            self.note_ms += length_ms
