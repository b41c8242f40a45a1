"""What differs between the versions of Python that camreid runs on."""

import sys
import warnings
from types import SimpleNamespace

import numpy as np
import pytest

from camreid.errors import CamreidError
from camreid.models.conversion import without_library_warnings
from camreid.scoring.learners import LEARNERS


@pytest.mark.parametrize(("version", "advice"), [((3, 14, 2), "Install it with: "), ((3, 15, 0), "needs Python 3.14")])
def test_what_cannot_be_imported_says_how_to_get_it(cli, monkeypatch, version, advice):
    for module in ("ray", "metric_learn"):
        monkeypatch.setitem(sys.modules, module, None)
    monkeypatch.setattr("camreid.extras.sys", SimpleNamespace(**vars(sys) | {"version_info": version}))
    assert advice in cli("ingest video v.mp4 --ray 127.0.0.1:1", status=1).err
    for name in ("itml", "lmnn"):
        with pytest.raises(CamreidError) as refusal:
            LEARNERS[name](np.eye(4), np.array([[0, 1]]), np.array([[0, 2]]))
        assert str(refusal.value).startswith(name) and advice in str(refusal.value)


def test_a_deprecated_call_in_camreid_fails_the_tests():
    with without_library_warnings():
        warnings.warn_explicit("old", DeprecationWarning, "module.py", 1, "torch.export")
        with pytest.raises(DeprecationWarning):
            warnings.warn_explicit("old", DeprecationWarning, "module.py", 1, "camreid.models.export")
