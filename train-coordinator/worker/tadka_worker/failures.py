"""How a worker process tells the coordinator why it stopped."""

import json
import os
import sys
import traceback
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


class CannotContinue(Exception):
    """A failure that a restart would only repeat. The message is written for the operator."""


@contextmanager
def reported_to(file: Path) -> Iterator[None]:
    """Records any failure in `file` and ends the process."""
    try:
        yield
    except BaseException as error:  # DCP's CheckpointException is not an Exception.
        traceback.print_exc()
        permanent = isinstance(error, CannotContinue)
        message = str(error) if permanent else f"{type(error).__name__}: {error}"
        try:
            file.write_text(json.dumps({"message": message[:2000], "permanent": permanent}), encoding="utf-8")
        finally:
            # An orderly exit would wait for a background save, which may be waiting for a rank that is gone.
            sys.stdout.flush()
            sys.stderr.flush()
            os._exit(1)
