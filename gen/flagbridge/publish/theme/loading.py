"""The built-in theme, a game's templates, and a campaign's overrides of both."""

import io
import os
import re
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache, lru_cache
from pathlib import Path

import jinja2

from flagbridge.problems import BuildError, ProblemError
from flagbridge.publish.theme import built_in, compiled
from flagbridge.publish.theme.environment import Environment

_INDENTATION = re.compile(r"(<pre\b.*?</pre>)|^ +", re.MULTILINE | re.DOTALL)


def _files(folder: Path) -> dict[str, Path]:
    found: dict[str, Path] = {}
    for parent, _, names in os.walk(folder):
        way = parent.removeprefix(str(folder)).replace(os.sep, "/")
        found |= {f"{way}/{name}": Path(parent, name) for name in names}
    return {name[1:]: found[name] for name in sorted(found) if "/." not in name and found[name].is_file()}


# Each view of a site has a theme, and so does each save in a preview.
_installed_files, _installed_bytes = cache(_files), cache(Path.read_bytes)


@lru_cache(maxsize=256)
def _unindented(text: str) -> str:
    """Only to keep pages small: they read the same with it, so a campaign can copy any template."""
    return _INDENTATION.sub(lambda match: match[1] or "", text)


def _overrides(folder: Path, root: Path) -> dict[str, Path]:
    found = _files(folder)
    for path in (*found.values(), *filter(Path.is_dir, folder.rglob("[!.]*"))):
        if not path.resolve().is_relative_to(root):
            raise BuildError(
                f"{path} is a link to outside the campaign; put a copy of the file there instead"
            )
    return found


class Theme:
    def __init__(self, root: Path, game_folder: Path) -> None:
        self._root = root.resolve()
        overrides = self._root / "themes/default"
        # A checkout's own campaign has the built-in theme where its overrides would be, and may edit it.
        is_checkout = overrides == built_in.THEME
        files, read = (_files, Path.read_bytes) if is_checkout else (_installed_files, _installed_bytes)
        shared, game, assets = map(files, (built_in.TEMPLATES, game_folder, built_in.THEME / "assets"))
        own = {} if is_checkout else _overrides(overrides / "templates", self._root)
        own_for_game = _files(overrides / "templates" / game_folder.name) if own else {}
        self.overridden = bool(own)
        self._built_in = {*shared.values(), *game.values()}
        # Each replaces those before it.
        self._layers = (shared, game, own, own_for_game)
        self.templates = {f"default/{name}": path for name, path in (shared | game).items()}
        for number, layer in enumerate(self._layers):
            self.templates |= layer | {f"{number}:{name}": path for name, path in layer.items()}
        self.assets = assets | _overrides(overrides / "assets", self._root)
        # Read now, so that a preview's last good site outlives a bad edit of the theme.
        with self.blamed("the site"):
            paths = dict.fromkeys((*self.templates.values(), *self.assets.values()))
            installed = {*self._built_in, *assets.values()}
            self.sources = {path: read(path) if path in installed else path.read_bytes() for path in paths}

    def environment(self) -> jinja2.Environment:
        """A new Jinja environment, with globals of its own."""
        return Environment(
            loader=jinja2.FunctionLoader(self._source),
            autoescape=True,
            undefined=jinja2.StrictUndefined,
            trim_blocks=True,
            lstrip_blocks=True,
            auto_reload=False,
            # With no limit it is a plain dictionary, which every `import` of every page looks in.
            cache_size=-1,
            bytecode_cache=compiled.templates(),
        )

    def versions(self, name: str) -> list[str]:
        """A name to load each file of this name by, even one that is replaced. The one in force is last."""
        return [f"{number}:{name}" for number, layer in enumerate(self._layers) if name in layer]

    def _source(self, name: str) -> tuple[str, str, None] | None:
        path = self.templates.get(name)
        if path is None:
            return None
        text = self._text(path)
        return _unindented(text) if path in self._built_in else text, str(path), None

    def _text(self, path: Path) -> str:
        try:
            return io.TextIOWrapper(io.BytesIO(self.sources[path]), encoding="utf-8-sig").read()
        except UnicodeDecodeError:
            raise BuildError(f"{self._shown(path)} is not UTF-8; save it again with that encoding") from None

    def asset(self, name: str) -> bytes:
        return self.sources[self.assets[name]]

    def asset_text(self, name: str) -> str:
        return self._text(self.assets[name])

    def _shown(self, path: Path) -> str:
        return (path.relative_to(self._root) if path.is_relative_to(self._root) else path).as_posix()

    @contextmanager
    def blamed(self, page: str) -> Iterator[None]:
        """Turns a failure in a template into a message with the template's line."""
        try:
            yield
        except (BuildError, ProblemError):
            raise
        except OSError as error:
            if isinstance(error, jinja2.TemplateError):
                raise self._fault(error, page) or error from None
            # With no file's name it is a write, such as Graphviz's to its scratch file.
            attempt = f"read {error.filename}" if error.filename else f"make {page}"
            raise BuildError(f"cannot {attempt}: {error.strerror}; mend that, and build again") from None
        except Exception as error:
            if fault := self._fault(error, page):
                raise fault from error
            raise

    def _fault(self, error: Exception, page: str) -> BuildError | None:
        templates = {str(path) for path in self.templates.values()}
        frames = [frame for frame in traceback.extract_tb(error.__traceback__) if frame.filename in templates]
        own = [frame for frame in frames if Path(frame.filename) not in self._built_in]
        if not frames:
            return None
        frame = (own or frames)[-1]
        reason = f"{type(error).__name__}: {error}"
        if isinstance(error, RecursionError):
            reason = (
                'it extends or includes itself; to extend the built-in one, put "default/" before its name'
            )
        return BuildError(
            f"the theme fails at {self._shown(Path(frame.filename))}:{frame.lineno}, making {page}: {reason}"
        )
