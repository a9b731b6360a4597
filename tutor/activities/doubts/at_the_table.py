"""The activity in which a player lays out their hive as blank tiles, points out a move, and gets a ruling."""

from __future__ import annotations

from dataclasses import replace
from functools import partial

from tutor.activities.board.building_room import BuildingRoom
from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, Leave, Notify, Outbox, Wait
from tutor.activities.core.events import Chose, ChoseHex, Dragged, Event, Painted, Shown, Tick
from tutor.activities.core.panel import Commands, Option, Panel, giving
from tutor.activities.core.view import Layout, Picture, View
from tutor.activities.doubts.memory import last_shape, remembering, usual_game_type
from tutor.activities.doubts.prompts import game_type_choices, laying_panel, prompt_panel
from tutor.activities.doubts.shown_ruling import ShownRuling
from tutor.errors import TutorError
from tutor.explainer.doubts import steps
from tutor.explainer.doubts.doubt import Doubt, Stage
from tutor.explainer.doubts.questions import Facts, facts_of
from tutor.language.message import Message
from tutor.rules.hexes import Hex
from tutor.rules.ids import Rule
from tutor.rules.pieces import FULL
from tutor.rules.position import Position
from tutor.scenes.doubts import unruled_scene


class AtTheTable:
    """A doubt being settled. Each tap or choice gives a changed doubt, and all that is shown follows from that."""

    def __init__(self, context: Context, place: places.AtTheTable) -> None:
        self._context = context
        self._out = Outbox()
        self._room = BuildingRoom()
        self._setting = next(context.serials)
        self._dialog: Panel | None = None
        self._is_erasing = False
        doubt = place.doubt or Doubt(last_shape(context.progress) if place.resumes else ())
        if doubt.game_type is None and doubt.stage is not Stage.FACTS:  # A bookmarked ruling stays as it was.
            doubt = doubt._replace(game_type=usual_game_type(context.progress))
        self._show(doubt)

    def place(self) -> places.Place:
        """Return the place that opens this doubt as it now stands."""
        return places.AtTheTable(self._doubt)

    def handle(self, event: Event) -> list[Effect]:
        """Take an event, and remember what it says of the player's table."""
        try:
            outcome = self._outcome_of(event)
        except TutorError as error:
            self._out.ask(Notify(error.words))
            return self._out.take()
        if isinstance(outcome, Panel):
            self._dialog = outcome
        elif isinstance(outcome, Doubt) and outcome != self._doubt:
            self._out.ask(*remembering(self._doubt, outcome), Notify(""), Wait(None))
            self._show(outcome)
        return self._out.take()

    def view(self) -> View:
        """Return the board of blank tiles, with the question or the ruling beside it."""
        scene = self._ruling.scene if self._ruling else unruled_scene(self._doubt, self._facts)
        is_laying = self._doubt.stage is Stage.SHAPE and not self._is_erasing
        picture = self._room.framed(Picture(scene, setting=self._setting, takes_paint=is_laying))
        if self._ruling:
            picture = picture._replace(frame=picture.frame | self._ruling.extent)
        dialog = replace(self._dialog, commands={"back": giving(None)}).view(Layout.DIALOG) if self._dialog else None
        return replace(self._panel().view(Layout.BOARD), picture=picture, dialog=dialog)

    def _show(self, doubt: Doubt) -> None:
        self._doubt = doubt
        self._facts = facts_of(doubt) if doubt.stage is Stage.FACTS else Facts()
        self._ruling = None
        if doubt.stage is Stage.FACTS and self._facts.open_question is None:
            self._ruling = ShownRuling(self._context, self._out, doubt, self._facts)
        self._is_erasing = self._is_erasing and doubt.stage is Stage.SHAPE and bool(doubt.tiles)

    def _outcome_of(self, event: Event) -> object:
        """Return the doubt or the dialog that an event leads to, if any. Raises TutorError if it is refused."""
        match event:
            case Shown() if self._ruling:
                self._ruling.resume()
            case Tick() if self._ruling:
                self._ruling.tick()
            case Chose(name) if dialog := self._dialog:
                self._dialog = None if name == "back" or dialog.find(name) else dialog
                return dialog.run(name)
            case Chose(name, pointed):
                return self._panel(pointed).run(name)
            case _ if self._dialog is None and not (self._ruling and self._ruling.is_walking):
                return self._after_touch(event)
        return None

    def _after_touch(self, event: Event) -> Doubt | None:
        """Return the doubt that a tap or a drag on the board leads to."""
        doubt = self._doubt
        match doubt.stage, event:
            case Stage.SHAPE, ChoseHex(at):
                return steps.without_tile(doubt, at) if self._is_erasing else steps.with_tiles(doubt, [at])
            case Stage.SHAPE, Painted(hexes) if not self._is_erasing:
                return steps.with_tiles(doubt, (at for at in dict.fromkeys(hexes) if at not in doubt.tiles))
            case Stage.PIECE | Stage.INSECT, ChoseHex(at) if at in doubt.tiles:
                return steps.with_piece(doubt, at)
            case Stage.TARGET | Stage.FACTS, Dragged(source, target) if source == doubt.source:
                return steps.with_target(doubt, target)
            case stage, Dragged(source, target) if stage is not Stage.SHAPE and source in doubt.tiles:
                return steps.with_piece(doubt, source, target)
            case Stage.TARGET | Stage.FACTS, ChoseHex(at) if self._facts.open_question is None and at != doubt.target:
                return steps.with_target(doubt, at)
        return None

    def _panel(self, pointed: Hex | None = None) -> Panel:
        """Return the panel of the present stage. `pointed` is the hex under the cursor."""
        doubt = self._doubt
        commands: Commands = {
            "back": self._out.asking(Leave()),
            "undo": partial(steps.stepped_back, doubt) if doubt.tiles else None,
        }
        if doubt.stage is Stage.SHAPE:
            panel = laying_panel(doubt, is_erasing=self._is_erasing, switch=self._switch_erasing)
            commands["remove"] = partial(steps.without_tile, doubt, pointed) if pointed else giving(None)
        else:
            panel = self._ruling.panel() if self._ruling else prompt_panel(doubt, self._facts)
            commands["share"] = self._more_dialog
        if doubt.stage not in (Stage.SHAPE, Stage.PIECE):
            commands["back"] = partial(steps.with_shape_done, doubt)
        if self._ruling and self._ruling.is_walking:
            return panel
        if self._ruling and self._ruling.verdict.rule is Rule.ONE_HIVE:
            commands["frees"] = self._frees_dialog
        return replace(panel, commands=commands | panel.commands)

    def _switch_erasing(self) -> None:
        self._is_erasing = not self._is_erasing and bool(self._doubt.tiles)

    def _editor_option(self) -> Option:
        """Return the option that opens the full editor on this shape."""
        empty_table = Position(game_type=self._doubt.game_type or FULL, queen_first=self._context.queen_first)
        editor = places.Editor(empty_table, shape=tuple(self._doubt.heights.items()))
        return Option("edit", Message("doubt-name-every-piece"), self._out.asking(Go(editor)))

    def _frees_dialog(self) -> Panel:
        heading = Message("board-what-frees-it", insect=self._doubt.piece.insect)
        return Panel(heading, [Message("doubt-frees-needs-all")], [self._editor_option()])

    def _more_dialog(self) -> Panel:
        expansions = Panel(Message("doubt-ask-expansions"), options=game_type_choices(self._doubt))
        options = [
            *(self._ruling.saving_options() if self._ruling else ()),
            Option("shape", Message("doubt-change-shape"), giving(steps.back_at_the_shape(self._doubt))),
            self._editor_option(),
            Option("expansions", Message("doubt-change-expansions"), giving(expansions)),
        ]
        return Panel(Message("more-heading"), options=options)
