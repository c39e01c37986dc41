"""The pages under docs/reference/, each as a series of Markdown blocks."""

import json
import re
import shlex
from collections.abc import Iterator
from typing import Any

from landlord import v1
from landlord.errors import Area, Entry
from landlord.gateway.openapi.error_responses import Codes
from landlord.gateway.openapi.schemas import Schema
from landlord.v1.value_help import VALUE_HELP

from ..markdown import table, ticked
from .fields import kind, meaning, name_of

_OPERATIONS = """\
# Operations

Each is served over REST and over gRPC, as [the guide](../api.md) explains. Any of them may also give one of the
[common errors](errors.md#common-to-all-operations). A running server's `/docs` has every field and an example of each
reply. The examples here take the server's address from `$URL`, a token from `$TOKEN`, and ids from the like."""

_EVENTS = """\
# Events, notices and actions

Each is an object whose `type` is given here. Clients must bear types and fields that they do not know. A field marked
`?` may be `null`, or in an action left out."""

_ERRORS = """\
# Error codes

Every `code` that the server raises, with its HTTP status and what its `detail` says. Act on the code: the wording may
change. [The guide](../api.md#errors) has the form of an error, and its status in gRPC."""

_MAX_DETAILS_SHOWN = 2
_MAX_OPERATIONS_SHOWN = 6


def operations(document: Schema, codes: Codes) -> Iterator[str]:
    """operations.md: each operation's route, fields, curl example and error codes."""
    routes = [(f"{m.upper()} {path}", each) for path, item in document["paths"].items() for m, each in item.items()]
    yield _OPERATIONS
    groups = [[f"[{tag['name']}](#{tag['name'].lower()})", tag["description"]] for tag in document["tags"]]
    yield table(["Group", "About"], groups)
    for tag in document["tags"]:
        yield f"## {tag['name']}"
        for route, operation in routes:
            if tag["name"] in operation["tags"]:
                yield from _operation(route, operation, document["components"]["schemas"], codes)


def _operation(route: str, operation: Schema, schemas: dict[str, Schema], codes: Codes) -> Iterator[str]:
    rpc, needs_token = operation.get("x-rpc", ""), {} not in operation.get("security", [{}])
    status, reply = next(iter(operation["responses"].items()))
    yield f"### {operation['operationId']}"
    yield f"`{route}`" + (f" · `{rpc}`" if rpc else "") + (" · needs a token" if needs_token else "")
    yield f"{operation['summary']} {operation.get('description', '')}".strip()

    body = operation.get("requestBody", {}).get("content", {}).get("application/json", {"schema": {"properties": {}}})
    query = [each for each in operation.get("parameters", []) if each["in"] == "query"]
    rows = [[f"`?{each['name']}=`", kind(each["schema"], schemas), meaning(each)] for each in query]
    for name, field in body["schema"]["properties"].items():
        needed = " (required)" if name in body["schema"]["required"] else ""
        rows.append([f"`{name}`{needed}", kind(field, schemas), meaning(field)])
    if rows:
        yield table(["Field", "Type", "Meaning"], rows)

    yield f"```sh\n{_curl(route, needs_token, body.get('example'))}\n```"
    own = codes.operations.get(name_of(rpc), {})
    yield "\n".join([f"- {status}: {reply['description']}", *(f"- {each}: {ticked(own[each])}" for each in own)])


def _curl(route: str, needs_token: bool, body: Any) -> str:
    method, path = route.split()
    path = "/".join(f"${part[1:-1].upper()}" if part.startswith("{") else part for part in path.split("/"))
    is_implied = method == ("GET" if body is None else "POST")
    words = ["curl", *([] if is_implied else ["-X", method]), f'"$URL{path}"']
    words += ['-H "Authorization: Bearer $TOKEN"'] if needs_token else []
    return " ".join(words) + ("" if body is None else f" \\\n  --json {shlex.quote(json.dumps(body))}")


def events(document: Schema) -> Iterator[str]:
    """events.md: every event, notice and action, with its fields."""
    schemas = document["components"]["schemas"]
    yield _EVENTS
    yield "## A game's events"
    yield "The `event` of each record in a game's log."
    yield _union(schemas, "Record", "event")
    yield "## A room's events"
    yield "The `kind` of each event in a [room's stream](../rooms.md)."
    explained = VALUE_HELP[v1.RoomEventKind]
    yield table(["`kind`", "Meaning"], ([f"`{each}`", explained.get(each, "")] for each in v1.RoomEventKind))
    yield "## Notices"
    yield "The `notice` of each record in a player's [notices](../queue.md), and the types that a webhook is sent."
    yield _union(schemas, "NoticeRecord", "notice")
    yield "## Actions"
    yield "The `action` of a command. [The rules](../rules.md) say when each is allowed."
    yield _union(schemas, "LegalCommand", "action")


def _union(schemas: dict[str, Schema], holder: str, field: str) -> str:
    members = schemas[holder]["properties"][field]["discriminator"]["mapping"]
    rows = [_member(tag, schemas[name_of(reference)], schemas) for tag, reference in members.items()]
    return table(["`type`", "Meaning", "Fields"], rows)


def _member(tag: str, schema: Schema, schemas: dict[str, Schema]) -> list[str]:
    fields = []
    for name, field in schema["properties"].items():
        if name != "type":
            is_optional = {"type": "null"} in field.get("anyOf", []) or name not in schema["required"]
            fields.append(f"`{name}`{'?' * is_optional} ({kind(field, schemas)}) {meaning(field)}".strip())
    return [f"`{tag}`", meaning(schema), "<br>".join(fields)]


def errors(entries: list[Entry], codes: Codes) -> Iterator[str]:
    """errors.md: every error code, grouped by where it comes from."""
    entries = [entry for entry in entries if entry.area is not Area.COMMAND_LINE]
    common = {(code, status) for status, listed in codes.common.items() for code in listed}
    rpcs_by_code: dict[str, dict[str, None]] = {}
    for rpc, statuses in codes.operations.items():
        for code in (code for listed in statuses.values() for code in listed):
            rpcs_by_code.setdefault(code, {})[rpc] = None
    rest = [entry for entry in entries if (entry.code, entry.status) not in common and entry.area is not Area.MOVE]

    yield _ERRORS
    yield "## Common to all operations"
    yield "These concern the request's form, its caller or the server."
    yield _codes([entry for entry in entries if (entry.code, entry.status) in common])
    yield "## From the socket, gRPC and the pages"
    yield _codes([entry for entry in rest if entry.area is Area.TRANSPORT])
    yield "## A move that the rules refuse"
    yield "From `SendCommand`. An entry of `legal` gets none of these while the game stands still."
    yield _codes([entry for entry in entries if entry.area is Area.MOVE])
    yield "## Particular to some operations"
    yield _codes(
        [entry for entry in rest if entry.code in rpcs_by_code and entry.area is not Area.TRANSPORT], rpcs_by_code
    )
    if unplaced := [entry for entry in rest if entry.code not in rpcs_by_code and entry.area is not Area.TRANSPORT]:
        yield "## Named by no operation"
        yield "Services give these to one another, and to the operator's commands."
        yield _codes(unplaced)


def _codes(entries: list[Entry], rpcs_by_code: dict[str, dict[str, None]] | None = None) -> str:
    rows = []
    for code in sorted({entry.code for entry in entries}):
        own = [entry for entry in entries if entry.code == code]
        statuses = ", ".join(map(str, sorted({entry.status for entry in own})))
        details = dict.fromkeys(re.sub(r"{[^}]*}", "…", entry.message) for entry in own)
        said = [detail for detail in details if detail.strip("….")][:_MAX_DETAILS_SHOWN] or ["The cause, which varies."]
        rows.append(
            [f"`{code}`", statuses, "<br>".join(said), *([_some_of(list(rpcs_by_code[code]))] if rpcs_by_code else [])]
        )
    return table(["Code", "Status", "Says", *(["From"] if rpcs_by_code else [])], rows)


def _some_of(rpcs: list[str]) -> str:
    return ticked(rpcs) if len(rpcs) <= _MAX_OPERATIONS_SHOWN else f"{ticked(rpcs[:3])} and others"
