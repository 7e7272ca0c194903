"""`python -m benchmarks [NAME...]` runs each module here that has a `measure`."""

import argparse
import pkgutil
import sys
import tempfile
from importlib import import_module
from pathlib import Path

import benchmarks
from benchmarks.bench import Bench
from tests.support.postgres import Cluster, find_binaries


def main() -> None:
    names = [module.name for module in pkgutil.iter_modules(benchmarks.__path__) if module.name != "__main__"]
    modules = {name: import_module(f"benchmarks.{name}") for name in names}
    known = [name for name, module in modules.items() if hasattr(module, "measure")]
    parser = argparse.ArgumentParser(prog="make bench ARGS=")
    parser.add_argument("names", nargs="*", metavar="NAME", help=f"any of {', '.join(known)}; default all")
    parser.add_argument("--seconds", type=int, default=5, help="the length of one round of load")
    parser.add_argument("--rounds", type=int, default=3)
    options = parser.parse_args()
    if unknown := set(options.names) - set(known):
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    binaries = find_binaries() or sys.exit("The benchmarks need PostgreSQL: apt-get install postgresql")
    with Cluster(binaries, fsync=True) as cluster, tempfile.TemporaryDirectory() as folder:
        bench = Bench(cluster, Path(folder), options.seconds, options.rounds)
        for name in options.names or known:
            print(f"\n{modules[name].__doc__}".rstrip(), flush=True)
            modules[name].measure(bench)


main()
