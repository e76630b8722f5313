"""The git repository of the system under test."""

import logging
import os
import re
import subprocess
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import Revision

_CI_BRANCH_VARIABLES = ("GITHUB_HEAD_REF", "GITHUB_REF_NAME", "CI_COMMIT_REF_NAME")
_LONGEST_VERSION = 200
_CODE = re.compile(
    r"\.(py|[cm]?[jt]sx?|go|java|kt|scala|rs|rb|php|cs|c|cc|cpp|jinja2?|j2|prompty?)$"
    r"|prompt(s/)?[^/]*\.(txt|md|ya?ml)$",
    re.I,
)
"""Source code and prompts. Reports, tables, logs and settings are what runs and CI jobs leave behind."""
_NOT_THE_SYSTEM = ".*/ node_modules/ site-packages/ vendor/ build/ dist/ target/ htmlcov/ coverage/ get-pip.py".split()

log = logging.getLogger(__name__)


@dataclass(frozen=True)
class Repository:
    """Every question has the answer `None` (or false) where there is no repository, or no git.

    A repository that git refuses for its owner is an `InputError`.
    """

    path: Path

    def revision(self, commit: str | None = None) -> Revision:
        """The checked-out version, unless `commit` or `RAGAS_COMMIT` names another."""
        head, given = self.resolve("HEAD"), (commit or os.environ.get("RAGAS_COMMIT") or "").strip()
        if not given.isprintable() or len(given) > _LONGEST_VERSION:
            raise InputError(f"{given[:40]!r} is not a commit. Give a hash, a tag or a version.")
        chosen = os.environ.get("RAGAS_BRANCH") or None
        in_ci = next(filter(None, map(os.environ.get, _CI_BRANCH_VARIABLES)), None)
        if given and (resolved := self.resolve(given) or given) != head:
            return Revision(commit=resolved, branch=chosen or in_ci)
        if head is None:
            self._warn_if_unreadable()
            return Revision()
        changes = self._ask("--no-optional-locks", "status", "--porcelain", "--untracked-files=no")
        return Revision(
            commit=head,
            branch=chosen or self._ask("branch", "--show-current") or in_ci or self._branch_at(head),
            dirty=changes != "" or bool(self.untracked_code()),
        )

    def untracked_code(self) -> list[str]:
        """Source files and prompts that git neither tracks nor ignores, outside installed and generated folders."""
        skipped = (f"--exclude={pattern}" for pattern in _NOT_THE_SYSTEM)
        listed = self._ask("ls-files", "-z", "--others", "--exclude-standard", *skipped, "--", ":/") or ""
        return [name for name in listed.split("\0") if _CODE.search(name) and not self._is_installed(name)]

    def resolve(self, name: str) -> str | None:
        """The full hash of the commit that `name` stands for."""
        return self._ask("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")

    def known(self, commits: Sequence[str]) -> set[str]:
        """Those of these full hashes that this clone has."""
        hashes = "\n".join(commit for commit in commits if re.fullmatch(r"[0-9a-f]{40,64}", commit))
        lines = (self._ask("cat-file", "--batch-check", stdin=hashes) or "").splitlines()
        return {line.split()[0] for line in lines if " commit " in line}

    def branch_tip(self, name: str) -> str | None:
        """Where a branch stands, here or on the remote. `None` for anything that is not a branch."""
        places = (f"refs/heads/{name}", f"refs/remotes/{name}", f"refs/remotes/origin/{name}")
        return None if re.search(r"[~^]|@\{|^HEAD$", name) else next(filter(None, map(self.resolve, places)), None)

    def branches(self) -> list[tuple[str, str]]:
        """The name and the tip of each branch, here and on the remotes."""
        listed = self._ask("for-each-ref", "--format=%(refname) %(objectname)", "refs/heads", "refs/remotes") or ""
        found = re.findall(r"^refs/(?:heads|remotes/[^/]+)/(\S+) (\w+)$", listed, re.M)
        return [(name, commit) for name, commit in found if name != "HEAD"]

    def default_branch(self) -> str | None:
        if named := os.environ.get("CI_DEFAULT_BRANCH"):
            return named
        remote = self._ask("symbolic-ref", "--short", "--quiet", "refs/remotes/origin/HEAD")
        # In a clone of a working copy, that is merely the branch that was checked out there.
        origin = (self._ask("remote", "get-url", "origin") or "").removeprefix("file://")
        if remote and not (self.path / origin / ".git").exists():
            return remote.removeprefix("origin/")
        branches = (self._ask("for-each-ref", "--format=%(refname:lstrip=2)", "refs/heads") or "").splitlines()
        only = branches[0] if len(branches) == 1 and not self._ask("remote") else None
        return next((name for name in ("main", "master") if self.branch_tip(name)), only)

    def merge_base(self, one: str, other: str) -> str | None:
        return self._ask("merge-base", "--end-of-options", one, other)

    def ancestors(self, commit: str) -> list[str]:
        """`commit` and the commits before it, the latest first, as far as this clone goes."""
        return (self._ask("rev-list", "--date-order", "--end-of-options", commit, "--") or "").split()

    def between(self, old: str, new: str) -> list[str]:
        """The commits that build on `old` and lead to `new`."""
        return (self._ask("rev-list", "--ancestry-path", "--end-of-options", f"{old}..{new}", "--") or "").split()

    def changes(self) -> str | None:
        """The uncommitted changes to tracked files, as a patch."""
        return self._ask("--no-optional-locks", "diff", "--no-ext-diff", "--full-index", "HEAD", "--")

    def first_commit(self) -> str | None:
        """A shallow clone does not have it."""
        roots = None if self.shallow else self._ask("rev-list", "--first-parent", "--max-parents=0", "HEAD", "--")
        return roots or None

    def origin_name(self) -> str | None:
        """The last part of the remote's address, which is the same over SSH and HTTPS."""
        address = (self._ask("remote", "get-url", "origin") or "").rstrip("/").removesuffix(".git")
        return re.split(r"[/:\\]", address)[-1] or None

    def top_folder(self) -> Path | None:
        return Path(top) if (top := self._ask("rev-parse", "--show-toplevel")) else None

    def user(self) -> str | None:
        return self._ask("config", "user.name") or self._ask("config", "user.email")

    @cached_property
    def shallow(self) -> bool:
        return self._ask("rev-parse", "--is-shallow-repository") == "true"

    def _branch_at(self, commit: str) -> str | None:
        """For a detached head: a branch that stands there, the default one if it does."""
        refs = self._ask("for-each-ref", "--format=%(refname)", "--points-at", commit, "refs/heads", "refs/remotes")
        names = {re.sub(r"^refs/(heads|remotes/[^/]+)/", "", ref) for ref in (refs or "").splitlines()} - {"HEAD"}
        return default if (default := self.default_branch()) in names else min(names, default=None)

    def _is_installed(self, name: str) -> bool:
        """Whether the file is in a Python environment, whatever that is called."""
        folders = [self.path / folder for folder in Path(name).parents[:-1]]
        return any((folder / mark).exists() for folder in folders for mark in ("pyvenv.cfg", "conda-meta"))

    def _warn_if_unreadable(self) -> None:
        """No commit means no baseline, so a repository that is there and cannot be read must not go unmentioned."""
        if any((folder / ".git").exists() for folder in (self.path, *self.path.resolve().parents)):
            answer, complaint = self._run("rev-parse", "--git-dir")
            if answer is None:
                log.warning("The repository of %s cannot be read, so no commit is recorded: %s", self.path, complaint)

    def _ask(self, *arguments: str, stdin: str = "") -> str | None:
        answer, complaint = self._run(*arguments, stdin=stdin)
        # The name of the setting is the one part of git's message that is not translated.
        if answer is None and "--add safe.directory" in complaint:
            raise InputError(
                f"git will not read the repository of {self.path}, which belongs to another user, as is usual in a CI "
                f"container. Without it there is no commit and no baseline. git says:\n{complaint}"
            )
        return answer

    def _run(self, *arguments: str, stdin: str = "") -> tuple[str | None, str]:
        """What git prints if it succeeds, and what it complains of."""
        try:
            command = ["git", *arguments]
            done = subprocess.run(command, cwd=self.path, input=stdin.encode(), capture_output=True, check=False)
        except (OSError, ValueError) as error:
            return None, str(error)
        answer, complaint = (output.decode(errors="replace").strip() for output in (done.stdout, done.stderr))
        return answer if done.returncode == 0 else None, complaint
