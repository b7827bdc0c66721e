"""The lint check that holds the pages to Safari 16.0."""

import subprocess
from pathlib import Path

from tests.js.node import ROOT, needs_node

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
    "lookbehind.ts": "export const found = /(?<=a)b/;",
    "static-block.ts": "export class A { static { console.log(1); } }",
    "static.ts": "export const signal = AbortSignal.any([]);",
    "built-in.ts": "export const groups = Object.groupBy([], String);",
    "method.ts": "export const both = new Set([1]).union(new Set([2]));",
    "inherited.ts": 'document.querySelector("button")?.checkVisibility();',
    "typed.ts": "export const both = (one: Set<number>) => one.union(one);",
    "global.ts": "requestIdleCallback(() => {});",
    "constructor.ts": 'export const stream = new CompressionStream("gzip");',
}
OLD_ENOUGH = {
    "negation.css": '@import "a.css" not all and (min-width: 1px) and (min-height: 1px);',
    "prefixed.css": "a { -webkit-user-select: none; user-select: none }",
    "harmless.css": "a:has(b) { text-wrap: balance; height: 1dvh; width: 1cqw }",
    "namesake.ts": "const own = { union() {} }; own.union(); [1].at(-1);",
    "instance.ts": "export const body = new Response().json();",
}


def test_it_names_what_is_too_new_and_nothing_else(tmp_path):
    needs_node()
    for name, source in (TOO_NEW | OLD_ENOUGH).items():
        (tmp_path / name).write_text(source)
    command = ["node", ROOT / "scripts/safari/check.js", tmp_path]
    run = subprocess.run(command, capture_output=True, encoding="utf-8")
    assert {Path(line.split(":")[0]).name for line in run.stderr.splitlines()} == set(TOO_NEW)
    assert run.returncode == 1
