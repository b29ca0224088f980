"""A fixture for tests that read pages, and need not wait for their figures."""

import pytest
from matplotlib.figure import Figure


@pytest.fixture(autouse=True)
def no_drawing(monkeypatch):
    monkeypatch.setattr(Figure, "savefig", lambda figure, path, **options: path.touch())
