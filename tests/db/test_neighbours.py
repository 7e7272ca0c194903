"""Hints between the processes that share an SQLite file."""

import asyncio
import shutil

from app.db.sqlite.neighbours import Neighbours


def test_a_hint_reaches_the_others_and_the_folder_can_still_be_copied(tmp_path):
    # Longer than a socket's path may be.
    folder = tmp_path / ("data" * 40)

    async def tell_and_hear():
        one, other = Neighbours(folder), Neighbours(folder)
        heard = {one: asyncio.Queue(), other: asyncio.Queue()}
        listening = [asyncio.create_task(each.listen(queue.put_nowait)) for each, queue in heard.items()]
        await asyncio.sleep(0)
        (folder / "killed").touch()
        one.tell(["call:1"])
        assert await asyncio.wait_for(heard[other].get(), 30) == "call:1"
        assert heard[one].empty()
        assert len([*shutil.copytree(folder, tmp_path / "copy").iterdir()]) == len(listening)

    asyncio.run(tell_and_hear())
    assert [*folder.iterdir()] == []
