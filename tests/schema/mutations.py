"""Makes single edits to sound cards, at every kind of place that the cards have."""

import copy
import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

Place = tuple[str | int, ...]

REPLACEMENTS = {
    "null": None,
    "blank": " ",
    "empty list": [],
    "empty map": {},
    "word": "extreme",
    "two lines": "one\ntwo",
    "boolean": True,
    "fraction": 1.5,
    "list": ["one", "two"],
    "nested list": [["one"]],
    "map": {"one": "two"},
    "other scheme": "ftp://example.org/paper",
    "parent folder": "../curves.json",
}
EDGES = [-1, 0, 1, 3600, 3601, 10_000, 10_001, 1_000_000, 1_000_001]
# Keys that exclude each other, by the list that their map is in.
RIVALS = {
    "claims": {"demo": "residual-stack", "recorded": "curves.json", "source": "https://example.org/paper"},
    "expect": {"between": [-9, 9], "above": -1e9, "below": 1e9},
}


@dataclass(frozen=True)
class Mutant:
    edit: str
    place: Place
    card: dict


def places(value: Any, place: Place = ()) -> Iterator[Place]:
    children = value.items() if isinstance(value, dict) else enumerate(value) if isinstance(value, list) else ()
    for step, child in children:
        yield (*place, step)
        yield from places(child, (*place, step))


def value_at(value: Any, place: Place) -> Any:
    for step in place:
        value = value[step]
    return value


def kind_of(place: Place, value: Any) -> tuple[str, ...]:
    """The same for every item of a list and for every parameter, but not for a part's short and long forms."""
    before = (None, *place)
    steps = ("*" if isinstance(step, int) or before[i] == "params" else step for i, step in enumerate(place))
    return (*steps, type(value).__name__ if isinstance(value, dict | list) else "scalar")


def replacements(place: Place, value: Any) -> Iterator[tuple[str, Any]]:
    yield from REPLACEMENTS.items()
    yield "wrapped in a list", [value]
    if isinstance(value, str):
        yield "upper case", value.upper()
    elif isinstance(value, list) and value:
        yield "first item alone", value[0]
        yield "one item", value[:1]
        yield "item repeated", [*value, value[0]]
        yield "reversed", value[::-1]
    elif isinstance(value, dict):
        yield "unknown key", {**value, "colour": "red"}
        owner = next(step for step in reversed(place) if isinstance(step, str))
        for key, rival in RIVALS.get(owner, {}).items():
            yield f"{key} added", {key: rival, **value}
    elif not isinstance(value, bool):
        yield "quoted number", str(value)
        yield from ((f"set to {edge}", edge) for edge in EDGES)


def mutants_at(card: dict, place: Place) -> Iterator[Mutant]:
    step, value = place[-1], value_at(card, place)

    def fresh(edit: str) -> tuple[Mutant, Any]:
        mutant = Mutant(edit, place, copy.deepcopy(card))
        return mutant, value_at(mutant.card, place[:-1])

    for edit, replacement in replacements(place, value):
        mutant, parent = fresh(edit)
        parent[step] = replacement
        yield mutant
    mutant, parent = fresh("removed")
    del parent[step]
    yield mutant
    if isinstance(step, str):
        for edit, key in (("key misspelt", step + step[-1]), ("key respelt", step.title().replace("_", "-"))):
            mutant, parent = fresh(edit)
            parent[key] = parent.pop(step)
            yield mutant


def trimmed(card: dict, place: Place) -> dict:
    """Without the parts that the place cannot depend on, since validation is slow."""
    return {key: value for key, value in card.items() if key in ("id", "question", "basics", "claims", place[0])}


def mutants(cards: list[dict], seed: int) -> list[Mutant]:
    """Every edit at one place of each kind. The seed picks the card and the place."""
    by_kind = defaultdict(list)
    for card in cards:
        for place in places(card):
            by_kind[kind_of(place, value_at(card, place))].append((card, place))
    generator = random.Random(seed)
    picked = [generator.choice(found) for found in by_kind.values()]
    return [mutant for card, place in picked for mutant in mutants_at(trimmed(card, place), place)]
