"""Everything about appearance that a site, or a data set, teaches without labels."""

from camreid.appearance.embedder import crop_fingerprint, has_views
from camreid.scoring.impostor_fitting import fit_appearance
from camreid.scoring.odds import AppearanceModel
from camreid.scoring.pool import Pool, shipped_pool
from camreid.scoring.prior import shipped_prior
from camreid.scoring.shot_sets import ShotSets
from camreid.scoring.site_pool import Said, learn_site_pool


def learn_appearance(shots: ShotSets, said: Said, fingerprint: str, pool: Pool | bool) -> AppearanceModel:
    """With True for `pool`, the shipped one is used until one learned from these shots does better."""
    prior = shipped_prior(fingerprint)
    start = shipped_pool(fingerprint) if pool is True else pool or None
    model = fit_appearance(shots, said.strangers, start, prior)
    # A pool weighs only the crop's part of a vector. With views, it takes a pool to say where that ends.
    if pool is not True or (has_views(fingerprint) and not start):
        return model
    crop_size = len(start.centre) if start else shots.vectors.shape[1]
    learned = learn_site_pool(shots, model, said, crop_fingerprint(fingerprint), crop_size)
    return fit_appearance(shots, said.strangers, learned, prior) if learned else model
