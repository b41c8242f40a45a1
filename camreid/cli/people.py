from dataclasses import astuple
from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, Format, OutputFormat, Reason, TrackId, group, stored_id
from camreid.cli.output import chance, counted, print_json, print_records, print_table, say
from camreid.progress import log

app = group("See and correct who is who.")

PersonId = Annotated[str, typer.Argument(metavar="PERSON", help="A person's id.")]
People = Annotated[list[str], typer.Argument(help="Two or more ids.")]


@app.command("list")
def list_(output: OutputFormat = Format.table, db: Db = None) -> None:
    """List everyone in the store."""
    with camreid.Store(db) as store:
        people = camreid.list_people(store)
    if output is Format.json:
        print_json({"people": people})
        return
    rows = []
    for each in people:
        cameras = ", ".join(dict.fromkeys(sighting.camera for sighting in each.sightings))
        rows.append((each.person, len(each.sightings), cameras, each.sightings[0].start, each.sightings[-1].end))
    print_records("people", ("person", "sightings", "cameras", "first_seen", "last_seen"), rows, output)


@app.command()
def show(person: PersonId, output: OutputFormat = Format.table, db: Db = None) -> None:
    """List one person's sightings in time order, and why they are taken for one person."""
    asked = stored_id(person, "person")
    with camreid.Store(db) as store:
        [found] = camreid.list_people(store, [asked])
    if found.person != asked:
        log.info("Person %d is now listed as person %d", asked, found.person)
    if output is Format.json:
        print_json(found)
        return
    columns = "track", "camera", "video", "start", "end", "first_frame", "last_frame"
    print_records("sightings", columns, [[getattr(s, name) for name in columns] for s in found.sightings], output)
    if output is Format.table and found.links:
        say("")
        rows = [(f"{k.track} and {k.other_track}", chance(k.probability), " ".join(k.reasons)) for k in found.links]
        print_table(("linked tracks", "probability", "why"), rows)


@app.command()
def company(person: PersonId, output: OutputFormat = Format.table, reason: Reason = None, db: Db = None) -> None:
    """List who was seen with this person, first those who kept close to them."""
    with camreid.Store(db) as store:
        found = camreid.company(store, stored_id(person, "person"), reason=reason)
    if output is Format.json:
        print_json({"company": found})
        return
    rows = [
        (c.person, c.seconds, c.is_close, ", ".join(c.cameras), " ".join(str(s.track) for s in c.sightings))
        for c in found
    ]
    print_records("company", ("person", "seconds", "is_close", "cameras", "tracks"), rows, output)


@app.command()
def doubts(
    limit: Annotated[int, typer.Option(min=1, help="How many links to list.")] = 20,
    output: OutputFormat = Format.table,
    db: Db = None,
) -> None:
    """List the links that camreid is least sure of."""
    with camreid.Store(db) as store:
        found = camreid.doubtful_links(store, limit)
    if output is Format.json:
        print_json({"links": found})
        return
    rows = [(k.person, k.first.track, k.second.track, chance(k.probability), " ".join(k.reasons)) for k in found]
    print_records("links", ("person", "track", "other_track", "probability", "why"), rows, output)


@app.command()
def settle(
    track: TrackId,
    other_track: Annotated[str, typer.Argument(help="The track at the link's other end.")],
    same: Annotated[bool, typer.Option("--same/--different", help="Whether they show one person.")],
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Declare that two tracks show one person, or two."""
    with camreid.Store(db) as store:
        camreid.settle_link(store, stored_id(track, "track"), stored_id(other_track, "track"), same, reason=reason)
    say("They will be kept together." if same else "They will be kept apart.")


@app.command()
def merge(
    people: People,
    force: Annotated[bool, typer.Option("--force", help="Though a camera saw both at once, as in a mirror.")] = False,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Declare these people to be one person. Each of their ids keeps working."""
    with camreid.Store(db) as store:
        merged = camreid.merge_people(store, _several(people), force=force, reason=reason)
    say(f"They are now person {merged}.")


@app.command()
def separate(people: People, reason: Reason = None, db: Db = None) -> None:
    """Declare that these are not the same person. No later link or search will say that they are."""
    with camreid.Store(db) as store:
        camreid.separate_people(store, _several(people), reason=reason)
    say("They will be kept apart.")


@app.command()
def split(
    person: PersonId,
    tracks: Annotated[list[str], typer.Argument(help="The tracks that show somebody else.")],
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Move some of a person's tracks to a person of their own."""
    with camreid.Store(db) as store:
        other = camreid.split_person(
            store, stored_id(person, "person"), [stored_id(t, "track") for t in tracks], reason=reason
        )
    say(f"Those tracks are now person {other}.")


@app.command()
def cut(
    track: Annotated[str, typer.Argument(help="The track's id.")],
    time: Annotated[str, typer.Argument(help="When someone else takes over: a date, or an offset in undated footage.")],
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Cut a track that passes from one person to another."""
    with camreid.Store(db) as store:
        later = camreid.cut_track(store, stored_id(track, "track"), time, reason=reason)
    say(f"From then on it is track {later}.")


@app.command()
def corrections(output: OutputFormat = Format.table, db: Db = None) -> None:
    """List the merges, splits, separations and cuts."""
    with camreid.Store(db) as store:
        rows = [astuple(each) for each in camreid.list_corrections(store)]
    print_records("corrections", ("correction", "when", "what", "is_undone"), rows, output)


@app.command()
def undo(
    correction: Annotated[int | None, typer.Argument(min=1, help="Its number. Default: the last.")] = None,
    reason: Reason = None,
    db: Db = None,
) -> None:
    """Take back a correction."""
    with camreid.Store(db) as store:
        undone = camreid.undo_correction(store, correction, reason=reason)
    say(f"Undid correction {undone.correction}: {undone.what}.")


@app.command()
def relink(db: Db = None) -> None:
    """Learn the site again and decide who is who afresh. Corrections are kept."""
    with camreid.Store(db) as store:
        say(f"{store} holds {counted(camreid.relink_people(store), 'person', 'people')}.")


def _several(people: list[str]) -> list[int]:
    if len(people) < 2:
        raise typer.BadParameter("give at least two people")
    return [stored_id(person, "person") for person in people]
