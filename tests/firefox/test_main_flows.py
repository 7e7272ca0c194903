import shutil

import pytest

from tests.console.team import Team
from tests.firefox.marionette import running
from tests.support.server import Server


@pytest.fixture
def own_server(tmp_path_factory):
    """A shared one has other tests' calls, which any approver would find in their inbox."""
    with Server(tmp_path_factory.mktemp("firefox")) as server:
        yield server


@pytest.mark.slow
def test_signing_in_approving_editing_and_reviewing_with_reload_and_back(own_server, tmp_path):
    if not (binary := shutil.which("firefox-esr") or shutil.which("firefox")):
        pytest.skip("The console's Firefox test was left out: no firefox (apt-get install firefox-esr)")
    team, url = Team(own_server), own_server.url
    approved, edited, *_ = ids = [team.submit() for _ in range(4)]
    with running(binary, tmp_path) as firefox:
        firefox.do("Navigate", url=f"{url}/calls/{approved}")
        firefox.fill("key", team.ana.key)
        firefox.press("Sign in")
        firefox.press("Approve")
        firefox.shows("Approved, and not yet run")

        firefox.do("Navigate", url=f"{url}/calls/{edited}")
        firefox.fill("reason", "Half")
        firefox.press("Edit")
        firefox.fill("arguments", '{"amount": 9000}')
        firefox.press("Approve with these changes")
        firefox.find('//*[@role="alert"][contains(., "Over the cap.")]')
        firefox.do("Refresh")
        assert (firefox.value("arguments"), firefox.value("reason")) == ('{"amount": 9000}', "Half")
        firefox.fill("arguments", '{"amount": 50}')
        firefox.press("Approve with these changes")
        firefox.shows("Approved, and not yet run")

        firefox.do("Navigate", url=url)
        firefox.do("ElementClick", id=firefox.find('//*[@id="pick-all"]'))
        firefox.press("Review 2 selected")
        firefox.press("Approve selected")
        firefox.shows("You approved 2 of 2")
        firefox.do("Refresh")
        firefox.shows("You approved 2 of 2")
        firefox.do("Navigate", url=f"{url}/log")
        firefox.do("Back")
        firefox.shows("You approved 2 of 2")
    assert [(call["status"], len(call["votes"])) for call in map(team.call, ids)] == [("approved", 1)] * 4
    assert (team.call(edited)["arguments"], team.call(edited)["reason"]) == ({"amount": 50}, "Half")
