"""The real helm and promtool, and a stand-in for the kubelet that runs a rendered container as a process."""

import os
import re
import signal
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import httpx
import pytest
import yaml

from tests.docs.pages import ROOT, blocks
from tests.support.forked import Forked
from tests.support.server import clean_environment
from tests.support.waiting import eventually, free_port

CHART = ROOT / "deploy/helm/sayso"
PAGE = "docs/how-to/operations/deploy-on-kubernetes.md"
PROGRAMS = {"helm": ROOT / ".venv/helm/bin/helm", "promtool": ROOT / ".venv/prometheus/usr/bin/promtool"}


def tool(name, *arguments, given=""):
    if not PROGRAMS[name].exists():
        pytest.skip(f"{name} was left out (make deploy-tools)")
    return subprocess.run([PROGRAMS[name], *arguments], input=given, capture_output=True, text=True)


def output(done):
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def helm(*arguments, **values):
    """With the values that the how-to page shows, and then those given."""
    documented = yaml.safe_load("".join(blocks("yaml", PAGE)))
    return tool("helm", *arguments, CHART, "--values", "-", given=yaml.safe_dump(documented | values))


def render(**values):
    """The objects of a release named sayso, by their kind and name."""
    rendered = output(helm("template", "--namespace", "shop", "sayso", **values))
    return {f"{one['kind']}/{one['metadata']['name']}": one for one in yaml.safe_load_all(rendered) if one}


class Pod:
    """Unlike the manifest, it listens on loopback, on a free port, and mounts nothing."""

    def __init__(self, spec, secrets, folder):
        [self.container] = spec["containers"]
        self._log = folder.with_suffix(".log")
        given = {}
        for variable in self.container["env"]:
            if entry := variable.get("valueFrom", {}).get("secretKeyRef"):
                given[variable["name"]] = secrets[entry["name"]][entry["key"]]
            else:
                given[variable["name"]] = variable["value"].replace("$$", "$")
        assert given["SAYSO_HOST"] == "0.0.0.0"
        assert {"name": "data", "mountPath": given["SAYSO_DATA_DIR"]} in self.container["volumeMounts"]
        port = free_port()
        self._ports = {given["SAYSO_PORT"]: port}
        local = {"SAYSO_HOST": "127.0.0.1", "SAYSO_PORT": str(port), "SAYSO_DATA_DIR": str(folder)}
        path = f"{Path(sys.executable).parent}:{os.environ['PATH']}"
        self.environment = clean_environment(**given | local, PATH=path)

    @contextmanager
    def running(self, *, forked=False):
        """`forked` skips the container's command and the imports, to save time."""
        with self._log.open("w") as log:
            if forked:
                self.process = Forked(["serve"], self.environment, self._log, self._log)
            else:
                command = self.container["command"]
                self.process = subprocess.Popen(command, env=self.environment, stdout=log, stderr=log)
        try:
            yield self
        finally:
            if self.process.poll() is None:
                os.kill(self.process.pid, signal.SIGKILL)
                self.process.wait()

    @property
    def log(self):
        return self._log.read_text()

    def url(self, port_name):
        [port] = [one["containerPort"] for one in self.container["ports"] if one["name"] == port_name]
        return f"http://127.0.0.1:{self._ports[str(port)]}"

    def passes(self, probe):
        assert self.process.poll() is None, self.log
        request = self.container[f"{probe}Probe"]["httpGet"]
        try:
            return httpx.get(self.url(request["port"]) + request["path"], verify=False).is_success
        except httpx.TransportError:
            return False

    def wait_for(self, *probes):
        for probe in probes:
            eventually(lambda probe=probe: self.passes(probe), timeout=120)


def documented_secrets():
    """The names and entries of the Secrets that the how-to page makes."""
    commands = "".join(blocks("sh", PAGE)).replace("\\\n", "")
    made = re.findall(r"create secret generic (\S+)(.*)", commands)
    return {name: re.findall(r"--from-literal=(\w+)=", rest) for name, rest in made}
