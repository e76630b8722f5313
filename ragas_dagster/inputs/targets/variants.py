"""The project as each of its variants sees it."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from ragas_dagster.core.errors import InputError
from ragas_dagster.core.records import digest
from ragas_dagster.inputs.targets import make_target, threads
from ragas_dagster.inputs.targets.templates import with_variables
from ragas_dagster.project import SETTINGS_FILE, Project
from ragas_dagster.project.settings.reading import validate
from ragas_dagster.project.settings.target import KINDS, PLACEHOLDER, READ_BY, TargetSettings
from ragas_dagster.project.settings.variants import Variant, leaves

_USED_BY = READ_BY | dict.fromkeys(("concurrency", "timeout", "retries"), tuple(set(KINDS) - {"recorded"}))
"""The kinds of target on which a setting has an effect, where that is not all of them."""


def variant_projects(project: Project) -> dict[str, Project]:
    """By name. Whatever is wrong with a variant is refused here, and no question is asked."""
    if len(project.settings.variants) < 2:
        raise InputError(
            f"A sweep needs two variants or more in {SETTINGS_FILE}, such as "
            "`variants: {grid: {body.top_k: [3, 5]}}`. For a Python target write options.top_k."
        )
    projects, first_with = {}, dict[str, str]()
    for variant in project.settings.variants:
        target = _target(project, variant)
        same = first_with.setdefault(digest(target.model_dump()), variant.name)
        if same != variant.name:
            raise InputError(f"{SETTINGS_FILE}: the variants {same} and {variant.name} are the same target. Drop one.")
        changes = {"target": target, "parameters": _parameters(project.settings.parameters, variant)}
        projects[variant.name] = replace(project, settings=project.settings.model_copy(update=changes))
    _try_targets(projects)
    return projects


def _target(project: Project, variant: Variant) -> TargetSettings:
    origin, overrides = f"{SETTINGS_FILE}: variant {variant.name}", dict[str, Any](variant.target)
    base = project.settings.target.model_dump(exclude_unset=True) if project.settings.target else {}
    kind = next((kind for given in (overrides, base) for kind in KINDS if given.get(kind)), None)
    for name in overrides:
        if kind and kind not in _USED_BY.get(name, KINDS):
            usable = [setting for setting in ("body", "headers", "options") if kind in _USED_BY[setting]]
            raise InputError(f"{origin}: {name} has no effect on a {kind} target. Vary {' or '.join([*usable, kind])}.")
    if not base.get(kind or ""):
        base = {name: value for name, value in base.items() if name not in KINDS and kind in _USED_BY.get(name, KINDS)}
    if "body" in overrides and "body" not in base:
        # The default body carries the question, unless the variant says where that goes.
        used = PLACEHOLDER.findall(f"{overrides['body']} {(base | overrides).get('url')}")
        base["body"] = {} if "question" in used or "messages" in used else TargetSettings.model_fields["body"].default
    if isinstance(headers := overrides.get("headers"), dict):
        # HTTP's names know no case, and its values are text.
        written = {name.lower(): name for name in base.get("headers", {})}
        overrides["headers"] = {
            written.get(name.lower(), name): str(value).lower() if isinstance(value, int | float) else value
            for name, value in headers.items()
        }
    return validate(TargetSettings, _merged(base, overrides), origin, project.folder)


def _merged(base: Mapping[str, Any], overrides: Mapping[str, Any]) -> dict[str, Any]:
    merged = dict(base)
    for name, value in overrides.items():
        inside = isinstance(value, dict) and isinstance(base.get(name), dict)
        merged[name] = _merged(base[name], value) if inside else value
    return merged


def _parameters(own: Mapping[str, Any], variant: Variant) -> dict[str, Any]:
    """The project's `top_k: 3` must not be recorded for a variant that sets `body.top_k` to 5."""
    shown = variant.shown
    set_anew = {place[-1]: shown[".".join(place)] for place, _ in leaves(variant.target)}
    recorded = {".".join(place): set_anew.get(place[-1], value) for place, value in leaves(own)}
    return recorded | shown


def _try_targets(projects: Mapping[str, Project]) -> None:
    tried = set()
    for name, project in projects.items():
        settings = project.settings.target
        assert settings is not None
        # A system can take long to import, and its function cannot object to a value until it is called.
        call = (settings.python, *sorted(settings.options)) if settings.python else (name,)
        try:
            with_variables(settings.options)
            if call not in tried and (close := getattr(make_target(project), "close", None)):
                threads.run(threads.call(close))
        except InputError as error:
            raise InputError(f"Variant {name}: {error}") from None
        tried.add(call)
