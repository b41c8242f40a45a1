"""Evidence in plain words."""

from camreid.store.links import Link
from camreid.store.tracks import Track

_NOTICEABLE = 0.7  # log odds; twice as likely


def on_appearance(log_odds: float, greys: int) -> str:
    """`greys` counts the sides, of two, that have no colour."""
    levels = (
        (7, "Clothes and build are far more alike than two strangers' are"),
        (3.5, "Clothes and build are clearly more alike than two strangers' are"),
        (_NOTICEABLE, "Clothes and build are somewhat alike"),
        (-_NOTICEABLE, "Clothes and build say little either way"),
    )
    words = next((words for least, words in levels if log_odds >= least), "Clothes and build differ")
    return words + (", with no colour to go by." if greys else ".")


def on_timing(log_odds: float, first: Track, second: Track) -> list[str]:
    """Of two tracks in time order."""
    if abs(log_odds) < _NOTICEABLE or first.dated != second.dated:
        return []
    gap = second.start - first.end
    step = f"from {first.camera} to {second.camera} in {duration(gap)}"
    if first.camera == second.camera:
        step = f"back to {first.camera} after {duration(gap)}"
    usual = "often" if log_odds > 0 else "seldom"
    if gap <= 0:
        return [f"People here are {usual} in {first.camera} and {second.camera} at once."]
    return [f"People here {usual} go {step}."]


def on_link(link: Link, first: Track, second: Track) -> list[str]:
    if link.cause != "evidence":
        return ["A user said that these are one person." if link.cause == "user" else "It is one visit."]
    reasons = [on_appearance(link.appearance, first.is_grey + second.is_grey), *on_timing(link.timing, first, second)]
    if link.place >= _NOTICEABLE:
        is_one_camera = first.camera_id == second.camera_id
        reasons.append(
            "One track starts where another stops." if is_one_camera else "They were in one place at one time."
        )
    return reasons


def duration(seconds: float) -> str:
    size = abs(seconds)
    units = (90, 1, "s"), (90 * 60, 60, "min"), (48 * 3600, 3600, "h"), (float("inf"), 86400, "days")
    return next(f"{size / length:.0f} {name}" for below, length, name in units if size < below)
