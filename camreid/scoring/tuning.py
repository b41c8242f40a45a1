"""The figures that turn a likeness into odds. They are not options.

Odds are natural logarithms. A lead is the number of spreads by which a pair outscores its impostors.
They were chosen on Market-1501's training people, also degraded and under OSNet, and on WiseNET and Terrace.
"""

from dataclasses import dataclass


@dataclass(frozen=True)
class ScoringTuning:
    # Centres
    tracks_per_centre: int = 700  # more would not move it
    people_for_half_a_centre: float = 7.0  # with fewer, a camera's mean is mostly those people themselves
    repeat_ratio: float = 2.1  # tracks no further apart than this many times their own shots are one person, probably
    regular_share: float = 0.03  # of a camera's tracks; someone with more counts for only this much in its centre
    own_distance: tuple[float, float] = 0.06, 0.3  # the least and most that a track's shots are taken to differ by
    usual_own_distance: float = 0.2  # where no track has two shots

    # Impostors
    tracks_measured: int = 2000  # their pairs are plenty
    prior_mean_pairs: float = 3.0  # the weight of the prior, in pairs of people
    prior_spread_pairs: float = 30.0
    unknown_spread: float = 0.15  # for an embedder that ships with no prior
    fewest_people: float = 4.5  # that a camera must have seen before such an embedder calls anything a match
    # Leads and the logarithm of their density. The shape is the same for every embedder and site measured.
    impostor_density: tuple[tuple[float, float], ...] = (0.5, -1.2), (1.5, -2.2), (2.5, -3.5), (4.5, -6.5), (20, -37)
    widest_spread: float = 0.12  # past it only half counts: no cosine exceeds 1, so wider impostors have shorter tails
    lost_tail: float = 1.05  # variance that goes when the likeliest pairs are set aside as genuine

    # Look-alikes
    cohort: int = 1500  # tracks
    look_alike_ranks: tuple[float, float] = 0.007, 0.022  # shares of the cohort; nearer ones may be the person
    allowance: tuple[float, float] = -1.0, 1.5  # leads; the cap keeps someone who is seen all day linkable
    people_for_half_an_allowance: float = 15.0

    # Odds
    odds_per_lead: float = 2.1  # impostors' scores have an exponential tail, so the odds are close to linear
    even_lead: tuple[float, float] = 0.2, 0.35  # where the odds are even: this plus a share of the genuine lead
    genuine_lead: tuple[float, float] = 4.0, 5.0  # the range of the prior; any lower, and impostors would pass for it
    highest_genuine_lead: float = 8.0
    genuine_spread: float = 1.6  # leads
    genuine_share: float = 0.55  # of the lead between one track's own shots
    prior_genuine_pairs: float = 30.0
    prior_same_rate: float = 0.15  # of pairs of tracks, in a store too small to say
    least_same_rate: float = 0.001
    least_repeats: float = 4.0  # other tracks of a track's person, where that makes a lower rate
    prior_rate_pairs: float = 6.0
    clear_height: float = 64.0  # pixels; a smaller crop says less
    enough_weight: float = 3.0  # of shots; a track with more counts for no more
    fewest_rivals: int = 8  # a near-empty store does not make a weak likeness a match
    rival_odds: float = -4.0  # two candidates whose own odds are lower cannot both be right

    # Verdicts
    match: float = 0.7  # probability; under one search in twenty for an absent person then gives a match
    possible: float = 0.1

    # The site's pool
    surest_lead: float = 3.0  # for two tracks that are each other's nearest to be taken as one person
    fewest_links: int = 60
    most_shot_pairs: int = 20_000
    shrinkages: tuple[float, ...] = 1.5, 4.0  # of a covariance, in mean variances; held-out people choose
    folds: int = 3
    tracks_held_out: int = 400  # in each fold


SCORING = ScoringTuning()
