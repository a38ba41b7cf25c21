"""Keeps `--out` from taking a learner's folder for the folder of reports.

In `--out *` the shell makes the first learner's folder the option's value. Reports
would be saved in it, and that learner would never be checked.
"""

import os
from contextlib import suppress
from itertools import count
from operator import ne
from pathlib import Path

from ..check.discovery.search import holds_a_project
from ..check.project.files import real_path
from ..check.report.handouts import EARLIER
from ..check.report.saved_files import is_saved_by_the_checker
from ..check.text.excerpts import as_typed, escaped
from ..terminal.text import Text

# A system or a tool leaves these in a folder that a person takes for empty.
_LEFT_BY_TOOLS = {"desktop.ini", "thumbs.db", ".ds_store", ".gitkeep", ".gitignore"}
_HOLDS_FILES = Text(
    "--out에 적은 {!r} 폴더는 검사할 폴더 옆에 있고 보고서가 아닌 파일이 들어 있어서,"
    " 누군가의 과제일 수 있습니다. 보고서는 이렇게 새 폴더에 저장해주세요:\n{}",
    "{!r}, the folder after --out, lies beside one to be checked and holds files that"
    " are no reports, so it may be someone's work. Save the reports in a new"
    " folder:\n{}",
)


def objection_to(out: str, folders: list[str], argv: list[str]) -> Text | None:
    """Return why no report is saved in this folder, if it may be a learner's."""
    target, paths = real_path(out), list(map(real_path, folders))
    if not any(_lies_beside(target, path) for path in paths):
        return None
    if target == real_path("."):  # No wildcard gives this, so the user has meant it.
        is_refused = target not in paths and holds_a_project(target)
    else:
        is_refused = _may_be_a_learners(target)
    if is_refused:
        return _HOLDS_FILES.format(out, escaped(as_typed(_with_a_new_out(argv, out))))
    return None


def without_reports(folders: list[str], out: str) -> list[str]:
    """Leave out the saved reports and their folders, which `*` matches too."""
    target = real_path(out)
    kept = [name for name in folders if not _is_for_reports(real_path(name), target)]
    return kept or folders


def _is_for_reports(path: Path, target: Path) -> bool:
    """Whether a path is a report, is `target` or only leads to it, and is not work."""
    if path == target:
        return target != real_path(".") and not _may_be_a_learners(path)
    if target.is_relative_to(path):
        return not _holds_work(path)
    is_a_report = path.suffix == ".txt" and is_saved_by_the_checker(path)
    return is_a_report or path == target / EARLIER


def _may_be_a_learners(folder: Path) -> bool:
    return _holds_only_work(folder) or holds_a_project(folder)


def _lies_beside(first: Path, second: Path) -> bool:
    """Whether two paths differ in one step, as `kim/bridge` and `lee/bridge` do."""
    are_as_deep = len(first.parts) == len(second.parts)
    return are_as_deep and sum(map(ne, first.parts, second.parts)) == 1


def _holds_only_work(folder: Path) -> bool:
    has_a_report = any(map(is_saved_by_the_checker, _entries_of(folder)))
    return not has_a_report and _holds_work(folder)


def _holds_work(folder: Path) -> bool:
    """Whether a person's file is in a folder, or in one below it that has no report."""
    return any(
        entry.is_symlink() or entry.is_file() or _holds_only_work(entry)
        for entry in _entries_of(folder)
        if not is_saved_by_the_checker(entry)
    )


def _entries_of(folder: Path) -> list[Path]:
    with suppress(OSError):
        entries = folder.iterdir()
        return [entry for entry in entries if entry.name.lower() not in _LEFT_BY_TOOLS]
    return []


def _with_a_new_out(argv: list[str], out: str) -> list[str]:
    """Return the command with an unused folder for `--out`.

    If paths follow the old one, as after a wildcard, it becomes one of them.
    """
    names = (f"reports-{number}".removesuffix("-1") for number in count(1))
    new = next(name for name in names if not os.path.lexists(name))
    end = argv.index("--") if "--" in argv else len(argv)
    index = max(i for i in range(end) if argv[i].partition("=")[0] == "--out")
    before, after = argv[:index], argv[index + 1 + (argv[index] == "--out") :]
    has_paths_after = after and not after[0].startswith("-")
    if has_paths_after and "--" not in argv and out not in before + after:
        after.insert(0, out)
    return ["bridge-crossing", "check", *before, "--out", new, *after]
