import pytest

from tests.leaks.exits import open_deployment


@pytest.fixture(scope="package")
def deployment(new_database, tmp_path_factory):
    with open_deployment(tmp_path_factory.mktemp("leaks"), new_database()) as opened:
        yield opened
