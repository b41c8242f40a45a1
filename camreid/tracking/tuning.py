"""The figures that tracking depends on. They are not options: a benchmark varies one with `dataclasses.replace`.

Odds are natural logarithms. A height is one body height, so that a figure serves near and far people alike.
"""

from dataclasses import dataclass

from camreid.detection.tuning import DETECTION

type Triple = tuple[float, float, float]
"""For a box's centre x, its top and its bottom."""


@dataclass(frozen=True)
class TrackingTuning:
    confident_score: float = DETECTION.confident_score  # a box this good is evidence of a person

    # Chunks
    sample_seconds: float = 0.2  # between the frames that the detector sees; a walker moves a sixth of a height
    chunk_seconds: float = 10.0  # each is one transaction, and its crops are held in memory
    live_chunk_seconds: float = 2.0  # with the stitcher's wait, a track is stored 8 s after its end at most

    # Motion gating
    looked_at_again: float = 0.7  # share of an old box inside a new patch; the patch's answer then replaces it
    least_occupied: float = 0.03  # share of a box's cells; with fewer that differ, its person has left
    worth_carrying: float = 0.3  # score; a fainter box is as likely a slip, which would stay for the whole chunk

    # The motion model
    box_noise: Triple = 0.04, 0.025, 0.045  # heights; feet are the first thing to be hidden
    walking_speed: Triple = 0.6, 0.12, 0.2  # heights a second, when nothing is known of someone's motion
    turning: Triple = 0.22, 0.05, 0.09  # heights a second by which a velocity drifts in a second
    scene: Triple = 4.0, 0.7, 1.0  # heights: the room in which an unrelated box could have turned up
    tail: float = 4.0  # degrees of freedom of Student's t, because detectors do make gross errors
    velocity_window: float = 0.9  # seconds of a path's end that its velocity is fitted to
    unwalkable: float = -5.0  # odds; no likeness makes up for motion this unlikely

    # Association
    least_continuity: float = 3.0  # odds for a box to continue a chain
    least_margin: float = 2.0  # odds over the next best reading; with less, stitching decides
    faint_penalty: float = 2.0  # odds against a faint box, and against a chain that missed a frame
    longest_miss: int = 3  # frames looked at, after which a chain ends

    # Shots
    faintest_tracklet: float = 0.2  # score; a chain whose best box is fainter is noise
    poorest_shot: float = 0.02  # quality; a poorer crop is not worth embedding
    poorest_facing: float = 0.2  # quality; a poorer crop's facing may be someone else's
    seconds_between_facings: float = 1.0  # people turn no faster
    shots_per_track: int = 10  # bounds the store's size and the cost of a score
    seconds_per_shot_alone: float = 4.0  # embedding is the dearest step, and nobody can be swapped
    seconds_per_shot_crossing: float = 0.8  # where people cross, a swap must show between two shots
    seconds_per_view: float = 1.5  # a short visit still needs a few views to be matched by
    enough_views: int = 4  # shots; past these, the slower pace takes over
    enough_whole_shots: int = 3  # for a track to do without those that the frame's edge cuts
    cut_shot_weight: float = 0.2
    crossing_iou: float = 0.15  # boxes that overlap more could be swapped
    facing_weight: float = 0.3  # of a new facing against new looks, in choosing the shots to keep
    sharpness_candidates: int = 3  # of equally clear crops, the sharpest is taken

    # Appearance
    clear_likeness: float = 6.0  # odds at which two shots are surely one person
    strongest_likeness: float = 12.0  # odds; twins exist, so looks alone never outweigh impossible motion
    best_separation: float = 4.0  # spreads by which one person's shots typically outscore impostors'
    clear_quality: float = 0.6  # a poorer crop is partly someone else, and says less
    poorest_witness: float = 0.4  # quality; a poorer shot is no evidence of a swap
    least_likeness_kept: float = 0.4  # across a moment, as a share of that on each side; turning round keeps more

    # Stitching
    longest_gap: float = 4.0  # seconds for which a person can be hidden and stay in one track
    hindsight: float = 2.0  # seconds of later footage seen before a join is final
    least_join_odds: float = 2.0  # a wrong join costs more than a missed one, which linking can mend
    gap_cost: float = 1.0  # odds a second: the longer someone is unseen, the likelier a newcomer
    exit_cost: float = 8.0  # odds a second more, where the gap starts and ends at the frame's side
    least_evidence: float = 0.4  # confident scores times their seconds; a track with less is a slip
    sure_score: float = 0.7  # one such box suffices where a file's start or end cuts a visit short
    least_stir: float = 0.15  # share of a box that must once have changed, for it to hold something alive
    plain_stir: float = 0.25  # with this, one clear box is a visit, however brief
    lifelike_score: float = 0.6  # a box that never stirs is kept, and flagged, only if it scores this well
    steady_seconds: float = 3.0  # for which a faint box must last
    steady_score: float = 0.25
    least_movement: float = 0.003  # share of a frame; a clock's digits are less
    same_path_iou: float = 0.4  # two tracklets that overlap this much in turn follow one person
    longest_takeover: float = 2.0  # seconds that two tracklets of one person can share
    stray_seconds: tuple[float, ...] = 0, 0.5, 1.0  # for which one of them may have followed a passer-by

    # Finished tracks
    tracks_at_once: int = 4  # are given their features together; one has too few crops to keep the networks busy
    position_smoothing: float = 0.25  # seconds; removes the detector's jitter and keeps turns
    size_smoothing: float = 0.6  # seconds; longer, since a box's width swings with every stride
    unseen_steps: float = 0.49  # added at each end; under a half, so two tracks a step apart never share a frame
    still_seconds: float = 20.0  # nobody stands quite still for this long
    shortest_still_video: float = 5.0  # seconds; in a shorter one, a poster cannot be told from a pause
    wobble: float = 0.08  # heights that a poster's box wanders by
    inside_zone: float = 0.7  # share of a box's area, for it to count as in an ignore zone
    stays_inside: float = 0.9  # share of a track's boxes; someone who walks through a zone is kept


TRACKING = TrackingTuning()
