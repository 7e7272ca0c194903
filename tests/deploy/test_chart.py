"""The Helm chart and the alert rules, checked by their own tools and against a real server."""

import json
import re
import tomllib
from secrets import token_hex

import pytest
import yaml
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from prometheus_client.parser import text_string_to_metric_families

from tests.deploy.chart import CHART, Pod, documented_secrets, helm, output, render, tool
from tests.docs.pages import ROOT
from tests.support.commands import sayso_in
from tests.support.server import Caller
from tests.support.steps import ok, post
from tests.support.waiting import eventually
from tests.support.witness import witness_key

RULES = (CHART / "alerts.yaml").read_text()


@pytest.fixture(scope="module")
def release():
    return render(settings={"SAYSO_MAX_BUFFERED_BYTES": 2**27, "SAYSO_SYNCHRONOUS_REPLICATION": False})


@pytest.fixture
def secrets():
    return {name: {key: token_hex(32) for key in keys} for name, keys in documented_secrets().items()}


def servers(release):
    return release["StatefulSet/sayso"]["spec"]["template"]


def test_helm_finds_no_fault():
    output(tool("helm", "lint", "--strict", CHART))
    output(helm("lint", "--strict"))


def test_the_chart_runs_this_version_unless_told_otherwise(release):
    version = tomllib.loads((ROOT / "pyproject.toml").read_text())["project"]["version"]
    assert servers(release)["spec"]["containers"][0]["image"] == f"registry.example.com/sayso:{version}"


def test_promtool_accepts_the_rules_and_each_has_a_test():
    output(tool("promtool", "check", "rules", "--lint-fatal", CHART / "alerts.yaml"))
    output(tool("promtool", "test", "rules", CHART / "alerts.test.yaml"))
    tested = re.findall(r'alertname="(\w+)"', (CHART / "alerts.test.yaml").read_text())
    assert set(re.findall(r"alert: (\w+)", RULES)) == set(tested)


def test_the_charts_rules_are_the_files_narrowed_to_the_release(release, tmp_path):
    rules = release["PrometheusRule/sayso"]["spec"]
    assert rules == yaml.safe_load(RULES.replace('job="sayso"', 'job="sayso-pods", namespace="shop"'))
    (tmp_path / "rules.yaml").write_text(yaml.safe_dump(rules))
    output(tool("promtool", "check", "rules", tmp_path / "rules.yaml"))


@pytest.mark.parametrize(
    ("values", "cause"),
    [
        ({"image": {}}, "repository"),
        ({"publicUrl": ""}, "publicUrl"),
        ({"publicUrl": "sayso.example.com"}, "publicUrl"),
        ({"publicUrl": "https://example.com/sayso"}, "must have no path"),
        ({"replica": 3}, "replica"),
        ({"settings": {"SAYSO_PORT": 80}}, "SAYSO_PORT: the chart sets this"),
        ({"settings": {"SAYSO_LOG_KEY": "a"}}, "SAYSO_LOG_KEY: the chart sets this"),
    ],
)
def test_a_bad_value_is_refused_by_name(values, cause):
    refused = helm("template", **values)
    assert refused.returncode
    assert cause in refused.stderr


def test_each_object_finds_the_one_that_it_names(release):
    def chosen(selector, objects):
        return [
            name for name, one in objects.items() if selector.items() <= one["metadata"]["labels"].items()
        ]

    idle = render(maintenance=True)
    assert idle["StatefulSet/sayso"]["spec"]["replicas"] == 0
    pods = {"server": servers(release), "idle": idle["Pod/sayso-maintenance"]}
    services = {name: one for name, one in release.items() if one["kind"] == "Service"}
    selectors = [one["spec"]["selector"] for one in services.values()]
    for kind in ("StatefulSet", "PodDisruptionBudget"):
        selectors.append(release[f"{kind}/sayso"]["spec"]["selector"]["matchLabels"])
    assert [chosen(selector, pods) for selector in selectors] == [["server"]] * 4
    [scraped] = chosen(release["ServiceMonitor/sayso"]["spec"]["selector"]["matchLabels"], services)
    assert scraped == "Service/sayso-pods"
    assert services[scraped]["spec"]["publishNotReadyAddresses"]
    [rule] = release["Ingress/sayso"]["spec"]["rules"]
    backend = rule["http"]["paths"][0]["backend"]["service"]
    assert (rule["host"], backend["name"]) == ("sayso.example.com", "sayso")

    for rendered in (release, idle, render(persistence={"enabled": False})):
        stateful = rendered["StatefulSet/sayso"]["spec"]
        claims = [claim["metadata"] for claim in stateful.get("volumeClaimTemplates", [])]
        assert sorted(one["name"] for one in servers(rendered)["spec"]["volumes"] + claims) == ["data", "tmp"]
    assert sorted(one["name"] for one in pods["idle"]["spec"]["volumes"]) == ["data", "tmp"]


def test_an_empty_secret_stops_the_start(release, secrets, tmp_path):
    secrets["sayso-database"]["url"] = ""
    with Pod(servers(release)["spec"], secrets, tmp_path / "data").running() as pod:
        assert pod.process.wait(30)
    assert "SAYSO_DATABASE_URL: is empty" in pod.log


def test_a_pod_serves_halts_after_a_restore_and_is_mended_in_maintenance(
    release, secrets, direct_cluster, tmp_path
):
    secrets["sayso-database"]["url"] = direct_cluster.new_database()
    [endpoint] = release["ServiceMonitor/sayso"]["spec"]["endpoints"]
    credentials = endpoint["authorization"]["credentials"]
    assert credentials["key"] in secrets[credentials["name"]]
    pod = Pod(servers(release)["spec"], secrets, tmp_path / "data")
    # A witness has a metric only if there is one. This one is the pod itself, which answers it with 404.
    witness = witness_key("witness.example", Ed25519PrivateKey.generate())
    pod.environment["SAYSO_WITNESSES"] = f"{witness} {pod.url('http')}"

    def scrape(key):
        with Caller(pod.url(endpoint["port"]), "prometheus", key) as prometheus:
            text = prometheus.get(endpoint["path"]).raise_for_status().text
        samples = (one for family in text_string_to_metric_families(text) for one in family.samples)
        return {(one.name, one.labels.get("status", "")): one.value for one in samples}

    with pod.running(), Caller(pod.url("http"), "admin", secrets["sayso-keys"]["admin"]) as admin:
        pod.wait_for("startup", "liveness", "readiness")
        assert "Sayso is at https://sayso.example.com, on PostgreSQL" in pod.log
        key = ok(post(admin, "/v1/principals", name="prometheus", roles=["agent"]))["key"]
        named = set(re.findall(r'(sayso_\w+)\{job="sayso"(?:, status="(\w+)")?\}', RULES))
        assert {name for name, _ in named} == set(re.findall(r"sayso_\w+", RULES))
        assert named <= scrape(key).keys()
        assert scrape(key)["sayso_halted", ""] == 0
        pod.process.terminate()
        pod.process.wait(servers(release)["spec"]["terminationGracePeriodSeconds"])
    assert [path.name for path in (tmp_path / "data").iterdir()] == ["last-seen.json"]

    # As after a restore, the folder has seen more than the database holds.
    memory = tmp_path / "data/last-seen.json"
    memory.write_text(json.dumps(json.loads(memory.read_text()) | {"size": 1000, "root": "00" * 32}))
    with pod.running(forked=True):
        pod.wait_for("startup")
        eventually(lambda: scrape(key)["sayso_halted", ""] == 1)
        assert (pod.passes("liveness"), pod.passes("readiness")) == (True, False)
        assert "Halted" in pod.log

    idle = Pod(render(maintenance=True)["Pod/sayso-maintenance"]["spec"], secrets, tmp_path / "idle")
    (tmp_path / "idle").mkdir()
    output(sayso_in(idle.environment, "db", "after-restore"))
    with pod.running(forked=True):
        pod.wait_for("startup", "readiness")
