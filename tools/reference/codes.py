"""Every error code, read from the calls that raise it."""

import ast
import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import product
from pathlib import Path

from landlord.rules.refusal import Forbidden, Malformed, Refusal

ROOT = Path(__file__).resolve().parents[2]
SERVER = ("gateway", "landlord/rules", "landlord/runtime", "services")

_REFUSALS = {kind.__name__: kind.status for kind in (Refusal, Forbidden, Malformed)}
# These take a kind of thing, and refuse it as `unknown_KIND`.
_NAME_REFUSERS = ("unknown", "unknown_name")
_CODE = re.compile(r"[a-z][a-z0-9_]*")
_BLANK = "…"


@dataclass(frozen=True)
class Site:
    """One place that raises a code."""

    code: str
    status: int
    detail: str
    file: str


def find_sites() -> list[Site]:
    paths = sorted(path for folder in SERVER for path in (ROOT / folder).rglob("*.py"))
    return [site for path in paths for site in sites_in(path.read_text("utf-8"), path.relative_to(ROOT).as_posix())]


def sites_in(source: str, file: str) -> Iterator[Site]:
    for call, scope in _calls(ast.parse(source)):
        name = getattr(call.func, "id", None) or getattr(call.func, "attr", None)
        match call.args:
            case [ast.Constant(int(status)), code, detail, *_] if 400 <= status < 600:
                found = [(each, _sentence(detail, scope)) for each in _texts(code, scope)]
            case [code, detail] if name in _REFUSALS:
                status = _REFUSALS[name]
                found = [(each, _sentence(detail, scope)) for each in _texts(code, scope)]
            case [kind, _, *_] if name in _NAME_REFUSERS:
                given = [ast.literal_eval(keyword.value) for keyword in call.keywords if keyword.arg == "status"]
                status = given[0] if given else Malformed.status
                sentence = f"There is no {{}} {_BLANK}. Did you mean {_BLANK}?"
                found = [(f"unknown_{each}", sentence.format(each)) for each in _texts(kind, scope)]
            case _:
                continue
        yield from (Site(code, status, detail, file) for code, detail in found if _CODE.fullmatch(code))


def _calls(scope: ast.AST) -> Iterator[tuple[ast.Call, ast.AST]]:
    """Each call, with the innermost function that it is in."""
    unvisited = list(ast.iter_child_nodes(scope))
    for node in unvisited:
        if isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef):
            yield from _calls(node)
            continue
        if isinstance(node, ast.Call):
            yield node, scope
        unvisited.extend(ast.iter_child_nodes(node))


def _texts(node: ast.expr, scope: ast.AST) -> list[str]:
    """What an expression can come to, with a blank for each part that only the running server knows."""
    match node:
        case ast.Constant(str(text)):
            return [text]
        case ast.IfExp(body=one, orelse=other):
            return [*_texts(one, scope), *_texts(other, scope)]
        case ast.FormattedValue(value=value):
            return _texts(value, scope)
        case ast.JoinedStr(values=parts):
            return ["".join(texts) for texts in product(*(_texts(part, scope) for part in parts))]
        case ast.Name(id=name):
            values = [
                each.value
                for each in ast.walk(scope)
                if isinstance(each, ast.Assign) and getattr(each.targets[0], "id", None) == name
            ]
            # With no scope, so that a name that is assigned from itself comes to an end.
            return [text for value in values for text in _texts(value, ast.Pass())] or [_BLANK]
    return [_BLANK]


def _sentence(node: ast.expr, scope: ast.AST) -> str:
    texts = set(_texts(node, scope))
    if isinstance(node, ast.JoinedStr) and len(texts) > 1:
        return "".join(_sentence(part, ast.Pass()) for part in node.values)
    return max(sorted(texts), key=len)
