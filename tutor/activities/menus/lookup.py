"""The lookup, where the learner reads about a rule or a term and can go on to its lesson."""

from functools import partial

from tutor.activities.core import places
from tutor.activities.core.context import Context
from tutor.activities.core.effects import Effect, Go, Leave, Outbox
from tutor.activities.core.events import Chose, Event, Typed, Typing
from tutor.activities.core.panel import Option, Panel
from tutor.activities.core.view import Entry, Focus, Layout, Role, Text, View
from tutor.activities.menus.lookup_search import found_articles
from tutor.course.files.reference import Article, articles
from tutor.language.message import Message
from tutor.rules.ids import LEARNABLE

_LONGEST_QUERY = 60
_COMMAND_LINE_TERMS = ("ply",)  # No screen uses these, so they are listed only when asked for.


class Lookup:
    """A list of articles that narrows as the learner types, beside the article that is selected."""

    def __init__(self, context: Context, place: places.Lookup) -> None:
        self._context = context
        self._out = Outbox()
        self._query = ""
        self._listed = [
            article
            for article in articles().values()
            if article.id not in _COMMAND_LINE_TERMS or article.id == place.topic
        ]
        self._selected: Article | None = articles().get(place.topic or "", self._listed[0])

    def place(self) -> places.Place:
        """Return the place that opens the lookup at the selected article."""
        return places.Lookup(self._selected.id if self._selected else None)

    def handle(self, event: Event) -> list[Effect]:
        """Take an event. Entering the query opens the selected article's lesson."""
        match event:
            case Typing(text):
                self._search(text)
            case Typed():
                self._panel().run("lesson")
            case Chose(name):
                self._panel().run(name)
        return self._out.take()

    def view(self) -> View:
        """Return the list and the selected article."""
        return self._panel().view(Layout.INDEX)

    def _search(self, query: str) -> None:
        """List the articles that match a query, with the likeliest first."""
        self._query = query
        listed = found_articles(query, self._context.language)
        if not query.strip():
            listed = [article for article in listed if article.id not in _COMMAND_LINE_TERMS]
        if listed != self._listed:
            self._listed = listed
            self._selected = listed[0] if listed else None

    def _select(self, article: Article) -> None:
        self._selected = article

    def _panel(self) -> Panel:
        panel = Panel(
            Message("lookup-heading"),
            [Message("lookup-no-match")],
            commands={"back": self._out.asking(Leave())},
            listing=[self._row(article) for article in self._listed],
            entry=Entry(Message("lookup-placeholder"), self._query, limit=_LONGEST_QUERY),
            focus=Focus.ENTRY,
        )
        if article := self._selected:
            panel.text = [Text(article.title, Role.PROMPT), article.text]
            panel.selected = self._listed.index(article)
            panel.options = self._ways_to_learn(article)
        return panel

    def _row(self, article: Article) -> Option:
        return Option(f"read-{article.id}", article.title, partial(self._select, article))

    def _ways_to_learn(self, article: Article) -> list[Option]:
        options = []
        if lesson := self._context.course.teaching(article.id):
            label = Message("lookup-lesson", lesson=lesson.title)
            options.append(Option("lesson", label, self._out.asking(Go(places.Lesson(lesson.id)))))
        if article.id in LEARNABLE:
            drill = places.Practice(places.Round.TOPIC, (article.id,))
            options.append(Option("drill", Message("lookup-drill"), self._out.asking(Go(drill))))
        return options
