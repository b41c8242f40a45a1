"""A user's word on who is who, which outranks the linker's. Each is in the audit log, and can be undone."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from itertools import combinations, pairwise, product

import numpy as np
import sqlalchemy as sa

from camreid.errors import InputError
from camreid.identity.cutting import cut_at_frame, keep_one_side_confirmed, likelier_first, rejoin
from camreid.identity.relinking import Change, relink
from camreid.scoring.stored import embedder_for
from camreid.store import audit, corrections, links, people, settings, site_models, tracks, videos
from camreid.store.corrections import Changes, StoredCorrection
from camreid.store.database import Store
from camreid.store.links import Link
from camreid.store.moments import Moment, parse_moment
from camreid.store.tracks import Track
from camreid.video.clock import format_time


@dataclass(frozen=True)
class Correction:
    correction: int
    when: str
    what: str
    is_undone: bool


def merge_people(store: Store, person_ids: Sequence[int], *, force: bool = False, reason: str | None = None) -> int:
    """Declare these people one. Returns the id they are now listed under; the others keep working.

    `force` merges them though one camera saw both at once, as with a mirror.
    """
    with store.write() as db:
        groups = tracks.of_people(db, sorted({people.resolve(db, person_id) for person_id in person_ids}))
        for first, second in (pair for one, other in combinations(groups.values(), 2) for pair in product(one, other)):
            if first.is_simultaneous_with(second) and not force:
                raise InputError(
                    f"people {first.person} and {second.person} cannot be one person: camera {first.camera} saw their "
                    f"tracks {first.visit} and {second.visit} at the same moment; "
                    "for a mirror or a doubled box, add --force"
                )
        members = [track for group in groups.values() for track in group]
        changes = replace(_before(db, members), rejoined=people.pin_together(db, [track.id for track in members]))
        links.add(db, _said(map(people.best_track, groups.values())))
        _record(db, f"merge people {_listed(groups)}" + " by force" * force, changes, reason)
        return people.assign(db, members)


def split_person(store: Store, person_id: int, track_ids: Sequence[int], *, reason: str | None = None) -> int:
    """Declare that these tracks show one other person, and return that person's id."""
    with store.write() as db:
        person_id = people.resolve(db, person_id)
        members = tracks.of_people(db, [person_id])[person_id]
        visits = {track.visit for track in members if track.id in track_ids}
        leaving = [track for track in members if track.visit in visits]
        staying = [track for track in members if track.visit not in visits]
        if strays := set(track_ids) - {track.id for track in members}:
            raise InputError(f"track {min(strays)}: not one of person {person_id}'s tracks")
        if not leaving or not staying:
            raise InputError(f"person {person_id}: name some of their tracks, and leave at least one")
        changes = replace(_before(db, members), separated=people.separate(db, _pairs(leaving, staying)))
        changes = replace(changes, rejoined=people.pin_together(db, [track.id for track in leaving]))
        links.delete(db, (track.id for track in leaving))
        links.add(db, _said(leaving))
        people.anchor(db, person_id, people.best_track(staying).id)
        people.assign(db, staying)
        _record(db, f"split tracks {_listed(visits)} from person {person_id}", changes, reason)
        return people.assign(db, leaving)


def separate_people(store: Store, person_ids: Sequence[int], *, reason: str | None = None) -> None:
    """Declare that no two of these are the same person."""
    with store.write() as db:
        groups = tracks.of_people(db, sorted({people.resolve(db, person_id) for person_id in person_ids}))
        if len(groups) < max(2, len(person_ids)):
            raise InputError("those ids must lead to different people; `camreid people split` takes one person apart")
        pairs = (pair for one, other in combinations(groups.values(), 2) for pair in _pairs(one, other))
        changes = Changes(separated=people.separate(db, pairs))
        _record(db, f"separate people {_listed(groups)}", changes, reason)


def settle_link(store: Store, track: int, other_track: int, is_same: bool, *, reason: str | None = None) -> None:
    """Declare that two tracks show one person, or two. Their people's other tracks are decided afresh."""
    with store.write() as db:
        one, other = tracks.of_visit(db, track), tracks.of_visit(db, other_track)
        names = f"tracks {one[0].visit} and {other[0].visit}"
        if one[0].visit == other[0].visit or not (one[0].person and other[0].person):
            raise InputError(f"{names}: give two different tracks that both belong to someone")
        owned = tracks.of_people(db, {one[0].person, other[0].person})
        members = [each for group in owned.values() for each in group]
        sides = [
            [t for t in members if t.visit == side.visit or (side.pinned_group and t.pinned_group == side.pinned_group)]
            for side in (one[0], other[0])
        ]
        changes = _before(db, members)
        if not is_same:
            if set(sides[0]) & set(sides[1]):
                raise InputError(f"a user said that {names} are one person; undo that, or split the person")
            changes = replace(changes, separated=people.separate(db, _pairs(*sides)))
        elif any(first.is_simultaneous_with(second) for first, second in product(*sides) if first is not second):
            raise InputError(f"{names} cannot be one person: a camera saw both at the same moment")
        else:
            changes = replace(changes, rejoined=people.pin_together(db, list({t.id for side in sides for t in side})))
        _record(db, f"{'join' if is_same else 'separate'} {names}", changes, reason)
        if not is_same or len(owned) > 1:
            relink(db, Change(people=owned), is_last=False)


def cut_track(store: Store, track_id: int, at: Moment, *, reason: str | None = None) -> int:
    """Declare that a track shows someone else from this moment on. Returns the id of the new track that they get."""
    embedder = embedder_for(store)
    with store.write() as db:
        parts, (dated, moment) = tracks.of_visit(db, track_id), parse_moment(db, at)
        start, end, zone = parts[0].start, max(part.end for part in parts), settings.time_zone(db)
        if dated != parts[0].dated or not start < moment <= end:
            span = " to ".join(format_time(each, parts[0].dated, zone) for each in (start, end))
            raise InputError(f"track {track_id} runs from {span}; give a time within that")
        members = tracks.of_people(db, [parts[0].person or 0]).get(parts[0].person or 0, parts)
        changes, earlier, later, cuts = _before(db, members), list[int](), list[int](), []
        for part in parts:
            frame = int(
                np.searchsorted(
                    videos.timeline(db, videos.get(db, part.video_id)).times, moment - part.video_start - 1e-3
                )
            )
            if part.first_frame < frame <= part.last_frame:
                cuts.append((part.id, cut_at_frame(db, part, frame, embedder)))
                later.append(cuts[-1][1])
            (earlier if part.first_frame < frame else later).append(part.id)
        if not earlier or not later:
            raise InputError(f"track {track_id}: that time leaves nothing on one side of the cut")
        for side in (earlier, later):
            tracks.update(db, side, visit=min(side))
        keep_one_side_confirmed(db, *_hand_on_identity(db, parts, earlier, later, members))
        changes = replace(
            changes, cuts=cuts or [(earlier[-1], later[0])], separated=people.separate(db, product(earlier, later))
        )
        _record(db, f"cut track {parts[0].visit} at {format_time(moment, dated, zone)}", changes, reason)
        relink(db, Change(people={part.person for part in parts if part.person}), is_last=False)
        return min(later)


def undo_correction(store: Store, correction: int | None = None, *, reason: str | None = None) -> Correction:
    """Take back a correction, by default the last. The people concerned are decided afresh."""
    with store.write() as db:
        undone = _to_undo([each for each in corrections.everything(db) if not each.is_undone], correction)
        changes = undone.changes
        found = {track.id: track for track in tracks.by_ids(db, changes.track_ids)}
        owned = tracks.of_people(db, {track.person for track in found.values() if track.person})
        concerned = [track.id for members in owned.values() for track in members]
        people.dissolve(db, owned)
        people.rejoin(db, changes.separated)
        people.separate(db, (pair for pair in changes.rejoined if set(pair) <= found.keys()))
        for track_id, group in changes.pins:
            tracks.update(db, [track_id], pinned_group=group)
        for first, second in changes.cuts:
            if first != second and {first, second} <= found.keys():
                tracks.update(db, (part.id for part in tracks.of_visit(db, second)), visit=found[first].visit)
                if found[first].video_id == found[second].video_id:
                    people.move_anchors(db, second, first)
                    rejoin(db, found[first], found[second], embedder_for(store))
        dissolved = {person for _, person in people.anchors_at(db, concerned)}
        for track_id, person in changes.anchors:
            if track_id in found and person in dissolved:
                people.anchor(db, person, track_id)
        corrections.mark_undone(db, undone.id)
        audit.add(db, "correction", f"undo {undone.id}: {undone.what}", reason)
        relink(db, Change(), is_last=False)
        return _shown(db, replace(undone, is_undone=True))


def list_corrections(store: Store) -> list[Correction]:
    with store.read() as db:
        return [_shown(db, each) for each in corrections.everything(db)]


def _to_undo(standing: list[StoredCorrection], wanted: int | None) -> StoredCorrection:
    chosen = next((each for each in reversed(standing) if wanted in (None, each.id)), None)
    if chosen is None:
        raise InputError("there is no correction to undo" if wanted is None else f"correction {wanted}: not in force")
    for later in standing:
        if later.id > chosen.id and later.changes.track_ids & chosen.changes.track_ids:
            raise InputError(f"correction {later.id} ({later.what}) builds on correction {chosen.id}; undo it first")
    return chosen


def _hand_on_identity(
    db: sa.Connection, parts: Sequence[Track], earlier: list[int], later: list[int], members: Sequence[Track]
) -> tuple[list[int], list[int]]:
    """The person's id, and what users said of them, go with the side that looks more like their other tracks.

    Returns that side and the other.
    """
    kept, lost = likelier_first(db, earlier, later, [track for track in members if track.visit != parts[0].visit])
    tracks.update(db, lost, pinned_group=None)
    tracks.update(db, kept, pinned_group=parts[0].pinned_group)
    for track_id in lost:
        people.move_anchors(db, track_id, kept[0])
    return kept, lost


def _before(db: sa.Connection, members: Sequence[Track]) -> Changes:
    return Changes(
        [(track.id, track.pinned_group) for track in members], people.anchors_at(db, (t.id for t in members))
    )


def _record(db: sa.Connection, what: str, changes: Changes, reason: str | None) -> None:
    audit.add(db, "correction", f"{corrections.add(db, what, changes)}: {what}", reason)
    site_models.count_new_tracks(db, len(changes.track_ids))  # they are training pairs


def _said(members: Iterable[Track]) -> list[Link]:
    return [Link(a.id, b.id, "visit" if a.visit == b.visit else "user") for a, b in pairwise(members)]


def _pairs(first: Sequence[Track], second: Sequence[Track]) -> Iterable[tuple[int, int]]:
    return product((track.id for track in first), (track.id for track in second))


def _listed(ids: Iterable[int]) -> str:
    return ", ".join(map(str, sorted(ids)))


def _shown(db: sa.Connection, stored: StoredCorrection) -> Correction:
    return Correction(stored.id, format_time(stored.at, True, settings.time_zone(db)), stored.what, stored.is_undone)
