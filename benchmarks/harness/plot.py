"""The ratios as an SVG. Each bar starts at its target, and points right if it is met."""

import math
from collections.abc import Sequence
from html import escape

from benchmarks.harness.bench import DATABASES
from benchmarks.harness.ratio import Ratio

WIDTH, TOP, ROW, BAR = 860, 56, 46, 14
TARGET_X, DOUBLING, MOST_DOUBLINGS = 590, 56, 3

# With a background of its own, since a page's theme need not be the system's.
STYLE = """
svg { --paper: #fff; --ink: #1f2328; --faint: #59636e; --rule: #d1d9e0;
  --PostgreSQL: #0969da; --SQLite: #bf8700; font: 13px system-ui, sans-serif }
@media (prefers-color-scheme: dark) {
  svg { --paper: #0d1117; --ink: #f0f6fc; --faint: #9198a1; --rule: #3d444d;
    --PostgreSQL: #4493f8; --SQLite: #d29922 }
}
text { fill: var(--ink) } .faint { fill: var(--faint); font-size: 12px } .missed { font-weight: 700 }
.paper { fill: var(--paper) } .PostgreSQL { fill: var(--PostgreSQL) } .SQLite { fill: var(--SQLite) }
line { stroke: var(--rule) } line.target { stroke: var(--ink) }
"""


def _text(x: float, y: float, words: str, kind: str = "", anchor: str = "start") -> str:
    return f'<text x="{x:.0f}" y="{y:.0f}" class="{kind}" text-anchor="{anchor}">{escape(words)}</text>'


def _bar(ratio: Ratio, y: int) -> list[str]:
    most = 2**MOST_DOUBLINGS
    length = math.log2(min(max(ratio.margin, 1 / most), most)) * DOUBLING
    x, width = TARGET_X + min(length, 0), max(abs(length), 1)
    words, kind = (ratio.figure, "") if ratio.met else (f"{ratio.figure}, missed", "missed")
    return [
        f'<rect x="{x:.0f}" y="{y}" width="{width:.0f}" height="{BAR}" class="{ratio.database}"/>',
        _text(TARGET_X + max(length, 0) + 6, y + BAR - 2, words, kind),
    ]


def draw(ratios: Sequence[Ratio]) -> str:
    targets = list(dict.fromkeys(ratio.target for ratio in ratios))
    height = TOP + ROW * len(targets)
    parts = [f'<rect width="{WIDTH}" height="{height}" rx="6" class="paper"/>']
    for n, database in enumerate(DATABASES):
        parts.append(f'<rect x="{16 + n * 120}" y="18" width="{BAR}" height="{BAR}" class="{database}"/>')
        parts.append(_text(36 + n * 120, 30, database))
    parts.append(_text(TARGET_X - 28, 20, "times worse", "faint", "end"))
    parts.append(_text(TARGET_X + 28, 20, "times better than the target", "faint"))
    for step in range(-MOST_DOUBLINGS, MOST_DOUBLINGS + 1):
        x, kind = TARGET_X + step * DOUBLING, "" if step else "target"
        label = f"{2 ** abs(step)}{'+' * (abs(step) == MOST_DOUBLINGS)}" if step else "target"
        parts.append(f'<line x1="{x}" x2="{x}" y1="{TOP - 8}" y2="{height - 8}" class="{kind}"/>')
        parts.append(_text(x, TOP - 14, label, "faint", "middle"))
    for n, target in enumerate(targets):
        y = TOP + n * ROW
        parts += [_text(16, y + 12, target.work), _text(16, y + 28, f"{target.against}; {target}", "faint")]
        for ratio in ratios:
            if ratio.target == target:
                parts += _bar(ratio, y + list(DATABASES).index(ratio.database) * (BAR + 2))
    opening = f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}" role="img">'
    title = "<title>Sayso's speed beside its targets</title>"
    return "\n".join([opening, title, f"<style>{STYLE}</style>", *parts, "</svg>\n"])
