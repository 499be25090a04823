#!/usr/bin/python3
"""Plays a match through AT-SPI alone, as a screen reader would. scripts/play-aloud runs it."""

import sys
import time
from collections.abc import Callable
from typing import Any

import pyatspi  # type: ignore[import-not-found]
from gi.repository import GLib  # type: ignore[import-not-found]

heard: list[str] = []


def wait_for(what: str, find: Callable[[], Any]) -> Any:
    deadline = time.monotonic() + 30
    while not (found := find()):
        if time.monotonic() > deadline:
            sys.exit(f"screen-reader.py: {what} never came; it heard {heard}")
        while GLib.MainContext.default().iteration(False):
            pass
        time.sleep(0.1)
    return found


def button(name: str) -> Any:
    def is_wanted(node: Any) -> bool:
        return bool(node and node.name == name and node.getRole() == pyatspi.ROLE_PUSH_BUTTON)

    desktop = pyatspi.Registry.getDesktop(0)
    return wait_for(name, lambda: pyatspi.findDescendant(desktop, is_wanted))


def press(name: str) -> None:
    button(name).queryAction().doAction(0)


def guess(number: int, answer: str) -> None:
    press(f"Tile {number}")
    press("Guess")
    wait_for(answer, lambda: any(answer in news for news in heard))


pyatspi.Registry.registerEventListener(
    lambda event: heard.append(event.any_data), "object:announcement"
)
guess(7, "7 is too high")
guess(2, "a win has been recorded")
press("OK")
press("Copy")
button("Copied")
print("Played a match through a screen reader's interface.")
