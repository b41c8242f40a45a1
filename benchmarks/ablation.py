"""The 3D-VAN paper's ablation, as short runs from one start. Usage: FOLDER, after `train van --recipe start` there."""

import sys
from pathlib import Path

import camreid
from benchmarks.data import unpacked
from camreid.training.recipes import VARIANTS

_STEPS = 150

shared = Path(sys.argv[1]).resolve()
sources, test = [f"market1501={unpacked('market1501')}"], f"viper={unpacked('viper')}"
for row in [*VARIANTS, "plain-texformer"]:
    output = shared / "ablation" / row
    if not output.exists():
        (output / "runs").mkdir(parents=True)
        for name in ("material", "start"):
            (output / "runs" / name).symlink_to(shared / "runs" / name)
    if row not in VARIANTS:
        print(row, camreid.train_texture(sources, output, robust=False))
    trained = camreid.train_van(sources, output, variant=row if row in VARIANTS else "full", tests=[test], steps=_STEPS)
    print(f"{row}: VIPeR {trained.tests[test]}; held-out mAP {trained.held_out_map}; share {trained.share}", flush=True)
