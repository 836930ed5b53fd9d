import pytest


@pytest.fixture(autouse=True, scope="session")
def _apart_from_the_user(tmp_path_factory):
    """No test reads or writes the user's own settings, and a bug shows its traceback."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PUNCHBOARD_CONFIG", str(tmp_path_factory.mktemp("settings")))
        patch.setenv("PUNCHBOARD_DEBUG", "1")
        yield
