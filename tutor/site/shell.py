"""This module makes the files that surround the running tutor: its document, its manifest and its service worker."""

import json
from collections.abc import Mapping
from hashlib import sha256
from pathlib import Path

from tutor.activities.core.context import Context
from tutor.activities.session import Session
from tutor.course.files.contents import Course
from tutor.language.catalogue import ENGLISH, language_codes, language_of
from tutor.language.formatter import Language
from tutor.language.message import Message
from tutor.page.face import ClassLinks
from tutor.page.messages import MOST_BYTES, TOO_LARGE
from tutor.page.rendering import HELPERS
from tutor.page.templating import Templates
from tutor.progress.storage.journal import Journal

_HERE = Path(__file__).parent
_TEMPLATES = Templates(["tutor.site", "tutor.page"], HELPERS)
_NAME = "hive-tutor"
_TABLE_COLOUR = "#e9ede4"  # This is `--table` in base.css.
_HASH_LENGTH = 12
_SITE_SLOT = '"THE_SITE_AS_JSON"'  # This stands in the service worker's source for what it is to keep.


def shell_files(
    course: Course, app_folder: str, other_files: Mapping[str, bytes], language: Language | None
) -> dict[str, bytes]:
    """Return the files that surround the others of a site. Given a language, the site uses only that one."""
    own_language = language or language_of(ENGLISH)
    is_fixed = language is not None
    codes = [language.code] if language else language_codes()
    files = {path.name: path.read_bytes() for path in sorted((_HERE / "icons").glob("*.png"))}
    files["manifest.webmanifest"] = _manifest(own_language)

    homes = {}
    language_files = {}
    for code in codes:
        home = _document(course, language or language_of(code), app_folder, is_fixed=is_fixed)
        homes[code] = f"home-{code}-{_digest(home)[:_HASH_LENGTH]}.html"
        files[homes[code]] = home
        if code != own_language.code:
            language_files[homes[code]] = code
    for code in language_codes():
        if code != own_language.code:
            language_files[f"{app_folder}/language-{code}.zip"] = code

    worker_source = (_HERE / "static" / "service_worker.js").read_text(encoding="utf-8")
    digests = {path: _digest(content) for path, content in sorted({**other_files, **files}.items())}
    version = _digest(json.dumps([digests, worker_source]).encode())[:_HASH_LENGTH]
    files["index.html"] = _document(course, own_language, app_folder, version, homes, is_fixed=is_fixed)
    digests["index.html"] = _digest(files["index.html"])
    site = json.dumps({"version": version, "digests": digests, "languageFiles": language_files})
    files["service-worker.js"] = worker_source.replace(_SITE_SLOT, json.dumps(site)).encode()
    return files


def _digest(content: bytes) -> str:
    return sha256(content).hexdigest()


def _document(
    course: Course,
    language: Language,
    app_folder: str,
    version: str = "",
    homes: Mapping[str, str] | None = None,
    *,
    is_fixed: bool,
) -> bytes:
    """Return the site's document, which shows a new learner's home screen. `homes` names it in each language."""
    journal = Journal()
    session = Session(Context(course, journal, language=language, is_language_fixed=is_fixed, in_browser=True), journal)
    session.start()
    view = session.view()
    front_serial, view_serial = session.serials
    html = _TEMPLATES.render(
        "site",
        language,
        tab={"id": "", "address": "/", "notices": []},  # There is no tab until Python has started.
        view=view,
        front_serial=front_serial,
        view_serial=view_serial,
        class_links=ClassLinks(),
        friends_address=None,
        root=f"{app_folder}/",
        most_bytes=MOST_BYTES,
        too_large=TOO_LARGE,
        version=version,
        homes=json.dumps(homes or {}),
    )
    journal.close()
    return html.encode()


def _manifest(language: Language) -> bytes:
    """Return the web app manifest. It has no id, so the site is known by its own address, whatever that is."""
    manifest = {
        "name": _NAME,
        "short_name": _NAME,
        "description": language.text(Message("site-description")),
        "lang": language.code,
        "start_url": "./",
        "scope": "./",
        "display": "standalone",
        "background_color": _TABLE_COLOUR,
        "theme_color": _TABLE_COLOUR,
        "icons": [
            {"src": "icon-192.png", "sizes": "192x192", "type": "image/png"},
            {"src": "icon-512.png", "sizes": "512x512", "type": "image/png"},
            {"src": "icon-maskable.png", "sizes": "512x512", "type": "image/png", "purpose": "maskable"},
        ],
    }
    return json.dumps(manifest, indent=2).encode()
