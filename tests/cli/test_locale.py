import json
import subprocess
import sys

from tests.support.server import clean_environment
from tests.support.steps import ok, submit

ASCII = {"LC_ALL": "C", "PYTHONUTF8": "0", "PYTHONCOERCECLOCALE": "0"}
POLICY = """
rules: [{name: remboursé, tools: [refund], effect: allow}]
tests: [{tool: refund, arguments: {}, effect: deny}]
"""


def in_ascii(*arguments, **variables):
    environment = clean_environment(**ASCII, **variables)
    return subprocess.run([sys.executable, "-m", "app", *arguments], env=environment, capture_output=True)


def test_an_ascii_terminal_gets_accents_spelt_out_and_json_stays_json(sqlite_server, tmp_path):
    (tmp_path / "policy.yaml").write_text(POLICY, "utf-8")
    tested = in_ascii("policy", "test", tmp_path / "policy.yaml")
    assert b"Traceback" not in tested.stderr
    assert rb"rembours\u00e9" in tested.stdout

    call = ok(submit(sqlite_server.principal("agent"), arguments={"for": "Zoé 😀"}))
    variables = {"SAYSO_URL": sqlite_server.url, "SAYSO_KEY": sqlite_server.admin.key}
    shown = in_ascii("calls", "show", call["id"], "--json", **variables)
    assert json.loads(shown.stdout)["arguments"] == {"for": "Zoé 😀"}
