"""The sound's targets, on the built VST3. Speed is left to `cargo xtask bench`."""

import os
from pathlib import Path

import pytest
from sound_check import CHECKS


@pytest.mark.parametrize("name", [name for name in CHECKS if name != "speed"])
def test_the_target_holds(name: str, tmp_path: Path, monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setenv("CHORDCENTRATION_HOME", str(tmp_path))
    bundle = Path(os.environ["CHORDCENTRATION_BUNDLES"], "Chordcentration.vst3")
    held, figure = CHECKS[name](str(bundle))
    assert held, figure
