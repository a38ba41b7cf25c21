"""A folder that lasts as long as a check."""

from pathlib import Path
from tempfile import TemporaryDirectory

from ..excerpts import SCRATCH_PREFIX


def scratch_folder() -> TemporaryDirectory[str]:
    return TemporaryDirectory(prefix=SCRATCH_PREFIX, ignore_cleanup_errors=True)


def temporary_files_in(folder: Path | str) -> dict[str, str]:
    """Variables for a child, so that even a killed one leaves nothing elsewhere."""
    return dict.fromkeys(("TMPDIR", "TMP", "TEMP"), str(folder))
