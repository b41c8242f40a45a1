"""Cases: their sightings and notes, and handing one over."""

from collections import defaultdict
from typing import Any

from starlette.responses import FileResponse, Response

import camreid
from camreid.errors import InputError
from camreid.web.handover_job import HandoverJob
from camreid.web.rendering import counted
from camreid.web.routing import Call, Routes
from camreid.web.shots import shots_to_show

routes = Routes()

_JUDGEMENTS: dict[str, Any] = {"confirmed": "confirmed", "rejected": "rejected", "none": None}


@routes.get("/cases")
def cases(call: Call) -> Response:
    listed = sorted(camreid.list_cases(call.store), key=lambda each: (not each.is_open, -each.case))
    shots = shots_to_show(call.store, (each.cover_track for each in listed if each.cover_track))
    return call.page("cases.html", cases=listed, shots=shots)


@routes.get("/cases/choice")
def choice(call: Call) -> Response:
    return call.page("parts/case_choice.html", cases=[c for c in camreid.list_cases(call.store)[::-1] if c.is_open])


@routes.post("/cases")
def open_case(call: Call) -> Response:
    opened = camreid.open_case(call.store, call.required("name"), call.required("reason"))
    return call.done("Opened the case.", f"/cases/{opened.case}", case=opened.case)


@routes.get("/cases/{case:int}")
def case(call: Call) -> Response:
    found = camreid.get_case(call.store, call.number("case"))
    shots = shots_to_show(call.store, (each.sighting.track for each in (*found.confirmed, *found.rejected)))
    return call.page("case.html", case=found, shots=shots, job=call.workbench.handover_of(found))


@routes.post("/cases/{case:int}/judge")
def judge(call: Call) -> Response:
    number, tracks, word = call.number("case"), call.numbers("track"), call.required("judgement")
    if word not in _JUDGEMENTS or not tracks:
        raise InputError("Say which sightings are confirmed or rejected.")
    before = defaultdict(list)
    for track in tracks:
        before[camreid.get_sighting(call.store, track, case=number).judgement or "none"].append(track)
    call.notices += camreid.judge_sightings(call.store, number, tracks, _JUDGEMENTS[word])
    undo = [[f"/cases/{number}/judge", {"judgement": old, "track": own}] for old, own in before.items()]
    return call.done(
        f"{'Took back' if word == 'none' else word.capitalize()} {counted(len(tracks), 'sighting')}.", undo=undo
    )


@routes.post("/cases/{case:int}/notes")
def add_note(call: Call) -> Response:
    camreid.add_note(call.store, call.number("case"), call.required("note"), call.number("track", 0) or None)
    return call.done("Added the note.")


@routes.post("/cases/{case:int}/notes/{note}/remove")
def remove_note(call: Call) -> Response:
    camreid.remove_note(call.store, call.number("case"), call.number("note"))
    return call.done("Removed the note.")


@routes.post("/cases/{case:int}/edit")
def edit(call: Call) -> Response:
    camreid.edit_case(call.store, call.number("case"), name=call.required("name"), reason=call.required("reason"))
    return call.done("Saved.")


@routes.post("/cases/{case:int}/close")
def close(call: Call) -> Response:
    camreid.close_case(call.store, call.number("case"))
    return call.done("Closed the case. Retention no longer spares its sightings.")


@routes.post("/cases/{case:int}/reopen")
def reopen(call: Call) -> Response:
    camreid.reopen_case(call.store, call.number("case"))
    return call.done("Reopened the case.")


@routes.post("/cases/{case:int}/delete")
def delete(call: Call) -> Response:
    camreid.delete_case(call.store, call.number("case"))
    call.workbench.drop_handover(call.number("case"))
    return call.done("Deleted the case.", "/cases")


@routes.post("/cases/{case:int}/handover")
def start_handover(call: Call) -> Response:
    workbench, found = call.workbench, camreid.get_case(call.store, number := call.number("case"))
    workbench.drop_handover(number)
    workbench.handovers[number] = HandoverJob(call.store, found, call.text("reason"), workbench.detector)
    return call.done()


@routes.post("/cases/{case:int}/handover/discard")
def discard_handover(call: Call) -> Response:
    call.workbench.drop_handover(call.number("case"))
    return call.done()


@routes.get("/cases/{case:int}/handover")
def handover_progress(call: Call) -> Response:
    found = camreid.get_case(call.store, call.number("case"))
    return call.page("parts/handover.html", case=found, job=call.workbench.handover_of(found))


@routes.get("/cases/{case:int}/handover.zip")
def download(call: Call) -> Response:
    job = call.workbench.handover_of(camreid.get_case(call.store, call.number("case")))
    if not (job and job.result):
        raise InputError("This case has no hand-over waiting, or has changed since. Make one on its page.")
    return FileResponse(job.result.path, filename=job.result.path.name)
