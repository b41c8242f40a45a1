"""Store tests from the other files, against a PostgreSQL server that is started here."""

import os
import shutil
import subprocess
import tempfile
from uuid import uuid4

import pytest

from tests.cases.test_cases import (
    case,
    test_forget_names_the_case_and_erases_there_too,
    test_judging_warns_refuses_and_can_be_taken_back,
    test_what_a_later_video_adds_to_a_confirmed_visit_is_not_confirmed,
)
from tests.conftest import skip_for_want_of
from tests.identity.test_people import test_any_sequence_of_commands_keeps_the_stores_promises
from tests.ingest.test_ingest import test_a_far_lower_rate_tracks_again_and_keeps_ids_and_corrections
from tests.privacy.test_privacy import test_other_selectors_leave_the_rest_under_their_ids, test_retention
from tests.scenes import Walk, film
from tests.search.test_match import test_a_crop_finds_its_person_with_their_sightings_in_order, test_filters
from tests.search.test_review import (
    test_a_settled_link_leaves_the_queue_and_can_be_undone,
    test_judged_sightings_leave_the_review_and_steer_it,
    test_pages_hold_everyone_once_and_in_order,
    walked,
)
from tests.site.test_calibrated_site import test_least_travel_times, test_one_person_cannot_be_in_two_distant_places
from tests.site.test_upkeep import test_status_tells_a_monitor_what_needs_attention
from tests.site.test_zones import test_a_zone_says_who_entered_when_and_for_how_long
from tests.store.test_durability import (
    test_a_failed_transaction_keeps_nothing,
    test_several_processes_may_create_one_store,
    test_the_migrations_build_the_schema,
    test_two_ingests_and_searches_at_once,
)
from tests.store.test_index import (
    crowded,
    test_filters_lose_nobody,
    test_people_who_changed_since_the_index_was_written_are_found_as_they_are_now,
    test_the_index_finds_what_reading_everyone_does,
)
from tests.tracking.test_tracking import test_posters_are_flagged_ranked_last_and_can_be_ignored
from tests.video.test_footage import test_a_visit_that_spans_two_files_is_one_track

PASSWORD = "hunter2-secret"


@pytest.fixture(scope="module")
def server():
    """The folder of its socket."""
    shutil.which("pg_ctl") or skip_for_want_of("PostgreSQL's pg_ctl on PATH")
    user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory() as folder:
        if user:
            shutil.chown(folder, user)

        def control(*words):
            subprocess.run(["pg_ctl", "-s", "-D", "data", *words], check=True, user=user, cwd=folder)

        control("init", "-o", "-U tester -A trust -E UTF8 --no-locale")
        control("start", "-l", "log", "-o", f"-F -h '' -k {folder}")
        yield folder
        control("stop", "-m", "immediate")


@pytest.fixture(autouse=True)
def isolated(isolated, server, monkeypatch):
    name = uuid4().hex
    subprocess.run(["createdb", "-h", server, "-U", "tester", name], check=True)
    monkeypatch.setenv("CAMREID_DB", f"postgresql://tester:{PASSWORD}@/{name}?host={server}")


def test_the_password_is_never_shown(cli, site, server):
    assert not (site / "camreid.db").exists()
    refusal = cli("people list --db", f"postgresql://tester:{PASSWORD}@/none?host={server}", status=1).err
    assert "does not exist" in refusal and PASSWORD not in refusal + cli("ingest video hall.mp4").out


def test_ids_run_past_32_bits(cli, site, store):
    with store.write() as db:
        for table in ("tracks", "shots", "people"):
            db.exec_driver_sql(f"SELECT setval(pg_get_serial_sequence('{table}', 'id'), {2**32})")
    cli("ingest video", film(site / "gate.mp4", [Walk("pink", 1, 5)]))
    assert cli("match --format json --query", f"track:{2**32 + 1}").json["results"][0]["person"] == 2**32 + 1


def test_a_backup_can_be_restored(cli, site, server):
    cli("backup site.dump")
    subprocess.run(["createdb", "-h", server, "-U", "tester", "restored"], check=True)
    subprocess.run(["pg_restore", "-h", server, "-U", "tester", "-d", "restored", "site.dump"], check=True)
    assert cli("people list --db", f"postgresql://tester@/restored?host={server}").out == cli("people list").out
