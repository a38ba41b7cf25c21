"""The stand-in is, from outside, each version of the library that npm has."""

import json
import os
import shutil
import subprocess
from pathlib import Path

import pytest

from bridge_crossing.check.languages.javascript.library import (
    install_stand_in,
    published_from,
)

LIBRARY = "@woowacourse/mission-utils"
VERSIONS = subprocess.check_output(["npm", "view", LIBRARY, "versions", "--json"])


def seen_in(folder):
    shutil.copy(Path(__file__).parent / "npm/describe.mjs", folder)
    # The stand-in asks the launcher to go on after each question, and none runs here.
    keyboard = folder / "node_modules" / LIBRARY / "keyboard.js"
    start = f"require({json.dumps(str(keyboard))}).state.onAsk = () => {{}};"
    (folder / "start.cjs").write_text(start if keyboard.exists() else "")
    command = ["node", "--require", "./start.cjs", "describe.mjs"]
    env = os.environ | {"BRIDGE_CROSSING_NUMBERS": "01"}
    subprocess.run(command, cwd=folder, env=env, input=b"", check=True, timeout=240)
    return json.loads((folder / "seen.json").read_bytes())


@pytest.mark.parametrize("version", json.loads(VERSIONS))
def test_the_stand_in_agrees_with_the_real_package(version, tmp_path):
    real, ours = tmp_path / "real", tmp_path / "ours"
    install = ["npm", "install", "--no-package-lock", "--no-audit", "--prefix", real]
    subprocess.run([*install, f"{LIBRARY}@{version}"], check=True, timeout=600)
    library = published_from(tuple(map(int, version.split("."))))
    install_stand_in(ours / "node_modules" / LIBRARY, library, filled_in=set())
    expected = seen_in(real)
    assert "string 1, number 3" in expected["refused"]["Random.pickNumberInRange"]
    assert seen_in(ours) == expected
