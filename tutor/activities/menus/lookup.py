"""Looking up a rule or a term, with a way to its lesson."""

from functools import partial

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, Leave, Outbox
from tutor.activities.core.events import Chose, Event, Typed, Typing
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Entry, Focus, Layout, Role, Text, View
from tutor.course.files.reference import Article, articles
from tutor.rules.ids import LEARNABLE


class Lookup:
    def __init__(self, context: Context, place: places.Lookup) -> None:
        self._context, self._out = context, Outbox()
        self._query, self._found = "", list(articles().values())
        self._article: Article | None = articles().get(place.topic or "", self._found[0])

    def _search(self, text: str) -> None:
        def has_all(*texts: str) -> bool:
            return all(word in " ".join(texts).lower() for word in text.lower().split())

        self._query = text
        found = [one for one in articles().values() if has_all(one.id, one.title, one.text)]
        found.sort(key=lambda one: not has_all(one.title))
        if found != self._found:
            self._found, self._article = found, next(iter(found), None)

    def _read(self, article: Article) -> None:
        self._article = article

    def _panel(self) -> Panel:
        asking, article = self._out.asking, self._article
        panel = Panel(
            "Rules and terms", ["Nothing matches that."], commands={"back": asking(Leave())}, focus=Focus.ENTRY
        )
        panel.entry = Entry("Type to search", self._query, limit=60)
        panel.listing = [Option(f"read-{one.id}", one.title, partial(self._read, one)) for one in self._found]
        if article:
            kind = f"{article.section.title()[:-1]}: {article.id}"
            panel.text, panel.selected = (
                [Text(article.title, Role.PROMPT), article.text, Text(kind, Role.QUIET)],
                self._found.index(article),
            )
            lesson, drill = (
                self._context.course.teaching(article.id),
                places.Practice(places.Round.TOPIC, (article.id,)),
            )
            panel.options = [
                *(
                    [Option("lesson", f"Lesson: {lesson.title}", asking(Go(places.Lesson(lesson.id))))]
                    if lesson
                    else []
                ),
                *([Option("drill", "Drill it", asking(Go(drill)))] if article.id in LEARNABLE else []),
            ]
        return panel

    def place(self) -> places.Place:
        return places.Lookup(self._article.id if self._article else None)

    def handle(self, event: Event) -> list[Effect]:
        match event:
            case Typing(text):
                self._search(text)
            case Typed():
                self._panel().run("lesson")
            case Chose(name):
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        return self._panel().view(Layout.INDEX)
