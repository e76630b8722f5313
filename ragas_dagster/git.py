"""The git repository of the system under test."""

import os
import re
import subprocess
from dataclasses import dataclass
from pathlib import Path

from ragas_dagster.errors import InputError
from ragas_dagster.records import Revision

_BRANCH_VARIABLES = ("RAGAS_BRANCH", "GITHUB_HEAD_REF", "GITHUB_REF_NAME", "CI_COMMIT_REF_NAME")


@dataclass(frozen=True)
class Repository:
    """Every question has the answer `None` (or false) where there is no repository, or no git."""

    path: Path

    def revision(self, commit: str | None = None) -> Revision:
        """The checked-out version, unless `commit` or `RAGAS_COMMIT` names another."""
        head, given = self.resolve("HEAD"), commit or os.environ.get("RAGAS_COMMIT")
        named = next(filter(None, map(os.environ.get, _BRANCH_VARIABLES)), None)
        if given and (resolved := self.resolve(given) or given) != head:
            if not re.fullmatch(r"[\w.+/-]+", resolved):
                raise InputError(f"{given!r} is not a commit. Give a hash, a tag or a version.")
            return Revision(commit=resolved, branch=named)
        return Revision(
            commit=head,
            branch=self._ask("symbolic-ref", "--short", "--quiet", "HEAD") or (named if head else None),
            dirty=bool(self._ask("status", "--porcelain", "--untracked-files=no")),
        )

    def resolve(self, name: str) -> str | None:
        """The full hash of the commit that `name` stands for."""
        return self._ask("rev-parse", "--verify", "--quiet", "--end-of-options", f"{name}^{{commit}}")

    def branch_tip(self, name: str) -> str | None:
        """Where a branch stands, here or on the remote. `None` for anything that is not a branch."""
        places = (f"refs/heads/{name}", f"refs/remotes/{name}", f"refs/remotes/origin/{name}")
        return None if re.search(r"[~^]|^HEAD$", name) else next(filter(None, map(self.resolve, places)), None)

    def default_branch(self) -> str | None:
        remote = self._ask("symbolic-ref", "--short", "--quiet", "refs/remotes/origin/HEAD")
        if remote:
            return remote.removeprefix("origin/")
        branches = (self._ask("branch", "--format=%(refname:short)") or "").splitlines()
        only = branches[0] if len(branches) == 1 and not self._ask("remote") else None
        return next((name for name in ("main", "master") if self.branch_tip(name)), only)

    def merge_base(self, one: str, other: str) -> str | None:
        return self._ask("merge-base", "--end-of-options", one, other)

    def ancestors(self, commit: str) -> list[str]:
        """`commit` and the commits before it, nearest first, as far as this clone goes."""
        return (self._ask("rev-list", "--topo-order", "--end-of-options", commit) or "").split()

    def _ask(self, *arguments: str) -> str | None:
        try:
            done = subprocess.run(["git", *arguments], cwd=self.path, capture_output=True, check=False)
        except OSError:
            return None
        return done.stdout.decode(errors="replace").strip() if done.returncode == 0 else None
