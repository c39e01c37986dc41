"""The table, the OpenAPI document and the manual, held against the contract and against the server."""

import re
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import expect, sync_playwright

from landlord.gateway.rest.openapi import document
from landlord.gateway.table import ENDPOINTS
from tests.gateway.transports import RestPlayer
from tests.support.clients import Json
from tests.support.processes import Cluster

ROOT = Path(__file__).parents[2]


def test_every_rpc_of_the_contract_is_in_the_table_with_a_route() -> None:
    protos = "".join(path.read_text() for path in (ROOT / "proto").rglob("*.proto"))
    assert sorted(each.name for each in ENDPOINTS if each.routes) == sorted(re.findall(r"^ *rpc (\w+)", protos, re.M))


def test_the_manual_lists_every_route_and_action() -> None:
    manual = "".join(page.read_text() for page in (ROOT / "docs").rglob("*.md"))
    actions = document()["components"]["schemas"]["LegalCommand"]["properties"]["action"]["discriminator"]["mapping"]
    routes = [f"{route.method} {route.path}" for endpoint in ENDPOINTS for route in endpoint.routes]
    assert [name for name in (*routes, *actions) if f"`{name}`" not in manual] == []


def test_the_document_keeps_limits_of_zero_and_limits_on_items() -> None:
    schemas = document()["components"]["schemas"]
    assert schemas["Choose"]["properties"]["square"]["anyOf"][0] == {"type": "integer", "minimum": 0, "maximum": 39}
    assert schemas["Bundle"]["properties"]["deeds"]["items"] == {"type": "integer", "minimum": 0, "maximum": 39}


def test_a_body_is_the_request_less_its_path_fields_and_its_key() -> None:
    operation = document()["paths"]["/v1/games/{game_id}/commands"]["post"]
    body = operation["requestBody"]["content"]["application/json"]["schema"]
    assert list(body["properties"]) == ["seat", "action", "wait", "expected_seq", "dry_run", "label", "cost", "range"]
    assert [parameter["name"] for parameter in operation["parameters"]] == ["game_id", "Idempotency-Key"]


def test_schemathesis_finds_no_failure_and_no_reply_outside_the_document(
    ada: RestPlayer, game: Json, tmp_path: Path
) -> None:
    rule_set = ada.write("/v1/rule-sets", {"name": "Friday"})
    # With made-up ids it would never get past a 404.
    (tmp_path / "schemathesis.toml").write_text(
        f'[parameters]\ngame_id = "{game["id"]}"\nrule_set_id = "{rule_set["id"]}"\n'
    )
    checks = "not_a_server_error,status_code_conformance,content_type_conformance,response_headers_conformance"
    command = [Path(sys.executable).with_name("schemathesis"), "run", f"{ada.url}/openapi.json"]
    command += ["--header", f"Authorization: Bearer {ada.token}", "--checks", f"{checks},response_schema_conformance"]
    command += ["--phases", "examples,fuzzing", "--max-examples", "5", "--seed", "1"]
    # A stream would not end, and the others would put an end to the token.
    for name in (*(each.name for each in ENDPOINTS if each.streams), "SignOut", "DeleteMe"):
        command += ["--exclude-operation-id", name]
    run = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True, check=False)
    assert run.returncode == 0, run.stdout + run.stderr


def test_the_docs_page_makes_a_request_and_needs_no_other_host(server: Cluster, chromium: Path) -> None:
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=chromium).new_page()
        fetched, errors = [], []
        page.on("request", lambda request: fetched.append(request.url))
        page.on("pageerror", lambda error: errors.append(error))
        page.goto(f"{server.url}/docs")
        page.get_by_text("Make a guest, and give its token.").click()
        page.get_by_role("button", name="Execute").click()
        expect(page.locator(".live-responses-table")).to_contain_text('"token"', timeout=30_000)
    assert errors == []
    assert [url for url in fetched if not url.startswith((server.url, "data:", "blob:"))] == []
