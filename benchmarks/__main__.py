"""`python -m benchmarks [NAME...]` runs each module here that has a `measure`."""

import argparse
import pkgutil
import signal
import sys
import tempfile
import time
from importlib import import_module
from pathlib import Path

import benchmarks
from benchmarks.harness.bench import Bench
from benchmarks.harness.plot import draw
from benchmarks.harness.ratio import Ratio
from tests.support.postgres import Cluster, find_binaries

ONLY_BY_NAME = "scale"


def main() -> None:
    names = [module.name for module in pkgutil.iter_modules(benchmarks.__path__) if module.name != "__main__"]
    modules = {name: import_module(f"benchmarks.{name}") for name in names}
    known = [name for name, module in modules.items() if hasattr(module, "measure")]
    parser = argparse.ArgumentParser(prog="make bench ARGS=")
    listed = f"any of {', '.join(known)}; default all but {ONLY_BY_NAME}"
    parser.add_argument("names", nargs="*", metavar="NAME", help=listed)
    parser.add_argument("--seconds", type=int, default=3, help="the length of one round of load")
    parser.add_argument("--rounds", type=int, default=3)
    parser.add_argument("--scale", type=float, default=1, help="multiplies the rows, events and waiters")
    parser.add_argument("--plot", type=Path, metavar="FILE.svg", help="draws the ratios")
    parser.add_argument("--keep", type=Path, metavar="FOLDER", help="keeps and reuses the database of scale")
    options = parser.parse_args()
    if unknown := set(options.names) - set(known):
        parser.error(f"no such benchmark: {', '.join(sorted(unknown))}")
    if not all(number > 0 for number in (options.seconds, options.rounds, options.scale)):
        parser.error("--seconds, --rounds and --scale must be above 0")
    if options.plot and not options.plot.parent.is_dir():
        parser.error(f"--plot: there is no folder {options.plot.parent}")
    binaries = find_binaries() or sys.exit("The benchmarks need PostgreSQL: apt-get install postgresql")
    # So that the servers are stopped, as after Ctrl-C.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    ratios: list[Ratio] = []
    began = time.monotonic()
    for name in options.names or [name for name in known if name != ONLY_BY_NAME]:
        print(f"\n{name}: {modules[name].__doc__}".rstrip(), flush=True)
        # A cluster each, so that none pays for vacuuming what another left.
        with Cluster(binaries, fsync=True) as cluster, tempfile.TemporaryDirectory() as folder:
            bench = Bench(cluster, Path(folder), options.seconds, options.rounds, options.scale, options.keep)
            for ratio in modules[name].measure(bench) or ():
                print(f"  => {ratio}", flush=True)
                ratios.append(ratio)
    missed = [ratio for ratio in ratios if not ratio.met]
    print(f"\nMissed {len(missed)} of {len(ratios)} targets, in {time.monotonic() - began:.0f} s.")
    print("".join(f"  {ratio}\n" for ratio in missed), end="")
    if options.scale != 1:
        print(f"The targets are set for --scale 1, and this run had {options.scale:g}.")
    if options.plot:
        options.plot.write_text(draw(ratios), "utf-8")


main()
