from typing import Annotated

import typer

import camreid
from camreid.cli.options import Db, Format, OutputFormat, group, stored_id
from camreid.cli.output import print_json, print_records, say
from camreid.progress import log

app = group("See and correct who is who.")

PersonId = Annotated[str, typer.Argument(metavar="PERSON", help="A person's id.")]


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
    """List one person's sightings in time order."""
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


@app.command()
def merge(people: Annotated[list[str], typer.Argument(help="Two or more ids.")], db: Db = None) -> None:
    """Declare these people to be one person. Each of their ids keeps working."""
    if len(people) < 2:
        raise typer.BadParameter("give at least two people")
    with camreid.Store(db) as store:
        merged = camreid.merge_people(store, [stored_id(person, "person") for person in people])
    say(f"They are now person {merged}.")


@app.command()
def split(
    person: PersonId,
    tracks: Annotated[list[str], typer.Argument(help="The tracks that show somebody else.")],
    db: Db = None,
) -> None:
    """Move some of a person's tracks to a person of their own."""
    with camreid.Store(db) as store:
        other = camreid.split_person(store, stored_id(person, "person"), [stored_id(t, "track") for t in tracks])
    say(f"Those tracks are now person {other}.")
