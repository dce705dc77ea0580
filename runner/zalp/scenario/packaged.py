"""The data files that ship beside the rules."""

from pathlib import Path

import yaml

import zalp.rules
from zalp.rules.ruleset import Data


def packaged(name: str) -> Data:
    text = (Path(zalp.rules.__path__[0]) / name).read_bytes()
    return dict(yaml.load(text, getattr(yaml, "CSafeLoader", yaml.SafeLoader)))
