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
POCKET = "src/caribbean_stud/pocket/built"
BROWSERS = "safari16,chrome108,firefox121"
LANGUAGE_KEYS = ("code", "name", "loading", "again", "noScript", "tooOld", "lost")
# What a page `asks` of the server first travels beside its script, which saves a round trip.
PRELOAD = '<link rel="preload" as="fetch" crossorigin href="{}">'
PREVIEW = (
    '<meta property="og:image" content="$site/static/images/preview.png">\n'
    '<meta name="twitter:card" content="summary_large_image">\n'
)
# Not every static host knows that .mjs is a script.
PYODIDE_FILES = {
    "pyodide.mjs": "loader.js",
    "pyodide.asm.mjs": "runtime.js",
    "pyodide.asm.wasm": "pyodide.asm.wasm",
    "python_stdlib.zip": "python_stdlib.zip",
}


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
        pages, licences = Pages(work), "\n\n".join(map(_licence, libraries))
        manifest = {"build": build, "boot": pages.boot_hash, "pages": _for_the_server(pages)}
        (static / "licences.txt").write_text(licences, "utf-8")
        _for_the_pocket(pages, build, licences)
        shutil.rmtree(checkout / POCKET, ignore_errors=True)
        shutil.copytree(work / "pocket", checkout / POCKET)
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
    entries = _read(checkout / "package-lock.json")["packages"]
    locked = {path.removeprefix("node_modules/"): each for path, each in entries.items() if path}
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
    return [work / "node_modules" / name for name in entries[""]["dependencies"]]


def _licence(library: Path) -> str:
    package = _read(library / "package.json")
    # Pyodide ships none.
    source = f"{package['license']}. Its source, and its parts' licences: {package.get('homepage')}"
    text = next((file.read_text("utf-8") for file in library.glob("LICEN[CS]E*")), source)
    return f"{package['name']} {package['version']}\n\n{text}"


class Pages:
    """The client's pages, for either edition to build."""

    def __init__(self, work: Path) -> None:
        self.work, self.client = work, work / "client"
        self.folders = {
            "-".join(file.parent.relative_to(self.client / "pages").parts): file.parent
            for file in sorted(self.client.glob("pages/**/page.json"))
        }
        self.facts = {
            name: _read(folder / "page.json", "path", "title", "about")
            for name, folder in self.folders.items()
        }
        paths = [page["path"] for page in self.facts.values()]
        if twice := [path for path in paths if paths.count(path) > 1]:
            _fail(f"two pages have the path {twice[0]}")
        words = sorted(self.client.glob("words/[!.]*"))
        self._languages = [_read(folder / "language.json", *LANGUAGE_KEYS) for folder in words]
        self._boot = _boot(work, self._languages)
        digest = base64.b64encode(hashlib.sha256(self._boot.encode()).digest()).decode()
        self.boot_hash = f"sha256-{digest}"

    def compile(self, folders: dict[str, Path], out: str, *options: str) -> dict[str, str]:
        """Each folder's style sheet, and its script in each language."""
        names = {each["code"]: each["name"] for each in self._languages}
        sheets = {name: folder / "main.css" for name, folder in folders.items()}
        files = _esbuild(self.work, sheets, out)
        for code in names:
            files |= _esbuild(
                self.work,
                {f"{name}.{code}": folder / "main.ts" for name, folder in folders.items()},
                out,
                f"--alias:#words=./client/words/{code}",
                *_defined(LANGUAGES=names, POCKET=out == "pocket"),
                *options,
            )
        return files

    def html(self, name: str, page: dict[str, Any], files: dict[str, str], **more: str) -> str:
        scripts = {each["code"]: files[f"{name}.{each['code']}"] for each in self._languages}
        icon = (self.client / "images/favicon.svg").read_text("utf-8").strip()
        return Template((self.client / "boot/page.html").read_text("utf-8")).safe_substitute(
            boot=self._boot,
            icon=quote(icon, safe=" =:/,"),
            no_script=_in_each(self._languages, "$noScript"),
            loading=_in_each(self._languages, '$loading <a href="">$again</a>'),
            title=html.escape(page["title"]),
            about=html.escape(page["about"]),
            styles=files[name],
            scripts=" ".join(f'data-{code}="{script}"' for code, script in scripts.items()),
            **more,
        )


def _for_the_server(pages: Pages) -> dict[str, str]:
    """Each page's HTML by its path."""
    files = {
        name: f"/static/{file}" for name, file in pages.compile(pages.folders, "static").items()
    }
    return {
        page["path"]: pages.html(
            name,
            page,
            files,
            links=PREVIEW + "".join(map(PRELOAD.format, page.get("asks", []))),
            licences="/static/licences.txt",
        )
        for name, page in pages.facts.items()
    }


def _for_the_pocket(pages: Pages, build: str, licences: str) -> None:
    """All of the site that is the same under any rules. Its pages share their code."""
    work, source, out = pages.work, pages.client / "pocket", pages.work / "pocket"
    own = {name: f"{name}-{build}.html" for name, page in pages.facts.items() if page.get("pocket")}
    [worker] = _esbuild(
        work, {"worker": source / "worker.ts"}, "pocket", *_defined(PYODIDE=_copy_pyodide(work))
    ).values()
    by_path = {pages.facts[name]["path"]: file for name, file in own.items()}
    files = pages.compile({name: pages.folders[name] for name in own}, "pocket", "--splitting")
    files |= pages.compile({"shell": source}, "pocket", *_defined(PAGES=by_path, WORKER=worker))
    options = ("--format=iife", "--entry-names=[name]", *_defined(BUILD=build))
    _esbuild(work, {"service-worker": source / "service-worker.ts"}, "pocket", *options)

    icon, manifest, notices = f"icon-{build}.png", f"app-{build}.json", f"licences-{build}.txt"
    shutil.copy(pages.client / "images/icon.png", out / icon)
    app = (source / "app.json").read_text("utf-8").replace("$icon", icon)
    links = (
        '<meta name="version" content="$version">'
        f'<link rel="manifest" href="{manifest}" crossorigin="use-credentials">'
        f'<link rel="apple-touch-icon" href="{icon}">'
    )
    shared = {"build": build, "licences": notices}
    texts = {
        file: pages.html(n, pages.facts[n], files, links="", **shared) for n, file in own.items()
    }
    texts["index.html"] = pages.html("shell", pages.facts["home"], files, links=links, **shared)
    for name, text in {**texts, manifest: app, notices: licences}.items():
        (out / name).write_text(text, "utf-8")


def _copy_pyodide(work: Path) -> dict[str, Any]:
    """Returns what the worker needs to know of it."""
    library = work / "node_modules/pyodide"
    folder = f"pyodide-{_read(library / 'package.json')['version']}"
    (work / "pocket" / folder).mkdir(parents=True)
    for name, copy in PYODIDE_FILES.items():
        shutil.copyfile(library / name, work / "pocket" / folder / copy)
    size = sum(
        (library / name).stat().st_size for name, copy in PYODIDE_FILES.items() if name == copy
    )
    return {"folder": folder, "bytes": size, "info": _read(library / "pyodide-lock.json")["info"]}


def _defined(**constants: object) -> list[str]:
    return [f"--define:{name}={json.dumps(value)}" for name, value in constants.items()]


def _boot(work: Path, languages: list[dict[str, str]]) -> str:
    """In older syntax than the rest, since it must tell an old browser that it is too old."""
    notices = {key: _in_each(languages, f"${key}") for key in ("tooOld", "lost")}
    options = ("--format=iife", "--target=es2015", *_defined(NOTICES=notices))
    name = _esbuild(work, {"boot": work / "client/boot/boot.ts"}, "inline", *options)["boot"]
    return (work / "inline" / name).read_text("utf-8").strip()


def _in_each(languages: list[dict[str, str]], markup: str) -> str:
    """What is said before a page has started is said in every language."""
    line = Template(f'<span lang="$code">{markup}</span>')
    escaped = ({key: html.escape(text) for key, text in each.items()} for each in languages)
    return "<br>".join(map(line.substitute, escaped))


def _esbuild(work: Path, entries: dict[str, Path], out: str, *options: str) -> dict[str, str]:
    """Bundle each entry into the folder `out`, and give the file that it gets, by its name."""
    names = {path.relative_to(work).as_posix(): name for name, path in entries.items()}
    complaint = _deno(
        work,
        *("run", "--allow-all", "npm:esbuild", *(f"{name}={path}" for path, name in names.items())),
        *("--bundle", "--minify", "--format=esm", "--charset=utf8", f"--target={BROWSERS}"),
        *("--loader:.svg=dataurl", "--legal-comments=none"),
        *(f"--outdir={out}", "--entry-names=[name]-[hash]"),
        *("--metafile=meta.json", "--log-level=error", *options),
    )
    if complaint:
        found = re.search(r"\[ERROR\] (.+)\s+(client\S+:\d+(?=:\d))?", complaint)
        _fail(f"{found[2] or 'esbuild'}: {found[1]}" if found else complaint)
    outputs = _read(work / "meta.json")["outputs"].items()
    return {
        names[each["entryPoint"]]: Path(path).name for path, each in outputs if "entryPoint" in each
    }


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
