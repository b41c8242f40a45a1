"""Find a person in the footage of a camera network. Each command of `camreid` is one of these calls."""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from camreid.demo.run import run_demo as run_demo
    from camreid.errors import CamreidError as CamreidError
    from camreid.evaluation.images import evaluate as evaluate
    from camreid.evaluation.tracks import evaluate_tracks as evaluate_tracks
    from camreid.ingest.cameras import add_camera as add_camera
    from camreid.ingest.cameras import calibrate as calibrate
    from camreid.ingest.cameras import list_cameras as list_cameras
    from camreid.ingest.cameras import list_gaps as list_gaps
    from camreid.ingest.cameras import list_videos as list_videos
    from camreid.ingest.cameras import remove_calibration as remove_calibration
    from camreid.ingest.models import list_models as list_models
    from camreid.ingest.models import pull_model as pull_model
    from camreid.ingest.pipeline import ingest_videos as ingest_videos
    from camreid.ingest.quantising import quantise_detector as quantise_detector
    from camreid.ingest.reembed import reembed as reembed
    from camreid.ingest.streams import ingest_streams as ingest_streams
    from camreid.matching.corrections import merge_people as merge_people
    from camreid.matching.corrections import split_person as split_person
    from camreid.matching.erasure import forget as forget
    from camreid.matching.erasure import retention as retention
    from camreid.matching.erasure import set_retention as set_retention
    from camreid.matching.pool_choice import active_pool as active_pool
    from camreid.matching.pool_choice import export_pool as export_pool
    from camreid.matching.pool_choice import import_pool as import_pool
    from camreid.matching.pool_choice import use_pool as use_pool
    from camreid.matching.query import SeveralPeopleError as SeveralPeopleError
    from camreid.matching.search import match as match
    from camreid.matching.sightings import list_people as list_people
    from camreid.report.calibration_views import draw_calibration as draw_calibration
    from camreid.report.calibration_views import write_point_picker as write_point_picker
    from camreid.report.clip import export_clip as export_clip
    from camreid.report.html import write_report as write_report
    from camreid.report.tables import export_boxes as export_boxes
    from camreid.report.tables import export_mot as export_mot
    from camreid.report.views import draw_views as draw_views
    from camreid.store.audit import audit_log as audit_log
    from camreid.store.database import Store as Store
    from camreid.training.body import train_body as train_body
    from camreid.training.metric_pool import train_metric_pool as train_metric_pool
    from camreid.training.texture import train_texture as train_texture
    from camreid.training.van import train_van as train_van

# Loaded on first use, so that a command pays only for the libraries it needs.
_HOMES = {
    "CamreidError": "errors",
    "SeveralPeopleError": "matching.query",
    "Store": "store.database",
    "active_pool": "matching.pool_choice",
    "add_camera": "ingest.cameras",
    "audit_log": "store.audit",
    "calibrate": "ingest.cameras",
    "draw_calibration": "report.calibration_views",
    "draw_views": "report.views",
    "evaluate": "evaluation.images",
    "evaluate_tracks": "evaluation.tracks",
    "export_boxes": "report.tables",
    "export_clip": "report.clip",
    "export_mot": "report.tables",
    "export_pool": "matching.pool_choice",
    "forget": "matching.erasure",
    "import_pool": "matching.pool_choice",
    "ingest_streams": "ingest.streams",
    "ingest_videos": "ingest.pipeline",
    "list_cameras": "ingest.cameras",
    "list_gaps": "ingest.cameras",
    "list_models": "ingest.models",
    "list_people": "matching.sightings",
    "list_videos": "ingest.cameras",
    "match": "matching.search",
    "merge_people": "matching.corrections",
    "pull_model": "ingest.models",
    "quantise_detector": "ingest.quantising",
    "reembed": "ingest.reembed",
    "remove_calibration": "ingest.cameras",
    "retention": "matching.erasure",
    "run_demo": "demo.run",
    "set_retention": "matching.erasure",
    "split_person": "matching.corrections",
    "train_body": "training.body",
    "train_metric_pool": "training.metric_pool",
    "train_texture": "training.texture",
    "train_van": "training.van",
    "use_pool": "matching.pool_choice",
    "write_point_picker": "report.calibration_views",
    "write_report": "report.html",
}
__all__ = list(_HOMES)


def __getattr__(name: str) -> Any:
    if name not in _HOMES:
        raise AttributeError(f"module 'camreid' has no attribute '{name}'")
    return getattr(import_module(f"camreid.{_HOMES[name]}"), name)
