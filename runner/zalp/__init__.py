"""Zalp replays a wargame's battles from YAML and tells them as after-action reports.

>>> import zalp
>>> print(zalp.render(zalp.replay(zalp.load("battle.yaml")), lang="ru"))
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

__version__ = "0.1.0"
__all__ = [
    "Event", "InputError", "Odds", "Replay", "Ruling", "Scenario", "Simulation", "Verification",
    "judge", "judge_event", "load", "loads", "odds", "render", "replay", "simulate", "verify",
]  # fmt: skip

if TYPE_CHECKING:
    from zalp.analysis.event import Event
    from zalp.analysis.judge import Ruling
    from zalp.analysis.odds import Odds
    from zalp.analysis.simulate import Simulation
    from zalp.analysis.verify import Verification
    from zalp.api import judge, judge_event, load, loads, odds, render, replay, simulate, verify
    from zalp.play.replay import Replay
    from zalp.scenario.diagnostics import InputError
    from zalp.scenario.model import Scenario
else:
    _ANALYSES = {
        "Event": "event",
        "Odds": "odds",
        "Ruling": "judge",
        "Simulation": "simulate",
        "Verification": "verify",
    }

    def __getattr__(name: str) -> Any:
        # The API is loaded on first use, so that a command imports only what it needs.
        if name not in __all__:
            raise AttributeError(f"module 'zalp' has no attribute {name!r}")
        return getattr(import_module(f"zalp.analysis.{_ANALYSES[name]}" if name in _ANALYSES else "zalp.api"), name)
