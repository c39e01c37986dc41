import inspect
import re
import subprocess
import sys
from pathlib import Path

from landlord import client, strategy
from landlord.gateway.handlers import ENDPOINTS

ROOT = Path(__file__).parents[3]


def python(*arguments):
    done = subprocess.run([sys.executable, *arguments], cwd=ROOT, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def test_the_generated_methods_are_fresh():
    assert python("-m", "tools.generate", "--check") == ""


def test_every_operation_is_a_method_that_takes_every_field():
    for endpoint in ENDPOINTS:
        method = getattr(client.Client, re.sub(r"(?<!^)(?=[A-Z])", "_", endpoint.name).lower())
        assert set(inspect.signature(method).parameters) == {"self", *endpoint.request.__struct_fields__}
        assert method.__doc__


def test_the_twins_have_the_same_methods_with_the_same_arguments():
    def surface(kind):
        methods = inspect.getmembers(kind, inspect.isfunction)
        return {name: inspect.signature(each).parameters for name, each in methods if not re.match(r"_(?!_init)", name)}

    assert surface(client.Client) == surface(client.AsyncClient)


def test_the_client_imports_no_server_and_no_rule():
    loaded = python("-c", "import sys, landlord.client; print(*sys.modules)").split()
    ours = {name.split(".")[1] for name in loaded if name.startswith("landlord.")}
    assert ours == {"client", "v1", "bot"}
    assert not {"litestar", "asyncpg", "nats", "grpc", "uvicorn", "google.protobuf"} & set(loaded)


def test_the_command_line_loads_the_client_only_to_use_it():
    loaded = python("-c", "import sys, landlord.cli.commands; print(*sys.modules)").split()
    assert not {"landlord.client", "landlord.v1", "httpx"} & set(loaded)


def test_a_bot_is_the_one_that_the_simulation_knows():
    assert client.Bot is strategy.Bot
