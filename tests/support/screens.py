"""Shows a report as a terminal would get it."""

import io

from bridge_crossing.check.report.one_screen import OneScreen
from bridge_crossing.check.whole_check import ProgressListener, Settings, check_folder
from bridge_crossing.terminal.screen import Screen


def shown(report, language="en", columns=79):
    out = io.StringIO()
    OneScreen(report, Screen(out, language), columns).show()
    return out.getvalue()


def screen_of(folder, language="en", strict=False, only=None):
    settings = Settings([], 10, strict, only)
    return shown(check_folder(str(folder), settings, ProgressListener()), language)


def flat(text):
    return " ".join(text.split())
