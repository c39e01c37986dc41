"""An rpc is its operation's only declaration."""

import shutil
from pathlib import Path

import pytest

from landlord.gateway import routes
from landlord.gateway.handlers.binding import bind, modules_in
from landlord.runtime.bus.server import MissingHandlerError
from tools.generate import bus_operations, gateway_routes, output
from tools.generate.contract import ContractError, read_contract

HTTP = 'option (google.api.http) = {get: "/v1/toys/{toy_id}"};'


def generate(protos: Path, options: str, fields: str = "string toy_id = 1;") -> dict[Path, bytes]:
    shutil.copytree(output.ROOT / "proto/google", protos / "google")
    (folder := protos / "landlord/v1").mkdir(parents=True)
    shutil.copy(output.ROOT / "proto/landlord/v1/operation.proto", folder)
    (folder / "toy.proto").write_text(f"""
        syntax = "proto3";
        package landlord.v1;
        import "google/api/annotations.proto";
        import "landlord/v1/operation.proto";
        enum KeyScope {{ KEY_SCOPE_UNSPECIFIED = 0; KEY_SCOPE_READ = 1; }}
        message GetToyRequest {{ {fields} }}
        message Toy {{}}
        service ToyService {{ rpc GetToy(GetToyRequest) returns (Toy) {{ {options} }} }}
    """)
    contract = read_contract(protos)
    return bus_operations.files(contract) | gateway_routes.files(contract)


def test_an_rpc_gives_its_operation_and_its_route(tmp_path):
    files = generate(tmp_path, HTTP + 'option (operation) = {service: "ledger" scopes: ["read"] timeout_s: 7};')
    bus, gateway = ("".join(files[path].decode().split()) for path in (bus_operations.PATH, gateway_routes.PATH))
    assert 'GET_TOY=Operation("ledger","get_toy",v1.GetToyRequest,v1.Toy,timeout_s=7.0)' in bus
    assert (
        '[Route("GET/v1/toys/{toy_id}")],needs_token=True,scopes=[KeyScope.READ],operation=operations.GET_TOY'
        in gateway
    )


@pytest.mark.parametrize(
    ("options", "fields", "cause"),
    [
        (HTTP, "string toy_id = 1;", r"needs `option \(operation\)`"),
        (HTTP + 'option (operation) = {service: "toys"};', "string toy_id = 1;", "one of board"),
        ('option (operation) = {service: "board"};', "", r"needs `option \(google.api.http\)`"),
        (HTTP + 'option (operation) = {service: "board"};', "", "no field of GetToyRequest"),
        (HTTP + 'option (operation) = {service: "board" scopes: ["raed"]};', "string toy_id = 1;", "no scope 'raed'"),
        (HTTP + 'option (operation) = {service: "board" idempotent: true};', "string toy_id = 1;", "`request_id`"),
    ],
)
def test_a_declaration_that_the_server_could_not_run_is_refused_by_name(tmp_path, options, fields, cause):
    with pytest.raises(ContractError, match=f"ToyService.GetToy: .*{cause}"):
        generate(tmp_path, options, fields)


def test_a_gateway_with_a_handler_missing_does_not_start():
    with pytest.raises(MissingHandlerError, match="gateway has no handler for ListBoards"):
        bind([routes.GET_GAME, routes.LIST_BOARDS], [])


def test_a_new_module_of_handlers_is_found_without_being_listed(tmp_path, monkeypatch):
    (package := tmp_path / "trial_handlers").mkdir()
    (package / "games.py").write_text(
        "from landlord.gateway import routes\n"
        "from landlord.gateway.handlers.binding import handles\n"
        "@handles(routes.GET_GAME)\n"
        "async def get_game(gateway, request, caller): ...\n"
    )
    monkeypatch.syspath_prepend(tmp_path)
    (endpoint,) = bind([routes.GET_GAME], modules_in(package.name))
    assert endpoint.handler.__name__ == "get_game"
