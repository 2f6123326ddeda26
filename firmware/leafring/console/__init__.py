"""The whole board as a function of presses, time and a seed."""

from leafring import games
from leafring.api.backstage import Backstage
from leafring.api.lines import Line, Saying
from leafring.api.stage import LONGEST_MS, Stage
from leafring.apps import PLAY, Apps
from leafring.board import FRAME_MS, GO
from leafring.compat import Any, const
from leafring.console.buttons import Buttons
from leafring.console.lights import ASLEEP, AWAKE, DIMMED, Lights
from leafring.settings import Settings
from leafring.storage.saves import Progress

LONGEST_STEP_MS = const(250)  # After a longer pause, play goes on where it was.
SLEEPING = Line("Asleep: press any button", key="asleep")  # With no heading, the screen is dark.

_ASLEEP_STEP_MS = const(4000)  # To see a held button let go, and for the Pico's watchdog.
_TOUCH_SHOWN_MS = const(150)
_WAKING_MS = const(700)  # Presses in this time only wake the board.
_SLEEPING = SLEEPING()


class Console:
    """A shell calls `step`, shows `pixels`, sounds `tone_hz` and perhaps tells what is `said`.

    In a `lull` it then calls `progress.keep`. After a `calm` step, only the pixels have changed.
    All that it reads is a plain attribute: on the Pico, a property takes twenty times as long.
    """

    def __init__(
        self, settings: Settings, seed: int, progress: Progress | None = None, start: Any = PLAY
    ) -> None:
        self.settings = settings
        self.progress = progress or Progress()
        self.lights = Lights(settings)
        self.pixels = self.lights.pixels
        self._buttons = Buttons()
        self.back = Backstage(settings, seed, self._buttons)
        self.back.game_id = games.GAME_IDS[0]
        Stage(self.back)
        self._apps = Apps(self.back, self.progress, start)
        self._apps.step()  # Loads the first now, so that a press meanwhile comes before the start.
        self._wakefulness, self._idle_ms, self._waking_ms, self._sleep_ms = AWAKE, 0, 0, 0
        self._rest_ms = 0  # What is left of the app's rest.
        self._calm_ms = self._unseen_ms = 0  # For how long nothing is due, and how much has passed.
        self.calm = self.lull = False
        self.news: tuple[Saying, ...] = ()  # All that was said in this step.
        self._publish()

    def step(self, elapsed_ms: int, pressed: int, held: int) -> None:
        """Call this within `due_ms`, and at once on every falling edge.

        `pressed` has a bit for each contact that has closed since the last step, however briefly,
        and `held` for each that is closed now.
        """
        if elapsed_ms > LONGEST_STEP_MS:
            elapsed_ms = LONGEST_STEP_MS
        unseen_ms = self._unseen_ms + elapsed_ms
        if pressed or held or unseen_ms >= self._calm_ms:
            self._unseen_ms, self.calm = 0, False
            self._follow(unseen_ms, pressed, held)
            self.lights.show(elapsed_ms)
            self._publish()
        else:
            self._unseen_ms, self.calm = unseen_ms, True
            self.lights.show(elapsed_ms)

    def close(self) -> None:
        """Forgets the app, so that another console can take over."""
        self._apps.close()

    def stir(self) -> None:
        """Has the next step take in a setting that the shell has changed."""
        self._calm_ms = 0

    def _follow(self, elapsed_ms: int, pressed: int, held: int) -> None:
        buttons, back = self._buttons, self.back
        buttons.update(elapsed_ms, pressed, held)
        self._count_idle_time(elapsed_ms)
        touches = buttons.pending
        if self._wakefulness == ASLEEP:
            self.lull, self.news = False, ()
        else:
            was_down, down = back.down, buttons.down & ~touches
            back.advance(elapsed_ms, buttons.press, buttons.quiet_ms, down)
            # In an animation an edge shows on the picture as it stands, unless a frame is overdue.
            leeway_ms = FRAME_MS if pressed and self._rest_ms <= 0 else 0
            self._rest_ms -= elapsed_ms
            is_due = self._rest_ms <= -leeway_ms
            if is_due or buttons.touched or down != was_down or (down and not pressed):
                back.listening = back.awaits_release = False
                back.glow = back.asked = None
                self._rest_ms = self._apps.step()
            self.lull, self.news = back.lull, back.news
        if not self.lights.glinting:
            touches |= buttons.holding if buttons.quiet_ms < _TOUCH_SHOWN_MS else 0
        elif not back.listening:  # The ring tells only of a contact that may answer.
            touches = 0
        self.lights.take(back, self._wakefulness, touches | back.awaits_release << GO)

    def _count_idle_time(self, elapsed_ms: int) -> None:
        """A board that is left on dims halfway, and then sleeps."""
        self._sleep_ms = self.settings.sleep_minutes * 60_000  # The menu may have changed it.
        if self._waking_ms > 0:
            self._waking_ms -= elapsed_ms
        if self._buttons.touched:
            if self._wakefulness == ASLEEP:
                self._waking_ms = _WAKING_MS
            self._wakefulness, self._idle_ms = AWAKE, 0
        elif self._sleep_ms and self._wakefulness != ASLEEP:
            self._idle_ms += elapsed_ms
            self._wakefulness = min(2 * self._idle_ms // self._sleep_ms, ASLEEP)
        if self._waking_ms > 0:
            self._buttons.forget_press()

    def _publish(self) -> None:
        back, buttons = self.back, self._buttons
        self.touched = buttons.touched  # A hand has just landed. No other counts for `ONE_HAND_MS`.
        self.contacts = buttons.down | buttons.pending  # On these, a further edge is only a bounce.
        # Those that a shell may show at once, ahead of the next step.
        self.armed = ~self.contacts if back.listening or not self.lights.glinting else 0
        if self._wakefulness == ASLEEP:
            self.tone_hz, self.said, self.screen = 0, _SLEEPING, _SLEEPING
            # While it is, nothing changes until the next contact, and the LEDs need no frames.
            self.asleep = not any(self.pixels)
            due_ms, calm_ms = (_ASLEEP_STEP_MS, LONGEST_MS) if self.asleep else (FRAME_MS, 0)
        else:
            self.tone_hz, self.said, self.asleep = back.tone_hz, back.said, False
            self.screen = back.screen  # Another object whenever the screen is to change.
            due_ms, calm_ms = FRAME_MS, self._rest_ms
            if back.lull_ms > 0 or self.news:  # The shell has its slow work to do.
                calm_ms = 0
            elif calm_ms > 0:
                calm_ms = min(calm_ms, back.note_ms or LONGEST_MS)
                if self._sleep_ms:
                    until_ms = self._sleep_ms // (1 if self._wakefulness == DIMMED else 2)
                    calm_ms = min(calm_ms, until_ms - self._idle_ms)
        self._calm_ms = 0 if self.contacts else calm_ms
        # From this step to the next: a frame's time, or less while a press is uncertain.
        self.due_ms = due_ms if due_ms < buttons.due_ms else buttons.due_ms
