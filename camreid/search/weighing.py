"""How likely each of some stored people is to be the person sought, and why."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np
import sqlalchemy as sa

from camreid.identity.constraints import strangers_among
from camreid.identity.learning import SiteModel, in_order
from camreid.identity.reasons import on_appearance, on_timing
from camreid.identity.timing import Passages
from camreid.scoring.odds import logit, prior_among, rivalry, score_of
from camreid.scoring.scorer import Term
from camreid.scoring.shot_sets import ShotSets, evenly
from camreid.scoring.stored import capture_of
from camreid.search.query import Query
from camreid.search.weighed import Look, Weighed
from camreid.store import people, tracks
from camreid.store.tracks import Track
from camreid.types import Floats, Shot

_MOST_TRACKS = 60  # of one person; an even sample of this many describes them as well as all do
_MOST_REJECTED = 200
_MOST_RIVALS, _TRACKS_PER_RIVAL = 30, 8
_NEGLIGIBLE = -6.0  # log odds
_NOTICEABLE = 0.7  # log odds
# Beside a picture, a description mostly repeats what the picture shows, and the witness may be wrong.
_SAY_OF_A_DESCRIPTION, _MOST_FROM_A_DESCRIPTION = 0.5, 2.5

TOLD_APART = "A user said that this is not the same person."


class Weigher:
    def __init__(self, db: sa.Connection, model: SiteModel, query: Query, people_searched: int) -> None:
        self._db, self._model, self._query, self._prior = db, model, query, prior_among(people_searched)
        self._loaded: dict[int, list[Shot]] = {}
        self._assessed: dict[tuple[int, ...], Weighed] = {}  # a person with one sighting is weighed once
        self._described = None
        if query.sets:
            self.shots = ShotSets.of([query.sets[at] for at in evenly(len(query.sets), _MOST_TRACKS)])
        if query.description:
            from camreid.search.described import Described

            self._described = Described(db, model, query.description)

    @property
    def as_one_set(self) -> ShotSets:
        return replace(self.shots, sets=0 * self.shots.sets)

    @cached_property
    def probe(self) -> Floats:
        """(1, dimensions): its product with a signature ranks tracks roughly."""
        if self._described and not self._query.sets:
            return self._described.probe
        return self._model.appearance.scorer.probe(self.as_one_set)

    def weigh(self, owned: Mapping[int, list[Track]]) -> list[Weighed]:
        """A person is weighed as a whole. One whom a user merged may have changed clothes, so also track by track."""
        looks = [look for members in owned.values() for look in (members, *([t] for t in members if t.pinned_group))]
        in_order_of_fit = sorted(self.assess(looks), key=lambda each: (each.appearance + each.described, each.lead))
        weighed = list({each.person: each for each in in_order_of_fit}.values())
        if self._query.tracks:
            self._apply_certainties(weighed, owned)
        if self._query.sets and weighed:
            self._share_out(sorted(weighed, key=lambda each: -each.log_odds), owned)
        return weighed

    def assess(self, looks: Sequence[Look]) -> list[Weighed]:
        """Each on its own evidence."""
        keys = [tuple(track.id for track in look) for look in looks]
        if new := {key: look for key, look in zip(keys, looks, strict=True) if key not in self._assessed}:
            self._assessed |= zip(new, self._assess(list(new.values())), strict=True)
        return [replace(each, reasons=list(each.reasons)) for each in map(self._assessed.__getitem__, keys)]

    def _assess(self, looks: Sequence[Look]) -> list[Weighed]:
        if self._query.sets:
            weighed = self._by_appearance(looks)
        else:
            weighed = [Weighed(look[0].person or 0, look, 0, 0, self._prior) for look in looks]
        for each, fit in zip(weighed, self._described.fits(looks) if self._described else (), strict=False):
            if self._query.sets:
                bound = _MOST_FROM_A_DESCRIPTION
                each.described = float(np.clip(_SAY_OF_A_DESCRIPTION * fit.log_ratio, -bound, bound))
            else:
                each.lead = each.described = fit.log_ratio
                each.is_described_well = fit.log_ratio > 0 and not fit.is_contradicted
            each.reasons += fit.reasons
        plausible = [each for each in weighed if each.appearance > _NEGLIGIBLE / 2]
        if plausible and self._query.tracks:
            self._weigh_timing(plausible)
        if plausible and self._query.judgements.rejected:
            self._weigh_rejections(plausible)
        return weighed

    def ruled_out(self, found: Iterable[Track]) -> dict[Track, str]:
        """Those that cannot show the person of the query's own tracks, and why."""
        asked = {track.id: track for track in self._query.tracks}
        everyone = {track.id: track for track in found} | asked
        separated = {other for others in people.separated_from(self._db, asked).values() for other in others}
        reasons = {}
        for pair in strangers_among(self._db, list(everyone.values())) if asked else ():
            for own, other in (pair, pair[::-1]):
                if own.id in asked and other.id in separated:
                    reasons[other] = TOLD_APART
                elif own.id in asked:
                    when = "at the same moment as" if own.camera_id == other.camera_id else "too far from"
                    reasons.setdefault(other, f"They were seen in {other.camera} {when} track {own.visit}.")
        return reasons

    def leads(self, groups: Sequence[Look]) -> Floats:
        """Each group's lead against the query."""
        return np.array([each.lead for each in self.assess(groups)])

    def explain(self, weighed: Weighed) -> list[Term]:
        """The terms are shifted alike, so that they add up to the score."""
        if not self._query.sets:
            return []
        shots, _ = self._sampled([weighed.tracks], _MOST_TRACKS)
        terms = self._model.appearance.scorer.explain(self.as_one_set, replace(shots, sets=0 * shots.sets))
        shift = score_of(weighed.lead) - sum(term.share * term.score for term in terms)
        return [replace(term, score=round(term.score + shift, 4)) for term in terms]

    def _compare(self, groups: Sequence[Look]) -> tuple[Floats, Floats]:
        """Leads and clarities."""
        shots, shares = self._sampled(groups, _MOST_TRACKS)
        leads = np.average(self._model.appearance.leads(self.shots, shots), axis=0, weights=self.shots.say)
        return shares @ leads, ((shares > 0) * shots.clarity).max(axis=1)

    def _sampled(self, groups: Sequence[Look], most: int) -> tuple[ShotSets, Floats]:
        """Some tracks of each group, and each track's share in each group."""
        chosen = [_sample(group, most) for group in groups]
        column_of = {track: column for column, track in enumerate(dict.fromkeys(t for each in chosen for t in each))}
        self._loaded |= tracks.shots_of(self._db, {t.id for t in column_of} - self._loaded.keys(), with_jpegs=False)
        shots = ShotSets.of([(self._loaded[track.id], capture_of(track)) for track in column_of])
        shares, say = np.zeros((len(groups), len(shots)), np.float32), shots.say
        for row, group in enumerate(chosen):
            columns = [column_of[track] for track in group]
            shares[row, columns] = say[columns] / say[columns].sum()
        return shots, shares

    def _by_appearance(self, looks: Sequence[Look]) -> list[Weighed]:
        leads, clarities = self._compare(looks)
        odds = self._model.appearance.log_odds(leads, np.minimum(clarities, self.shots.clarity.max()))
        is_grey, weighed = bool(np.all(self.shots.greys)), []
        for look, lead, appearance in zip(looks, leads.tolist(), odds.tolist(), strict=True):
            reason = on_appearance(appearance, is_grey + all(track.is_grey for track in look))
            weighed.append(Weighed(look[0].person or 0, look, lead, appearance, self._prior, reasons=[reason]))
        return weighed

    def _weigh_timing(self, weighed: Sequence[Weighed]) -> None:
        """A stored query was seen at a known time and place, and timing then takes the place of even chances."""
        own, *samples = (_sample(side) for side in (self._query.tracks, *(each.tracks for each in weighed)))
        timing, theirs = self._model.timing, [track for sample in samples for track in sample]
        table = timing.log_odds(Passages.of(own)[:, None], Passages.of(theirs))
        blocks = np.hsplit(table, np.cumsum([len(sample) for sample in samples])[:-1])
        for each, sample, priors in zip(weighed, samples, blocks, strict=True):
            each.prior = float(np.log(np.exp(priors).mean()))
            one, other = divmod(int(priors.argmax()), len(sample))
            each.reasons += on_timing(each.prior - float(logit(timing.same_rate)), *in_order([own[one], sample[other]]))

    def _weigh_rejections(self, weighed: Sequence[Weighed]) -> None:
        """A rejected sighting shows someone else, who is one more rival for each sighting that looks like them."""
        rejected = _sample(self._query.judgements.rejected, _MOST_REJECTED)
        others, appearance = self._sampled([[track] for track in rejected], 1)[0], self._model.appearance
        shots, shares = self._sampled([each.tracks for each in weighed], _MOST_TRACKS)
        clarities = np.minimum.outer(others.clarity, ((shares > 0) * shots.clarity).max(axis=1))
        odds = appearance.log_odds(appearance.leads(others, shots) @ shares.T, clarities) + self._prior
        for each, doubt, nearest in zip(weighed, np.logaddexp(0, odds.max(axis=0)), odds.argmax(axis=0), strict=True):
            each.doubt = float(doubt)
            if doubt > _NOTICEABLE:
                each.reasons.append(f"They also look like track {rejected[nearest].visit}, which was rejected.")
                if each.is_described_well:
                    each.is_described_well = False

    def _apply_certainties(self, weighed: list[Weighed], owned: Mapping[int, list[Track]]) -> None:
        ruled_out = self.ruled_out(track for members in owned.values() for track in members)
        reasons = {track.person: reason for track, reason in ruled_out.items()}
        confirmed = {track.person: track.visit for track in self._query.judgements.confirmed}
        for each in weighed:
            if each.person in confirmed:
                each.certainty, each.reasons = np.inf, [f"Their track {confirmed[each.person]} was confirmed."]
            elif each.person in self._query.people:
                each.certainty, each.reasons = np.inf, ["The query is one of this person's own tracks."]
            elif each.person in reasons:
                each.certainty, each.reasons = -np.inf, [reasons[each.person], *each.reasons[:1]]

    def _share_out(self, ranked: list[Weighed], owned: Mapping[int, list[Track]]) -> None:
        """Of two people who cannot be one, only one can be meant. One person who is listed twice can match twice."""
        odds = np.array([each.certainty or each.log_odds - each.described for each in ranked])
        count = int(np.clip((odds > _NEGLIGIBLE).sum(), 1, _MOST_RIVALS))
        rivalries = np.ones((len(ranked),) * 2)
        if count > 1:
            rivalries[:count, :count] = self._rivalries([owned[each.person] for each in ranked[:count]])
        np.fill_diagonal(rivalries, 0)
        claims = rivalries * np.exp(np.minimum(odds, 60))
        for each, own_rivals in zip(ranked, claims, strict=True):
            alone, each.rivalry = each.probability, 1 + float(own_rivals.sum())
            if each.probability < alone - 0.1:
                rival = ranked[int(own_rivals.argmax())].person
                each.reasons.append(f"Person {rival}, who seems to be someone else, also fits.")

    def _rivalries(self, groups: list[list[Track]]) -> Floats:
        shots, shares = self._sampled(groups, _TRACKS_PER_RIVAL)
        appearance = self._model.appearance
        odds = appearance.log_odds(shares @ appearance.leads(shots, shots) @ shares.T) + self._prior
        row_of = {track.id: row for row, group in enumerate(groups) for track in group}
        for first, second in strangers_among(self._db, [track for group in groups for track in group]):
            odds[row_of[first.id], row_of[second.id]] = odds[row_of[second.id], row_of[first.id]] = -np.inf
        return rivalry(odds)


def _sample(found: Look, most: int = _MOST_TRACKS) -> Look:
    return found if len(found) <= most else [found[at] for at in evenly(len(found), most)]
