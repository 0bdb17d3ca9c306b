"""Plays FreeCell by what AT-SPI says alone. It knows the rules, but not the deal.

scripts/screen-reader-test starts the game, and then runs this.
"""

import re
import subprocess
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from typing import Any, TypeVar

import pyatspi  # type: ignore[import]
from gi.repository import GLib  # type: ignore[import]

RANKS = "ace 2 3 4 5 6 7 8 9 10 jack queen king".split()
PATIENCE_SECONDS = 120

T = TypeVar("T")
# An object of pyatspi, which has no type hints.
Accessible = Any

heard: list[str] = []
focused: list[Accessible] = []


@dataclass
class Column:
    node: Accessible
    name: str
    key: str
    top: str

    def takes(self, card: str) -> bool:
        """Whether the card is one lower than this column's top card, and of the other colour."""
        return rank(card) + 1 == rank(self.top) and is_red(card) != is_red(self.top)


def rank(card: str) -> int:
    return RANKS.index(card.split()[0])


def is_red(card: str) -> bool:
    return card.endswith(("hearts", "diamonds"))


def expect(is_true: bool, what: str) -> None:
    if not is_true:
        sys.exit(f"error: expected {what}. The game has said: {heard}")


def wait_for(what: str, find: Callable[[], T | None]) -> T:
    deadline = time.monotonic() + PATIENCE_SECONDS
    while True:
        while GLib.MainContext.default().iteration(False):
            pass
        # A node may go while it is being read.
        with suppress(GLib.GError):
            if found := find():
                return found
        expect(time.monotonic() < deadline, what)
        time.sleep(0.1)


def hear(words: str) -> None:
    """Waits for an announcement that has these words, and forgets all that came before it."""
    print("   heard:", wait_for(words, lambda: next((it for it in heard if words in it), None)))
    heard.clear()


def walk(node: Accessible) -> Iterator[Accessible]:
    for child in node:
        # A child may have gone since its parent was read.
        if child is not None:
            yield child
            yield from walk(child)


def read_columns() -> list[Column]:
    columns = []
    for node in walk(pyatspi.Registry.getDesktop(0)):
        if said := re.match(r"(column \d), key (\w): (\w+ of \w+)", node.name):
            columns.append(Column(node, said[1], said[2], said[3]))
    return columns


def find(name: str) -> Accessible:
    def search() -> list[Accessible]:
        return [it for it in walk(pyatspi.Registry.getDesktop(0)) if it.name.startswith(name)]

    return wait_for(name, search)[0]


def is_dialog(node: Accessible) -> bool:
    return bool(node.getRole() == pyatspi.ROLE_DIALOG)


def click(node: Accessible) -> None:
    expect(node.queryAction().doAction(0), f"a click on {node.name}")


def press(*keys: str) -> None:
    subprocess.run(["xdotool", "key", *keys], check=True)


def focus_after(key: str) -> Accessible:
    focused.clear()
    press(key)
    return wait_for(f"the focus after {key}", lambda: focused)[-1]


def read_the_table() -> list[Column]:
    columns = wait_for("the columns", read_columns)
    expect([it.key for it in columns] == list("12345678"), "eight columns in their order")
    wait_for("a name for everything", lambda: all(it.name for it in walk(columns[0].node.parent)))
    print("test the table is read in order ... ok")
    return columns


def move_by_clicks(columns: list[Column]) -> None:
    moves = [(one, other) for one in columns for other in columns if other.takes(one.top)]
    expect(bool(moves), "a card that fits on another column")
    source, target = moves[0]
    click(source.node)
    hear(f"Holding {source.top}")
    click(target.node)
    hear(f"{source.top} from {source.name} to {target.name}")
    find(f"{target.name}, key {target.key}: {source.top}, {target.top}")
    print("test a move is chosen from the names, made by clicks and announced ... ok")


def move_by_keys() -> None:
    first, *others = wait_for("the columns", read_columns)
    press(first.key, next(it.key for it in others if not it.takes(first.top)))
    hear(f"The {first.top} cannot go on")
    press(first.key, "a")
    hear(f"{first.top} from {first.name} to free cell 1")
    expect(", key " in focus_after("Right").name, "the cursor on a pile")
    print("test the keys move a card, and the focus follows the cursor ... ok")


def open_the_menu() -> None:
    control = focus_after("Escape")
    dialog = control.parent
    expect(is_dialog(dialog) and dialog.name == "Menu", "the focus in the menu")
    click(find("Statistics"))
    wait_for("the statistics", lambda: is_dialog(find("Statistics")))
    print("test a screen is a dialog that holds the focus ... ok")


def main() -> None:
    listen = pyatspi.Registry.registerEventListener
    listen(lambda event: heard.append(event.any_data), "object:announcement")
    listen(
        lambda event: focused.append(event.source) if event.detail1 else None,
        "object:state-changed:focused",
    )
    move_by_clicks(read_the_table())
    move_by_keys()
    open_the_menu()


if __name__ == "__main__":
    main()
