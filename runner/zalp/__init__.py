"""Zalp replays a wargame's battles from YAML and tells them as after-action reports.

>>> import zalp
>>> print(zalp.render(zalp.replay(zalp.load("battle.yaml")), lang="ru"))
"""

from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"
__all__ = ["InputError", "Replay", "Scenario", "load", "loads", "render", "replay"]

if TYPE_CHECKING:
    from zalp.api import InputError, Replay, Scenario, load, loads, render, replay
else:

    def __getattr__(name: str) -> Any:
        # The API is loaded on first use, so that a command imports only what it needs.
        if name not in __all__:
            raise AttributeError(f"module 'zalp' has no attribute {name!r}")
        from zalp import api

        return getattr(api, name)
