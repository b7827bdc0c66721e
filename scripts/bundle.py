"""Build `client/` into the package, unless what is there was built from the same sources.

python -m scripts.bundle

It needs no Node. Deno, which comes from PyPI, fetches npm's packages and starts esbuild.
"""

import base64
import gzip
import hashlib
import html
import json
import os
import re
import shutil
import subprocess
import sysconfig
import tempfile
import tomllib
from pathlib import Path
from string import Template
from typing import Any, NoReturn
from urllib.parse import quote

CHECKOUT = Path(__file__).resolve().parents[1]
BUILT = "src/caribbean_stud/server/built"
BROWSERS = "safari16,chrome108,firefox121"
LANGUAGE_KEYS = ("code", "name", "loading", "again", "noScript", "tooOld", "lost")
# What a page `asks` of the server first travels beside its script, which saves a round trip.
PRELOAD = '<link rel="preload" as="fetch" crossorigin href="{}">'


def bundle(checkout: Path = CHECKOUT) -> None:
    built, build = checkout / BUILT, _fingerprint(checkout)
    if (built / "manifest.json").exists() and _read(built / "manifest.json")["build"] == build:
        return
    # In a copy, so that the checkout's own node_modules is neither needed nor touched.
    with tempfile.TemporaryDirectory() as temporary:
        work = Path(temporary)
        static = work / "static"
        shutil.copytree(checkout / "client", work / "client")
        libraries = _fetch_libraries(checkout, work)
        manifest = {"build": build, **_build_pages(work)}
        (static / "licences.txt").write_text("\n\n".join(map(_licence, libraries)), "utf-8")
        for file in list(static.iterdir()):
            packed = gzip.compress(file.read_bytes(), mtime=0)
            file.with_name(f"{file.name}.gz").write_bytes(packed)
        # Links that people have shared name this address, so it has no hash.
        (static / "images").mkdir()
        shutil.copy(work / "client/images/preview.png", static / "images")
        shutil.rmtree(built, ignore_errors=True)
        shutil.copytree(static, built / "static")
    (built / "manifest.json").write_text(json.dumps(manifest, indent=1), "utf-8")


def _fingerprint(checkout: Path) -> str:
    """It names the build, so an open page also reloads for a release that changes only Python."""
    version = tomllib.loads((checkout / "pyproject.toml").read_text("utf-8"))["project"]["version"]
    digest = hashlib.sha256(version.encode() + Path(__file__).read_bytes())
    for file in [checkout / "package-lock.json", *sorted(checkout.glob("client/**/[!.]*"))]:
        if file.is_file() and not file.name.endswith(".d.ts"):
            digest.update(file.relative_to(checkout).as_posix().encode() + file.read_bytes())
    return digest.hexdigest()[:12]


def _fetch_libraries(checkout: Path, work: Path) -> list[Path]:
    """Given npm's lock file, Deno fetches the lint tools too, and ignores its checksums."""
    entries = _read(checkout / "package-lock.json")["packages"].items()
    locked = {path.removeprefix("node_modules/"): each for path, each in entries if path}
    libraries = [name for name, each in locked.items() if not each.get("dev")]
    versions = {name: locked[name]["version"] for name in [*libraries, "esbuild"]}
    (work / "package.json").write_text(json.dumps({"dependencies": versions}), "utf-8")
    if complaint := _deno(work, "install"):
        reason = complaint.splitlines()[0].removeprefix("error: ")
        _fail(f"its libraries could not be fetched from npm, which needs the network ({reason})")
    checksums = {each["integrity"] for each in locked.values()}
    for name, fetched in _read(work / "deno.lock")["npm"].items():
        if fetched["integrity"] not in checksums:
            _fail(f"npm's {name} is not the one in package-lock.json")
    return [work / "node_modules" / name for name in libraries]


def _licence(library: Path) -> str:
    package = _read(library / "package.json")
    text = next(library.glob("LICEN[CS]E*")).read_text("utf-8")
    return f"{package['name']} {package['version']}\n\n{text}"


def _build_pages(work: Path) -> dict[str, Any]:
    """Each page's HTML by its path, and the hash of the script that is inline in them all."""
    client = work / "client"
    pages = {
        "-".join(file.parent.relative_to(client / "pages").parts): file.parent
        for file in sorted(client.glob("pages/**/page.json"))
    }
    folders = sorted(client.glob("words/[!.]*"))
    languages = [_read(folder / "language.json", *LANGUAGE_KEYS) for folder in folders]
    names = {each["code"]: each["name"] for each in languages}
    files = _esbuild(work, {name: folder / "main.css" for name, folder in pages.items()})
    for code in names:
        files |= _esbuild(
            work,
            {f"{name}.{code}": folder / "main.ts" for name, folder in pages.items()},
            f"--alias:#words=./client/words/{code}",
            f"--define:LANGUAGES={json.dumps(names)}",
        )
    boot = _boot(work, languages)
    shared = {
        "boot": boot,
        "icon": quote((client / "images/favicon.svg").read_text("utf-8").strip(), safe=" =:/,"),
        "no_script": _in_each(languages, "$noScript"),
        "loading": _in_each(languages, '$loading <a href="">$again</a>'),
    }
    template, by_path = Template((client / "boot/page.html").read_text("utf-8")), {}
    for name, folder in pages.items():
        page = _read(folder / "page.json", "path", "title", "about")
        if page["path"] in by_path:
            _fail(f"two pages have the path {page['path']}")
        scripts = {code: files[f"{name}.{code}"] for code in names}
        by_path[page["path"]] = template.safe_substitute(
            shared,
            title=html.escape(page["title"]),
            about=html.escape(page["about"]),
            styles=files[name],
            preloads="".join(map(PRELOAD.format, page.get("asks", []))),
            scripts=" ".join(f'data-{code}="{script}"' for code, script in scripts.items()),
        )
    boot_hash = base64.b64encode(hashlib.sha256(boot.encode()).digest()).decode()
    return {"boot": f"sha256-{boot_hash}", "pages": by_path}


def _boot(work: Path, languages: list[dict[str, str]]) -> str:
    """In older syntax than the rest, since it must tell an old browser that it is too old."""
    notices = {key: _in_each(languages, f"${key}") for key in ("tooOld", "lost")}
    options = ("--format=iife", "--target=es2015", f"--define:NOTICES={json.dumps(notices)}")
    name = _esbuild(work, {"boot": work / "client/boot/boot.ts"}, *options)["boot"]
    file = work / name.removeprefix("/")
    script = file.read_text("utf-8").strip()
    file.unlink()
    return script


def _in_each(languages: list[dict[str, str]], markup: str) -> str:
    """What is said before a page has started is said in every language."""
    line = Template(f'<span lang="$code">{markup}</span>')
    escaped = ({key: html.escape(text) for key, text in each.items()} for each in languages)
    return "<br>".join(map(line.substitute, escaped))


def _esbuild(work: Path, entries: dict[str, Path], *options: str) -> dict[str, str]:
    """Bundle each entry into `static/`, and give the address that it gets, by its name."""
    names = {path.relative_to(work).as_posix(): name for name, path in entries.items()}
    complaint = _deno(
        work,
        *("run", "--allow-all", "npm:esbuild", *(f"{name}={path}" for path, name in names.items())),
        *("--bundle", "--minify", "--format=esm", "--charset=utf8", f"--target={BROWSERS}"),
        *("--loader:.svg=dataurl", "--loader:.png=file", "--legal-comments=none"),
        *("--outdir=static", "--public-path=/static", "--entry-names=[name]-[hash]"),
        *("--metafile=meta.json", "--log-level=error", *options),
    )
    if complaint:
        found = re.search(r"\[ERROR\] (.+)\s+(client\S+:\d+(?=:\d))?", complaint)
        _fail(f"{found[2] or 'esbuild'}: {found[1]}" if found else complaint)
    outputs = _read(work / "meta.json")["outputs"].items()
    return {names[each["entryPoint"]]: f"/{path}" for path, each in outputs if "entryPoint" in each}


def _deno(work: Path, command: str, *arguments: str) -> str | None:
    """What it said, if it failed."""
    # Its own find_deno_bin() looks in the wrong place when pip isolates the build.
    deno = shutil.which("deno", path=sysconfig.get_path("scripts")) or shutil.which("deno")
    if deno is None:
        _fail("Deno is missing, and `pip install deno` brings it")
    done = subprocess.run(
        [deno, command, "--quiet", *arguments],
        cwd=work,
        env={**os.environ, "NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1"},
        capture_output=True,
        encoding="utf-8",
    )
    return (
        (done.stderr.strip() or f"Deno ended with {done.returncode}") if done.returncode else None
    )


def _read(file: Path, *required: str) -> Any:
    name = f"{file.parent.name}/{file.name}"
    try:
        content = json.loads(file.read_text("utf-8"))
    except (OSError, ValueError) as error:
        _fail(f"{name} cannot be read ({error})")
    if lacking := [key for key in required if key not in content]:
        _fail(f"{name} lacks {', '.join(lacking)}")
    return content


def _fail(reason: str) -> NoReturn:
    raise SystemExit(f"The client was not built: {reason.rstrip('.')}.")


if __name__ == "__main__":
    bundle()
