"""Laying out the site for drawing: when each camera has footage, and which cameras lead to which."""

import math
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from datetime import tzinfo

from camreid.report.timeline import Axis, time_axis
from camreid.site.routes import Route
from camreid.store.videos import StoredVideo

type Span = tuple[float, float]

_SEAM = 1.0  # seconds between two videos that are no gap
_MAP_SIZE, _NODE_HEIGHT, _LETTER_WIDTH, _LONGEST_NAME = (560, 300), 28, 7.5, 16


@dataclass(frozen=True)
class Coverage:
    dated: bool
    axis: Axis
    footage: dict[str, list[Span]]  # by camera
    gaps: dict[str, list[Span]]  # inside that footage


def coverage(
    stored: Sequence[StoredVideo], gaps: Mapping[tuple[str, bool], list[Span]], zone: tzinfo | None
) -> list[Coverage]:
    """One chart for dated footage and one for undated. `gaps` are by camera and kind of clock."""
    found = []
    for dated in (True, False):
        spans = defaultdict(list)
        for video in (each for each in stored if each.dated == dated):
            spans[video.camera].append((video.start, video.start + video.duration))
        if every := [time for own in spans.values() for span in own for time in span]:
            footage = {camera: _joined(own) for camera, own in spans.items()}
            missing = {camera: gaps.get((camera, dated), []) for camera in spans}
            found.append(Coverage(dated, time_axis(min(every), max(every), dated, zone), footage, missing))
    return found


def _joined(spans: Iterable[Span]) -> list[Span]:
    joined: list[Span] = []
    for start, end in sorted(spans):
        if joined and start <= joined[-1][1] + _SEAM:
            joined[-1] = joined[-1][0], max(end, joined[-1][1])
        else:
            joined.append((start, end))
    return joined


@dataclass(frozen=True)
class Node:
    label: str
    x: float
    y: float
    width: float

    def edge_toward(self, other: Node) -> tuple[float, float]:
        """A point just outside its frame."""
        dx, dy = other.x - self.x, other.y - self.y
        reach = min((self.width / 2 + 6) / (abs(dx) or 1e-9), (_NODE_HEIGHT / 2 + 6) / (abs(dy) or 1e-9))
        return self.x + reach * dx, self.y + reach * dy


@dataclass(frozen=True)
class RouteMap:
    size: tuple[int, int]
    nodes: dict[str, Node]
    arrows: list[tuple[Route, tuple[float, float], tuple[float, float]]]


def route_map(routes: Sequence[Route]) -> RouteMap:
    """The cameras around an ellipse, each followed by the one that it is most tied to."""
    between = [route for route in routes if route.source != route.target]
    walks = defaultdict[frozenset[str], int](int)
    for route in between:
        walks[frozenset((route.source, route.target))] += route.walks
    waiting = sorted({name for pair in walks for name in pair}, key=lambda name: (sum(name in p for p in walks), name))
    order, waiting = waiting[:1], waiting[1:]
    while waiting:
        order.append(max(waiting, key=lambda name: walks.get(frozenset((order[-1], name)), 0)))
        waiting.remove(order[-1])
    (width, height), nodes = _MAP_SIZE, {}
    for place, name in enumerate(order):
        angle = math.pi + 2 * math.pi * place / len(order)
        label = name if len(name) <= _LONGEST_NAME else f"…{name[1 - _LONGEST_NAME :]}"
        x, y = width / 2 + (width / 2 - 75) * math.cos(angle), height / 2 + (height / 2 - 20) * math.sin(angle)
        nodes[name] = Node(label, x, y, 20 + _LETTER_WIDTH * len(label))
    ends = ((route, nodes[route.source], nodes[route.target]) for route in between)
    return RouteMap(_MAP_SIZE, nodes, [(route, a.edge_toward(b), b.edge_toward(a)) for route, a, b in ends])
