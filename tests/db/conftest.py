import pytest

from app.config import Settings
from app.db import open_database


@pytest.fixture
def empty_database(new_database, tmp_path):
    """Opens a new database again each time it is called."""
    settings = Settings(data_dir=tmp_path, database_url=new_database())
    return lambda: open_database(settings)
