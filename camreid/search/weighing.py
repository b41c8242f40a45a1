"""How likely each of some stored people is to be the person sought, and why."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace

import numpy as np
import sqlalchemy as sa

from camreid.identity.constraints import strangers_among
from camreid.identity.learning import SiteModel, in_order
from camreid.identity.reasons import on_appearance, on_timing
from camreid.identity.timing import Passages
from camreid.scoring.odds import logit, prior_among, probabilities, rivalry, score_of
from camreid.scoring.scorer import Term
from camreid.scoring.shot_sets import ShotSets, evenly
from camreid.scoring.stored import shot_sets
from camreid.search.query import Query
from camreid.store import people
from camreid.store.tracks import Track
from camreid.types import Floats

_MOST_TRACKS = 60  # of one person; an even sample of this many describes them as well as all do
_MOST_RIVALS, _TRACKS_PER_RIVAL = 30, 8
_NEGLIGIBLE = -6.0  # log odds


@dataclass
class Weighed:
    person: int
    tracks: list[Track]  # that the lead comes from
    lead: float
    log_odds: float
    reasons: list[str] = field(default_factory=list)
    probability: float = 0


class Weigher:
    def __init__(self, db: sa.Connection, model: SiteModel, query: Query, people_searched: int) -> None:
        self._db, self._model, self._query, self._prior = db, model, query, prior_among(people_searched)
        self.shots = ShotSets.of([query.sets[at] for at in evenly(len(query.sets), _MOST_TRACKS)])

    @property
    def as_one_set(self) -> ShotSets:
        return replace(self.shots, sets=0 * self.shots.sets)

    def weigh(self, owned: Mapping[int, list[Track]]) -> list[Weighed]:
        """A person is weighed as a whole. One whom a user merged may have changed clothes, so also track by track."""
        looks = [
            (person, look)
            for person, members in owned.items()
            for look in (members, *([track] for track in members if track.pinned_group))
        ]
        leads, clarities = self.leads([look for _, look in looks])
        odds = self._model.appearance.log_odds(leads, np.minimum(clarities, self.shots.clarity.max()))
        best = {looks[row][0]: row for row in np.lexsort((leads, odds))}
        weighed = [
            self._with_prior(person, looks[row][1], float(leads[row]), float(odds[row])) for person, row in best.items()
        ]
        if self._query.tracks:
            self._apply_certainties(weighed, owned)
        self._share_out(sorted(weighed, key=lambda each: -each.log_odds), owned)
        return weighed

    def leads(self, groups: Sequence[Sequence[Track]]) -> tuple[Floats, Floats]:
        """Each group's lead against the query, and its clarity."""
        shots, shares = self._sampled(groups, _MOST_TRACKS)
        leads = np.average(self._model.appearance.leads(self.shots, shots), axis=0, weights=self.shots.say)
        return shares @ leads, ((shares > 0) * shots.clarity).max(axis=1)

    def explain(self, weighed: Weighed) -> list[Term]:
        """The terms are shifted alike, so that they add up to the score."""
        shots, _ = self._sampled([weighed.tracks], _MOST_TRACKS)
        terms = self._model.appearance.scorer.explain(self.as_one_set, replace(shots, sets=0 * shots.sets))
        shift = score_of(weighed.lead) - sum(term.share * term.score for term in terms)
        return [replace(term, score=round(term.score + shift, 4)) for term in terms]

    def _sampled(self, groups: Sequence[Sequence[Track]], most: int) -> tuple[ShotSets, Floats]:
        """Some tracks of each group, and each track's share in each group."""
        chosen = [[group[at] for at in evenly(len(group), most)] for group in groups]
        column_of = {track: column for column, track in enumerate(dict.fromkeys(t for each in chosen for t in each))}
        shots = shot_sets(self._db, list(column_of))
        shares, say = np.zeros((len(groups), len(shots)), np.float32), shots.say
        for row, group in enumerate(chosen):
            columns = [column_of[track] for track in group]
            shares[row, columns] = say[columns] / say[columns].sum()
        return shots, shares

    def _with_prior(self, person: int, look: list[Track], lead: float, appearance: float) -> Weighed:
        """A stored query was seen at a known time and place, and timing then takes the place of even chances."""
        greys = all(track.is_grey for track in look) + bool(np.all(self.shots.greys))
        weighed = Weighed(person, look, lead, appearance + self._prior, [on_appearance(appearance, greys)])
        if self._query.tracks and appearance > _NEGLIGIBLE / 2:
            timing, sides = self._model.timing, (self._query.tracks, look)
            own, theirs = ([side[at] for at in evenly(len(side), _MOST_TRACKS)] for side in sides)
            priors = timing.log_odds(Passages.of(own)[:, None], Passages.of(theirs))
            prior = float(np.log(np.exp(priors).mean()))
            one, other = np.unravel_index(priors.argmax(), priors.shape)
            weighed.log_odds = appearance + prior
            weighed.reasons += on_timing(prior - float(logit(timing.same_rate)), *in_order([own[one], theirs[other]]))
        return weighed

    def _apply_certainties(self, weighed: list[Weighed], owned: Mapping[int, list[Track]]) -> None:
        asked = {track.id: track for track in self._query.tracks}
        everyone = {track.id: track for members in owned.values() for track in members} | asked
        separated = {other for others in people.separated_from(self._db, asked).values() for other in others}
        reasons = {}
        for pair in strangers_among(self._db, list(everyone.values())):
            for own, other in (pair, pair[::-1]):
                if own.id in asked and other.id in separated:
                    reasons[other.person] = "A user said that this is not the same person."
                elif own.id in asked:
                    when = "at the same moment as" if own.camera_id == other.camera_id else "too far from"
                    reasons.setdefault(other.person, f"They were seen in {other.camera} {when} track {own.visit}.")
        for each in weighed:
            if each.person in self._query.people:
                each.log_odds, each.reasons = np.inf, ["The query is one of this person's own tracks."]
            elif each.person in reasons:
                each.log_odds, each.reasons = -np.inf, [reasons[each.person], *each.reasons[:1]]

    def _share_out(self, ranked: list[Weighed], owned: Mapping[int, list[Track]]) -> None:
        """Of two people who cannot be one, only one can be meant. One person who is listed twice can match twice."""
        odds = np.array([each.log_odds for each in ranked])
        count = int(np.clip((odds > _NEGLIGIBLE).sum(), 1, _MOST_RIVALS))
        rivalries = np.ones((len(ranked),) * 2)
        if count > 1:
            rivalries[:count, :count] = self._rivalries([owned[each.person] for each in ranked[:count]])
        shared = probabilities(odds, rivalries)
        for row, each in enumerate(ranked):
            each.probability = 1.0 if each.log_odds == np.inf else float(shared[row])
            rival = int(
                np.argmax(
                    np.where(np.arange(len(odds)) == row, -np.inf, np.minimum(odds, 99) + np.log(rivalries[row] + 1e-9))
                )
            )
            if each.probability < probabilities(odds[[row]], np.zeros((1, 1)))[0] - 0.1:
                each.reasons.append(f"Person {ranked[rival].person}, who seems to be someone else, also fits.")

    def _rivalries(self, groups: list[list[Track]]) -> Floats:
        shots, shares = self._sampled(groups, _TRACKS_PER_RIVAL)
        appearance = self._model.appearance
        odds = appearance.log_odds(shares @ appearance.leads(shots, shots) @ shares.T) + self._prior
        row_of = {track.id: row for row, group in enumerate(groups) for track in group}
        for first, second in strangers_among(self._db, [track for group in groups for track in group]):
            odds[row_of[first.id], row_of[second.id]] = odds[row_of[second.id], row_of[first.id]] = -np.inf
        return rivalry(odds)
