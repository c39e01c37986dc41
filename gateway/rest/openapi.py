"""The OpenAPI document, made from the table.

Litestar's own would know nothing of requests that intake reads, and drops `minimum: 0` from optional fields and
every limit from the items of lists.
"""

from importlib.metadata import version
from typing import Any

from landlord import v1

from ..endpoint import Endpoint, Route
from ..intake.keys import KEY, RANDOM_UUID
from ..limits import STATUSES_TO_RETRY
from ..table import ENDPOINTS
from .problems import PROBLEM_JSON
from .reading import Layout
from .schemas import Schema, Schemas, without_null

_DESCRIPTION = """\
An authoritative server for the property-trading board game.

Make a guest with `POST /v1/players`, give its token to **Authorize**, and start a game with `POST /v1/games`.
Any entry in the game's `legal` is a command that will be accepted.

An app's key acts for one of the app's users on any route, when the header `Landlord-User` names that user.

The same operations are served over gRPC. `/v1/socket` is a WebSocket that takes `auth`, `subscribe`, `unsubscribe`
and `command` frames."""

_PROBLEMS = {
    400: "The request cannot be read.",
    401: "The token is missing or bad.",
    403: "That is for another player to do.",
    404: "There is no such thing.",
    409: "The rules do not allow it now.",
    413: "The request is too large.",
    422: "The request is malformed, or its key has been used for another.",
    429: "The caller has asked for too much at once.",
    503: "The outcome is unknown. Repeat the request, with the same key.",
}
_REQUEST_ID = {"X-Request-Id": {"$ref": "#/components/headers/RequestId"}}
_RETRY_AFTER = {"Retry-After": {"description": "Seconds to wait.", "required": True, "schema": {"type": "integer"}}}
_UNREAD = {"description": "Not read. It is taken so that an entry of `legal` can be posted whole."}
_MEDIA_TYPES = {"svg": "image/svg+xml", "png": "image/png", "csv": "text/csv", "json": "application/json"}
_EXAMPLES: dict[type, Schema] = {
    v1.CreatePlayerRequest: {"name": "Ada"},
    v1.CreateAccountRequest: {"username": "ada", "password": "a long walk to the station"},
    v1.CreateApiKeyRequest: {"name": "My bot", "scopes": ["play"]},
    v1.CreateGameRequest: {"preset": "classic", "seats": [{"name": "Ada"}, {"name": "Bob"}]},
    v1.SendCommandRequest: {"seat": 0, "action": {"type": "roll"}},
    v1.JoinQueueRequest: {"preset": "classic", "table_sizes": [3, 4], "rated": True},
    v1.CreateRuleSetRequest: {"name": "Friday night", "rules": {"free_parking": "jackpot"}},
}


def document() -> dict[str, Any]:
    schemas = Schemas([v1.Problem, *(kind for each in ENDPOINTS for kind in (each.request, each.reply))])
    paths: dict[str, Schema] = {}
    for endpoint in ENDPOINTS:
        for route in endpoint.routes:
            paths.setdefault(route.path, {})[route.method.lower()] = _operation(endpoint, route, schemas)
    paths["/healthz"] = _probe("Healthz", "Whether the gateway is running.")
    paths["/readyz"] = _probe("Readyz", "Whether a game can be created and played.", 503)
    request_id = {"description": "Finds the request in every service's log.", "schema": {"type": "string"}}
    return {
        "openapi": "3.1.0",
        "info": {"title": "Landlord", "version": version("landlord"), "description": _DESCRIPTION},
        "paths": paths,
        "components": {
            "schemas": schemas.components(),
            "responses": {f"Problem{status}": _problem(status, schemas) for status in _PROBLEMS},
            "headers": {"RequestId": request_id},
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _operation(endpoint: Endpoint, route: Route, schemas: Schemas) -> Schema:
    layout, request = Layout(endpoint, route), schemas.take_apart(endpoint.request)
    fields = request["properties"]
    parameters = [_parameter(name, "path", fields[name]) for name in route.path_fields]
    parameters += [
        _parameter(name, "query", fields[name], name in request.get("required", [])) for name in layout.query_fields
    ]
    if layout.has_body:
        parameters.append(_key_parameter(endpoint))
    if endpoint.streams:
        ticket = {"type": "string", "description": "In place of the token, for a client that cannot set headers."}
        parameters.append(_parameter("ticket", "query", ticket))
        if "after" in fields:
            parameters.append(_parameter("Last-Event-ID", "header", fields["after"]))
    statuses = [status for status in _PROBLEMS if layout.has_body or status != 413]
    summary, _, details = (endpoint.summary or "").partition("\n")
    operation: Schema = {
        "operationId": endpoint.name + "".join(word.title() for word in route.implied.values()),
        "tags": [endpoint.service.name.removesuffix("Service")],
        "summary": summary,
        "description": " ".join([*details.split(), _scopes_note(endpoint)]).strip(),
        "security": [{"token": []}] if endpoint.needs_token else [{"token": []}, {}],
        "parameters": parameters,
        "responses": _successes(endpoint, route, schemas) | _problem_references(*statuses),
    }
    if layout.body_fields:
        body = _body(request, layout.body_fields)
        body["properties"] |= dict.fromkeys(endpoint.unread_fields, _UNREAD)
        content = {"schema": body} | ({"example": _EXAMPLES[endpoint.request]} if endpoint.request in _EXAMPLES else {})
        operation["requestBody"] = {"required": bool(body["required"]), "content": {"application/json": content}}
    return operation


def _scopes_note(endpoint: Endpoint) -> str:
    if len(endpoint.scopes) == len(v1.KeyScope):
        return ""
    scopes = " or ".join(f"`{scope}`" for scope in endpoint.scopes)
    return f"An API key needs the scope {scopes}." if scopes else "No API key may do this."


def _body(request: Schema, names: list[str]) -> Schema:
    properties = {name: request["properties"][name] for name in names}
    return request | {
        "properties": properties,
        "required": [name for name in request.get("required", []) if name in names],
    }


def _parameter(name: str, place: str, field: Schema, required: bool = False) -> Schema:
    schema = without_null(field)
    described = {"description": schema.pop("description")} if "description" in schema else {}
    return {"name": name, "in": place, "required": required or place == "path", "schema": schema, **described}


def _key_parameter(endpoint: Endpoint) -> Schema:
    description = "A repeat under the same key gets the first result, and takes no effect."
    if not endpoint.needs_token:
        description += " A random UUID, since the repeat returns the token."
    pattern = f"^{(KEY if endpoint.needs_token else RANDOM_UUID).pattern}$"
    return _parameter("Idempotency-Key", "header", {"type": "string", "pattern": pattern, "description": description})


def _successes(endpoint: Endpoint, route: Route, schemas: Schemas) -> Schema:
    reply: Schema = {"schema": schemas.reference(endpoint.reply)}
    if endpoint.streams:
        return {
            "200": _response("Events whose `id` is a `seq` and whose `data` is an update.", _events(reply, schemas)),
            "204": {"description": "The game is over, and the client has all its events.", "headers": _REQUEST_ID},
        }
    if endpoint.reply in (v1.Image, v1.File):
        media_type = _MEDIA_TYPES[route.implied["format"]]
        return {"200": _response(f"The {endpoint.reply.__name__.lower()}.", {media_type: {}})}
    return {str(route.status): _response(f"The {endpoint.reply.__name__}.", {"application/json": reply})}


def _events(update: Schema, schemas: Schemas) -> Schema:
    payload = {"anyOf": [update["schema"], schemas.reference(v1.Problem)]}
    data = {"type": "string", "contentMediaType": "application/json", "contentSchema": payload}
    event = {"type": "object", "properties": {"id": {"type": "string"}, "event": {"type": "string"}, "data": data}}
    return {"text/event-stream": {"schema": event}}


def _probe(name: str, summary: str, *problems: int) -> Schema:
    status = {"type": "object", "properties": {"status": {"type": "string"}}, "required": ["status"]}
    responses = {"200": _response("Yes.", {"application/json": {"schema": status}}), **_problem_references(*problems)}
    return {"get": {"operationId": name, "tags": ["Probes"], "summary": summary, "responses": responses}}


def _problem(status: int, schemas: Schemas) -> Schema:
    response = _response(_PROBLEMS[status], {PROBLEM_JSON: {"schema": schemas.reference(v1.Problem)}})
    return response | {"headers": _REQUEST_ID | _RETRY_AFTER} if status in STATUSES_TO_RETRY else response


def _problem_references(*statuses: int) -> Schema:
    return {str(status): {"$ref": f"#/components/responses/Problem{status}"} for status in statuses}


def _response(description: str, content: Schema) -> Schema:
    return {"description": description, "headers": _REQUEST_ID, "content": content}
