"""Says what a Python file would load, run and be able to touch, if it were started."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache, partial
from itertools import product
from pathlib import Path

from ...facts.following import reachable
from ...facts.records import FileFacts, Import, Name, names, words
from ...facts.store import FactStore
from ...text.files import text_in
from .code import Block, Code, blocks_in, starts_programs
from .importing import Importer

_MODULES_WITHOUT_FILES = words(
    "__future__ abc collections copy dataclasses enum functools itertools math operator"
    " random re secrets string sys time typing"
)
# A test imports one of these, and so does a grader that feeds another program.
_TOOLS_OF_TESTING = words("unittest pytest mock pexpect subprocess")
_MAINS = words("__main__ main game app application run")
_BACKUP = r"(?i)(?<![a-z])(old|backup|bak|copy)(?![a-z])|사본|백업"
_WAYS_TO_FILES = names("open __import__ exec eval")


@lru_cache(maxsize=4)
def scripts_in(root: Path, store: FactStore) -> "Scripts":
    """Return a folder's scripts. One check asks about them many times."""
    return Scripts(root, store)


class Scripts(Importer):
    """The Python files below one folder. Each is read only once."""

    def __init__(self, root: Path, store: FactStore) -> None:
        super().__init__(root, store)
        self.named = cache(partial(Script, self))
        self.commands_of = cache(_commands_declared_in)


@dataclass(eq=False)
class Script:
    """One Python file. It is read only when something is asked about its code."""

    _folder: Scripts
    name: Path

    @cached_property
    def facts(self) -> FileFacts:
        return self._folder.facts_of(self.name)

    @cached_property
    def code(self) -> Code:
        blocks = blocks_in(self.facts)
        if self.facts.error_line:  # A missing quote turns strings into code.
            text = text_in(self._folder.root / self.name)
            blocks.append(Block(strings=re.split("['\"]", text)[1:]))
        return Code(blocks)

    @cached_property
    def packages(self) -> set[str]:
        """The first step of each import. That of a relative one is empty."""
        return {imported.module.partition(".")[0] for imported in self.facts.of(Import)}

    @property
    def is_a_main(self) -> bool:
        return self.name.stem.lower() in _MAINS

    @property
    def is_a_backup(self) -> bool:
        return bool(re.search(_BACKUP, self.name.as_posix()))

    @cached_property
    def is_a_test(self) -> bool:
        """Whether this file uses the tools of a test or of a grader."""
        has_tools = bool(self.packages & _TOOLS_OF_TESTING)
        has_pipes = self.code.uses(names("os.popen"))
        return has_tools or has_pipes or starts_programs(self.facts)

    @cached_property
    def top_folder(self) -> Path:
        """The folder that holds this file's outermost package, or else the file."""
        top = self.name.parent
        is_a_package = self.name.stem == "__main__" or "" in self.packages
        while top.parts and (
            is_a_package or self._folder.has_file(top / "__init__.py")
        ):
            top, is_a_package = top.parent, False
        return top

    @property
    def needs_its_package(self) -> bool:
        """Whether this file must start as a module, as `from . import a` demands."""
        steps = self.name.relative_to(self.top_folder).parts
        package = steps[0] if steps[1:] else self._folder.root.name
        return self.name.stem == "__main__" or bool(self.packages & {"", package})

    @property
    def declared_function(self) -> str:
        """The function of this file that `[project.scripts]` starts, or ""."""
        file = self._folder.root / self.name
        for folder in file.parents:
            for module, function in self._folder.commands_of(folder):
                for home in (folder / module, folder / "src" / module):
                    if file in (home / "__init__.py", Path(f"{home}.py")):
                        return function
        return ""

    @cached_property
    def program(self) -> list["Script"]:
        """This file, and then all that it imports, directly or not."""
        folder, home = self._folder, self.name.parent
        first, first_folder, extends_path = [self.name], home, False
        if self.needs_its_package:
            inits = (above / "__init__.py" for above in self.name.parents)
            first += filter(folder.has_file, inits)
            first_folder = self.top_folder
        # The build puts these folders on the import path, in this order.
        folders = first_folder, self.top_folder, Path(), Path("src"), home
        path = tuple(dict.fromkeys(folders))

        def imported_by(name: Path) -> list[Path]:
            nonlocal extends_path
            extends_path |= folder.named(name).extends_the_path
            return folder.imported_by(name, path, extends_path)

        return list(map(folder.named, reachable(first, imported_by)))

    @cached_property
    def extends_the_path(self) -> bool:
        return self.code.uses(names("sys.path site.addsitedir"))

    def may_touch_files(self, alone: bool = False) -> bool:
        """Whether this file's program, or this file alone, can open a file."""
        harmless = {"", self._folder.root.name, *_MODULES_WITHOUT_FILES}
        for script in self.program:
            harmless.update(part.removesuffix(".py") for part in script.name.parts)
        return any(
            script.packages - harmless or script.code.uses(_WAYS_TO_FILES)
            for script in ([self] if alone else self.program)
        )

    def set_going(self, function: str) -> Code:
        """Return the code that the top level and this function lead to by name."""
        # A file's own word leads only into that file, and any other into all of them.
        definitions: dict[tuple[Script | None, str], list[Block]] = defaultdict(list)
        call = Block(names={Name("", word) for word in function.split(".")})
        homes = {call: self}
        for script in self.program:
            for block in script.code.blocks:
                homes[block] = script
                for key in product([script, None], block.defined_words):
                    definitions[key].append(block)

        def named_in(block: Block) -> Iterator[Block]:
            for word in block.own_words:
                yield from definitions.pop((homes[block], word), ())
            for word in block.other_words:
                yield from definitions.pop((None, word), ())

        at_the_top = (
            block
            for block in self.code.blocks
            if block.is_top or (block.has_call and not block.name)
        )
        return Code(list(reachable([call, *at_the_top], named_in)))


def code_of(scripts: Iterable[Script]) -> Code:
    return Code([block for script in scripts for block in script.code.blocks])


def _commands_declared_in(folder: Path) -> list[tuple[str, str]]:
    """Return ("a/b", "main") for the script `a.b:main` of a folder's pyproject.toml."""
    import tomli  # Only a Python project should wait for this to load.

    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        scripts = tomli.loads(text_in(folder / "pyproject.toml"))["project"]["scripts"]
        targets = (
            target.replace(" ", "").partition(":") for target in scripts.values()
        )
        return [(module.replace(".", "/"), function) for module, _, function in targets]
    return []
