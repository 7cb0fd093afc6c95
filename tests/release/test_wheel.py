"""The wheel, and a git URL, give a whole tefuda in a clean environment outside the checkout.

No network is needed: an environment gets links to just the libraries that the wheel asks for, and pip
confirms that they satisfy it.
"""

import json
import os
import re
import subprocess
import sys
import sysconfig
import tomllib
import venv
import zipfile
from importlib.metadata import distribution
from pathlib import Path
from urllib.parse import urljoin

from packaging.requirements import Requirement

from release_pages import fetch, serving
from tefuda._fronts.cli import application

ROOT = Path(__file__).resolve().parents[2]
PYPROJECT = tomllib.loads((ROOT / "pyproject.toml").read_text(encoding="utf-8"))
CLEAN = {key: value for key, value in os.environ.items() if not key.startswith(("PYTHON", "GIT_", "VIRTUAL"))}
DATA = ("cards", "editions", "games", "grammar", "parts", "templates")
WORKING = [
    "new grove",
    "new extra --pack-for digiko",
    "check digiko --pack extra",
    "cards grove --export cards.xlsx",
    "test grove extra",
    "fuzz grove --games 3",
    "sim yandere --games 4 --jobs 2",
    "play leduc --bot random --bot random --save match.json",
    "replay match.json",
    "tune --help",
    "build --help",
    "schema pack",
]
NEEDING = {
    "serve leduc": "web",
    "lsp": "lsp",
    "print leduc": "print",
    "export leduc --to png": "print",
    "lab leduc": "lab",
    "sim leduc --cluster 127.0.0.1:0": "cluster",
    "fuzz leduc --cluster 127.0.0.1:0": "cluster",
}


def call(*words, cwd, status=0, typed="", **environment):
    done = subprocess.run(
        words, cwd=cwd, env=CLEAN | environment, input=typed, capture_output=True, encoding="utf-8", timeout=600
    )
    assert done.returncode == status and "Traceback" not in done.stderr, (words, done.stdout, done.stderr)
    return done


def lend(requirements, folder, extra=""):
    """Links these libraries, and those that they need, into a folder."""
    folder.mkdir(exist_ok=True)
    for wanted in map(Requirement, requirements):
        if wanted.marker is None or wanted.marker.evaluate({"extra": extra}):
            library = distribution(wanted.name)
            for top in {file.parts[0] for file in library.files} - {"..", "__pycache__"}:
                if not (folder / top).exists():
                    (folder / top).symlink_to(library.locate_file(top))
            for each in wanted.extras or [""]:
                lend(library.requires or [], folder, each)
    return str(folder)


def install(target, home):
    """Returns the command, and the installed package's folder."""
    venv.create(home / "env", symlinks=os.name != "nt")
    paths = sysconfig.get_paths("venv", {"base": home / "env", "platbase": home / "env"})
    lend(PYPROJECT["project"]["dependencies"], Path(paths["purelib"]))
    builder = lend(PYPROJECT["build-system"]["requires"], home / "builder")
    pip = [sys.executable, "-m", "pip", "--python", home / "env", "install"]
    call(*pip, "--no-index", "--no-build-isolation", "--no-compile", target, cwd=home, PYTHONPATH=builder)
    return Path(paths["scripts"], "tefuda"), Path(paths["purelib"], "tefuda")


def files_in(folder):
    files = (path for path in folder.rglob("*") if path.is_file() and "__pycache__" not in path.parts)
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in files}


def build_wheel(home):
    """Commits the working tree to a repository of its own, and builds a clone of that by way of an sdist."""
    git = ["git", f"--git-dir={home / 'tefuda.git'}", f"--work-tree={ROOT}"]
    author = ["-c", "user.name=test", "-c", "user.email=test@example.invalid", "-c", "commit.gpgsign=false"]
    call("git", "init", "--bare", "tefuda.git", cwd=home)
    call(*git, "add", ".", cwd=ROOT)
    call(*git, *author, "commit", "--no-verify", "--message=Snapshot", cwd=ROOT)
    call("git", "clone", "tefuda.git", "clone", cwd=home)
    call(sys.executable, "-m", "build", "--no-isolation", "--outdir", "dist", "clone", cwd=home)
    [wheel] = (home / "dist").glob("*.whl")
    return wheel


def assert_whole(wheel, source):
    with zipfile.ZipFile(wheel) as archive:
        held = {name for name in archive.namelist() if ".dist-info/" not in name}
    wanted = {f"tefuda/{name}" for name in files_in(source / "interpreter" / "tefuda")}
    wanted |= {f"tefuda/_data/{top}/{name}" for top in DATA for name in files_in(source / top)}
    assert held == wanted
    assert {"tefuda/_data/grammar/effect.lark", "tefuda/_fronts/web/static/index.html"} <= held
    assert not [name for name in held if re.search(r"(^|/)(tests?/|test_|conftest)", name)]


def assert_commands_work(tefuda, folder):
    folder.mkdir()
    for command in WORKING:
        assert call(tefuda, *command.split(), cwd=folder).stdout
    for command, extra in NEEDING.items():
        said = call(tefuda, *command.split(), cwd=folder, status=1).stderr
        assert "pip install" in said and f"[{extra}]" in said


def assert_extras_work(tefuda, folder):
    extras = PYPROJECT["project"]["optional-dependencies"]
    lent = {"PYTHONPATH": lend([*extras["web"], *extras["lab"], *extras["lsp"]], folder / "extras")}
    with serving([tefuda, "serve", "leduc"], cwd=folder, env=CLEAN | lent) as link:
        parts = re.findall(r'(?:src|href)="([^"]+\.(?:js|css))"', fetch(link))
        assert parts and all(fetch(urljoin(link, part)) for part in parts)
    call(tefuda, "lab", "leduc", "--games", "4", "--bot", "random", "--jobs", "1", cwd=folder, **lent)
    assert "<svg" in (folder / "report" / "report.html").read_text(encoding="utf-8")
    messages = [
        {"id": 1, "method": "initialize", "params": {"capabilities": {}}},
        {"id": 2, "method": "shutdown"},
        {"method": "exit"},
    ]
    bodies = [json.dumps({"jsonrpc": "2.0", **message}) for message in messages]
    typed = "".join(f"Content-Length: {len(body)}\r\n\r\n{body}" for body in bodies)
    assert "hoverProvider" in call(tefuda, "lsp", cwd=folder, typed=typed, **lent).stdout


def test_every_command_is_tried():
    tried = {command.split()[0] for command in [*WORKING, *NEEDING]}
    assert tried == {command.name for command in application().registered_commands}


# One test, so that parallel workers do not each build and install.
def test_wheel_and_git_url(tmp_path):
    wheel = build_wheel(tmp_path)
    assert_whole(wheel, tmp_path / "clone")
    (tmp_path / "clone").rename(tmp_path / "moved")

    from_wheel, package = install(wheel, tmp_path / "wheel")
    from_git, twin = install(f"git+{(tmp_path / 'tefuda.git').as_uri()}", tmp_path / "git")
    assert files_in(package) == files_in(twin)
    for tefuda, home in ((from_wheel, tmp_path / "wheel"), (from_git, tmp_path / "git")):
        found = call(tefuda.with_name("python"), "-c", "import tefuda; print(tefuda.__file__)", cwd=home)
        assert Path(found.stdout.strip()).is_relative_to(home)
        assert "is OK" in call(tefuda, "check", "digiko", cwd=home).stdout
    # The two hold the same files, so one can stand for both.
    assert_commands_work(from_wheel, tmp_path / "wheel" / "unrelated 作業")
    assert_extras_work(from_wheel, tmp_path / "wheel" / "unrelated 作業")
