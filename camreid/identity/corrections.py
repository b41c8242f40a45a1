"""A user's word on who is who, which outranks the linker's."""

from collections.abc import Sequence
from itertools import combinations

from camreid.errors import InputError
from camreid.store import people, tracks
from camreid.store.database import Store


def merge_people(store: Store, person_ids: Sequence[int]) -> int:
    """Declare these people one. Returns the id they are now listed under; the others keep working."""
    with store.write() as db:
        groups = tracks.of_people(db, {people.resolve(db, person_id) for person_id in person_ids})
        members = [track for group in groups.values() for track in group]
        for first, second in combinations(members, 2):
            if first.is_simultaneous_with(second):
                raise InputError(
                    f"people {first.person} and {second.person} cannot be one person: camera {first.camera} "
                    f"saw their tracks {first.visit} and {second.visit} at the same moment"
                )
        people.pin_together(db, [track.id for track in members])
        return people.assign(db, members)


def split_person(store: Store, person_id: int, track_ids: Sequence[int]) -> int:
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
        people.separate(db, (track.id for track in leaving), (track.id for track in staying))
        people.pin_together(db, [track.id for track in leaving])
        people.anchor(db, person_id, people.best_track(staying).id)
        people.assign(db, staying)
        return people.assign(db, leaving)
