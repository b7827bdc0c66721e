"""The lint check that holds the pages to Safari 16.0."""

import shutil
import subprocess
from pathlib import Path

from tests.support import missing

ROOT = Path(__file__).parents[2]
TOO_NEW = {
    "range.css": "@media (width < 40rem) { a { top: 0 } }",
    "range-in-import.css": '@import "a.css" (width < 40rem);',
    "not.css": "@media not ((min-width: 1px) and (min-height: 1px)) { a { top: 0 } }",
    "not-in-import.css": '@import "a.css" not ((min-width: 1px) and (min-height: 1px));',
    "nesting.css": "a { & b { top: 0 } }",
    "function.css": "a { --ink: color-mix(in srgb, var(--a), var(--b)) }",
    "selector.css": "a:user-invalid { top: 0 }",
    "unit.css": "a { top: 1lh }",
    "unprefixed.css": "a { backdrop-filter: blur(1px) }",
    "lookbehind.js": "export const found = /(?<=a)b/;",
    "static-block.js": "export class A { static { console.log(1); } }",
    "static.js": "export const signal = AbortSignal.any([]);",
    "built-in.js": "export const groups = Object.groupBy([], String);",
    "method.js": "export const both = new Set([1]).union(new Set([2]));",
    "inherited.js": 'document.querySelector("button")?.checkVisibility();',
    "global.js": "requestIdleCallback(() => {});",
    "constructor.js": 'export const stream = new CompressionStream("gzip");',
}
OLD_ENOUGH = {
    "negation.css": '@import "a.css" not all and (min-width: 1px) and (min-height: 1px);',
    "prefixed.css": "a { -webkit-user-select: none; user-select: none }",
    "harmless.css": "a:has(b) { text-wrap: balance; height: 1dvh; width: 1cqw }",
    "namesake.js": "const own = { union() {} }; own.union(); [1].at(-1);",
    "instance.js": "export const body = new Response().json();",
}


def test_it_names_what_is_too_new_and_nothing_else(tmp_path):
    if not shutil.which("node") or not (ROOT / "node_modules").exists():
        missing("Node or its packages", "sudo apt-get install nodejs npm && npm ci")
    for name, source in (TOO_NEW | OLD_ENOUGH).items():
        (tmp_path / name).write_text(source)
    command = ["node", ROOT / "scripts/safari/check.js", tmp_path]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert {Path(line.split(":")[0]).name for line in run.stderr.splitlines()} == set(TOO_NEW)
    assert run.returncode == 1
