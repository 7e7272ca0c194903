"""Installs both distributions in each way, and runs the refund example outside the checkout.

The installs from git see only what is committed.
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

import httpx

from tests.support.server import ADMIN_KEY, clean_environment
from tests.support.waiting import eventually, free_port

ROOT = Path(__file__).parents[2]
UV = Path(sys.executable).with_name("uv")


def run(*command, **options):
    return subprocess.run(
        command, check=True, stdout=subprocess.PIPE, text=True, timeout=600, **options
    ).stdout


def install(installer, environment, requirements):
    run(sys.executable, "-m", "venv", environment)
    python = environment / "bin/python"
    pip = (
        [UV, "pip", "install", "--python", python] if installer == "uv" else [python, "-m", "pip", "install"]
    )
    run(*pip, "--quiet", "--constraint", ROOT / "requirements/run.txt", *requirements)


def is_ready(url):
    try:
        return httpx.get(f"{url}/readyz", trust_env=False).is_success
    except httpx.TransportError:
        return False


def refund(folder):
    shutil.copytree(ROOT / "examples/refund", folder, dirs_exist_ok=True)
    port, sayso, agent = str(free_port()), "env/bin/sayso", ["env/bin/python", "agent.py"]
    url = f"http://127.0.0.1:{port}"

    def holding(key):
        variables = clean_environment(
            SAYSO_URL=url, SAYSO_KEY=key, SAYSO_ADMIN_KEY=ADMIN_KEY, DO_NOT_TRACK="1"
        )
        return {"cwd": folder, "env": variables | {"PYDANTIC_AI_NO_VERSION_CHECK": "1"}}

    serve = [sayso, "serve", "--port", port, "--policy", "policy.yaml"]
    with subprocess.Popen(serve, stdout=subprocess.DEVNULL, **holding("")) as server:
        try:
            eventually(lambda: is_ready(url), 120)
            admin = holding(ADMIN_KEY)
            key = run(sayso, "principals", "create", "refunds", "--role", "agent", **admin).strip()
            run(*agent, "start", **holding(key))
            call = run(sayso, "calls", "list", "--status", "pending", "--ids", **admin).strip()
            run(sayso, "calls", "approve", call, **admin)
            for _ in range(2):
                run(*agent, "resume", **holding(key))
            assert run(*agent, "ledger", **admin) == f"order 4471: refunded 129 ({call})\n"
            assert "<form" in httpx.get(url, follow_redirects=True, trust_env=False).text
        finally:
            server.kill()


with tempfile.TemporaryDirectory() as temporary:
    for project in (ROOT, ROOT / "clients/python"):
        # Each wheel is built from its source distribution, so that is checked too.
        run(UV, "build", "--quiet", "--out-dir", temporary, project)
    client, server = sorted(Path(temporary).glob("*.whl"))
    # With a host, or the pip that comes with Python 3.11 refuses it.
    git = f"git+{ROOT.as_uri()}".replace("file://", "file://localhost")
    sources = {
        "wheels": [server, f"{client}[pydantic_ai]"],
        "git": [f"sayso-server @ {git}", f"sayso-client[pydantic_ai] @ {git}#subdirectory=clients/python"],
    }
    for installer in ("uv", "pip"):
        for name, requirements in sources.items():
            folder = Path(temporary, f"{installer}-{name}")
            install(installer, folder / "env", requirements)
            refund(folder)
            print(f"{installer}, from {name}: one refund", flush=True)
