import pytest

from app.config import Settings
from tests.audit.logs import Logs


@pytest.fixture
async def logs(new_database, tmp_path):
    opened = Logs(Settings(data_dir=tmp_path, database_url=new_database()))
    yield opened
    await opened.close()
