"""The figures that linking depends on. They are not options. Odds are natural logarithms."""

from dataclasses import dataclass


@dataclass(frozen=True)
class IdentityTuning:
    # Learning and revisiting. These bound the cost of an hour of footage, whatever the store's size.
    most_tracks: int = 6000  # that are learned from, or decided together; memory goes by the square
    most_tracks_live: int = 2000  # so that a live camera waits only a second or two
    tracks_per_condition: int = 100  # that a quiet camera, or last night, keeps in the sample
    growth: float = 0.5  # share of new tracks at which the site is learned again
    well_known: int = 200  # tracks; a condition with fewer is learned again when it alone grows
    fewest_revisited: int = 1000  # tracks
    revisited_per_new: int = 2
    whole_store_per_new: int = 8  # a store no larger than this many times the new tracks is decided afresh

    # Candidates for new tracks
    neighbours_in_time: int = 2000  # people
    nearest_in_time: int = 30  # people, who are candidates however they look
    nearest_in_looks: int = 4  # people, for each track
    distant_likeness: float = 0.6  # plain cosine, for someone who is no neighbour in time
    most_known_tracks: int = 2500  # that stand for the people already linked
    tracks_per_person: tuple[int, int] = 2, 60

    # Merging
    least_probability: float = 0.5
    established_odds: float = 0.3  # against a merge, for each e-fold of the smaller side's tracks
    regulars_odds: float = 3.0  # at most, that a lone track is someone who is often seen, and not a newcomer

    # Timing
    time_scale: float = 1.5  # seconds; times are told apart to this, and to a share of themselves beyond it
    time_scale_per_second: float = 0.3  # in view: the middle of a long track says little about when it left
    bin_width: float = 0.25  # in the inverse hyperbolic sine of scaled time
    smoothing: float = 0.35  # likewise
    prior_links: float = 0.7  # that a stretch of time needs before it counts, so that chance clusters do not
    timing_rounds: int = 3
    exact_neighbours: int = 150  # tracks after each one in time; pairs further apart are sampled
    sampled_pairs: int = 1_000_000
    fewest_route_links: int = 3
    least_clock_error: float = 60.0  # seconds; a shorter one cannot be told from a walk

    # Places
    picks_up_odds: float = 0.8  # for a track that starts where and when another stopped; two in three are one person
    picks_up_at_once: tuple[float, float] = 0.3, 0.65  # seconds, and the share of the smaller box inside the other
    near_and_far: tuple[float, float] = 0.6, 1.5  # metres, beyond what the boxes' jitter explains
    fastest_run: float = 4.0  # metres a second
    clock_slack: float = 2.0  # seconds
    furthest_ahead: float = 120.0  # seconds; anyone could cross a shared ground in this time
    proof_odds: float = 4.0  # of appearance, for a pair to show whether two cameras' grounds agree
    seconds_of_proof: float = 5.0
    seconds_to_forbid: float = 1.5
    strongest_place: float = 5.0  # odds

    # Visits
    clock_error: float = 1.2  # seconds: names and tags give a start to the second
    same_path_iou: float = 0.55

    # Stature, as differences of the logarithms of heights
    stature_errors: tuple[float, float] = 0.04, 0.07  # between one person's tracks: in one camera, and in two
    stature_spread: float = 0.055  # among adults
    stature_slips: float = 0.12  # share of tracks whose height is plain wrong; it bounds the odds against


IDENTITY = IdentityTuning()
