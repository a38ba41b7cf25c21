"""Learners' folders: copies of the projects in `projects/`, with changes."""

import os
import shutil
import venv

import pytest
from checking import check
from running import ROOT, call

TOOLS = {
    "java": ["javac"],
    "kotlin": ["javac", "kotlinc"],
    "javascript": ["node"],
    "modules": ["node"],  # This is JavaScript on library 2, with import and await.
    "python": [],
}


def needs(*tools):
    """CI installs every tool, so there a missing one is a failure."""
    missing = [tool for tool in tools if not shutil.which(tool)]
    skipped = bool(missing) and not os.environ.get("BRIDGE_CROSSING_NEEDS_ALL_TOOLS")
    return pytest.mark.skipif(skipped, reason=f"needs {' and '.join(missing)} on PATH")


def built_with_its_tools(*languages):
    return [pytest.param(language, marks=marks_of(language)) for language in languages]


def marks_of(language, slow_ones=("kotlin",)):
    return [needs(*TOOLS[language])] + [pytest.mark.slow] * (language in slow_ones)


def project(parent, language, *changes, name="내 과제 (1)"):
    """Each change is a text, and what takes its place in every file."""
    folder = parent / name
    shutil.copytree(
        ROOT / "tests" / "support" / "projects" / language,
        folder,
        ignore=shutil.ignore_patterns("__pycache__"),
    )
    for old, new in changes:
        files = [path for path in files_in(folder) if old.encode() in path.read_bytes()]
        assert files, old
        for path in files:
            path.write_bytes(path.read_bytes().replace(old.encode(), new.encode()))
    return folder


def files_in(folder):
    return sorted(path for path in folder.rglob("*") if path.is_file())


def write(folder, files):
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        data = content if isinstance(content, bytes) else content.encode()
        (folder / name).write_bytes(data)
    return folder


def add_environment(folder, installed):
    """Give a project a virtual environment, and return its folder of packages."""
    venv.create(folder / ".venv", symlinks=os.name == "posix")
    return write(next(folder.rglob("site-packages")), installed)


def source_file(folder, name, code):
    homes = {"java": "src/main/java", "kt": "src/main/kotlin", "js": "src", "py": "."}
    return write(folder, {f"{homes[name.rpartition('.')[2]]}/{name}": code})


def read(folder, *options):
    return check("--only", "source", *options, str(folder), runner=call)


def tool(folder, name, script):
    """Return a PATH on which this shell script comes first."""
    write(folder, {name: f"#!/bin/sh\n{script}\n"})
    (folder / name).chmod(0o755)
    return f"{folder}{os.pathsep}{os.environ['PATH']}"
