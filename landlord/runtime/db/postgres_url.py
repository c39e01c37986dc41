"""Reading a Postgres URL as libpq would.

asyncpg knows only some of libpq's parameters, and sends the rest to the server as settings. Here each of the rest is
applied, or dropped where that is harmless, or refused.
"""

import configparser
import os
import ssl
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import SplitResult, quote, unquote, urlencode, urlsplit

from ..settings import SettingsError

DEFAULT_CONNECT_TIMEOUT_S = 10

# Hints for libpq's own sockets and protocol. Landlord finds dead connections itself, and always speaks UTF-8.
_IGNORED = (
    *("keepalives", "keepalives_idle", "keepalives_interval", "keepalives_count", "tcp_user_timeout"),
    *("client_encoding", "fallback_application_name", "load_balance_hosts", "max_protocol_version"),
    *("sslcompression", "sslkeylogfile", "gssdelegation"),
)
# What asyncpg cannot do, each with its environment variable and the values that do not ask for it.
_UNSUPPORTED: dict[str, tuple[str | None, tuple[str, ...]]] = {
    "channel_binding": ("PGCHANNELBINDING", ("prefer", "disable")),
    "gssencmode": ("PGGSSENCMODE", ("prefer", "disable")),
    "sslcertmode": ("PGSSLCERTMODE", ("allow",)),
    "sslsni": ("PGSSLSNI", ("1",)),
    "min_protocol_version": ("PGMINPROTOCOLVERSION", ("3.0",)),
    "require_auth": ("PGREQUIREAUTH", ()),
    "requirepeer": ("PGREQUIREPEER", ()),
    "sslcrldir": ("PGSSLCRLDIR", ()),
    "hostaddr": ("PGHOSTADDR", ()),
    "replication": (None, ("0", "false", "off", "no")),
    # Every service writes, so `Connector` takes only a server that can.
    "target_session_attrs": ("PGTARGETSESSIONATTRS", ("any", "primary", "read-write")),
    **dict.fromkeys(("scram_client_key", "scram_server_key"), (None, ())),
    **dict.fromkeys(("oauth_issuer", "oauth_client_id", "oauth_client_secret", "oauth_scope"), (None, ())),
}
_VERIFY_INSTEAD = " To be sure of the server, use sslmode=verify-full with sslrootcert=system or a file."
_TLS_VARIABLES = {
    "sslmode": "PGSSLMODE",
    "sslrootcert": "PGSSLROOTCERT",
    "sslcert": "PGSSLCERT",
    "sslkey": "PGSSLKEY",
    "sslcrl": "PGSSLCRL",
    "ssl_min_protocol_version": "PGSSLMINPROTOCOLVERSION",
    "ssl_max_protocol_version": "PGSSLMAXPROTOCOLVERSION",
}


@dataclass(frozen=True)
class PostgresUrl:
    """A parsed URL, in the form that asyncpg takes."""

    dsns: tuple[str, ...]
    """One for each host, with only what asyncpg understands."""
    connect_timeout_s: int
    tls: ssl.SSLContext | None
    """None where asyncpg makes its own."""


def parse_postgres_url(url: str, environment: Mapping[str, str] = os.environ) -> PostgresUrl:
    """Parse a URL with libpq's `PG*` variables. Raises `SettingsError` for a parameter that cannot be honoured."""
    parts = urlsplit(url)
    parameters = _read_query(parts.query)
    if service := parameters.pop("service", environment.get("PGSERVICE")):
        parameters = _read_service(service, environment) | parameters
    for name in _IGNORED:
        parameters.pop(name, None)
    _remove_unsupported(parameters, environment)
    _translate_old_spellings(parameters)
    # So that `Connector` sees a read-only server, and can name it.
    parameters["target_session_attrs"] = "any"
    timeout_s = _connect_timeout_s(parameters.pop("connect_timeout", environment.get("PGCONNECT_TIMEOUT")))
    tls_options = {name: environment.get(variable, "") for name, variable in _TLS_VARIABLES.items()} | parameters
    for name in ("sslrootcert", "sslcert", "sslkey", "sslcrl"):
        if (path := parameters.get(name)) not in (None, "system") and not os.access(path, os.R_OK):
            raise bad_url(f"the file of {name} cannot be read.")
    tls = _trust_the_system(tls_options) if tls_options["sslrootcert"] == "system" else None
    return PostgresUrl(_dsn_for_each_host(parts, parameters), timeout_s, tls)


def bad_url(cause: str) -> SettingsError:
    """Return the error for an unusable `LANDLORD_DATABASE_URL`."""
    return SettingsError(f"LANDLORD_DATABASE_URL cannot be used: {cause}")


def _read_query(query: str) -> dict[str, str]:
    pairs = [pair.partition("=") for pair in query.split("&") if pair]
    if not all(name and equals for name, equals, _ in pairs):
        raise bad_url("its parameters must be written as name=value.")
    return {unquote(name): unquote(value.replace("+", " ")) for name, _, value in pairs if value}


def _read_service(name: str, environment: Mapping[str, str]) -> dict[str, str]:
    """Read an entry of the service file. asyncpg would too, but would ignore the parameters that it does not know."""
    services = configparser.ConfigParser(interpolation=None)
    try:
        services.read(environment.get("PGSERVICEFILE") or Path.home() / ".pg_service.conf")
        return dict(services[name])
    except (configparser.Error, KeyError, UnicodeError):
        # The parser's message could quote a password.
        raise bad_url(f"the service {name} cannot be read from PGSERVICEFILE or ~/.pg_service.conf.") from None


def _remove_unsupported(parameters: dict[str, str], environment: Mapping[str, str]) -> None:
    for name, (variable, allowed) in _UNSUPPORTED.items():
        source = name if name in parameters or variable is None else variable
        value = parameters.pop(name, None) or environment.get(variable or "")
        if value and value not in allowed:
            cause = f"{source} must be {' or '.join(allowed)}." if allowed else f"{source} is not supported."
            raise bad_url(cause + _VERIFY_INSTEAD * (name in ("channel_binding", "require_auth")))


def _translate_old_spellings(parameters: dict[str, str]) -> None:
    for name, on, off in (("ssl", "true", None), ("requiressl", "1", "0")):
        if (value := parameters.pop(name, off)) not in (on, off):
            raise bad_url(f"write sslmode instead of {name}.")
        if value == on and not parameters.get("sslmode", "").startswith("verify-"):
            parameters["sslmode"] = "require"


def _connect_timeout_s(text: str | None) -> int:
    try:
        timeout_s = int(text or 0)
    except ValueError:
        raise bad_url("connect_timeout must be a whole number of seconds.") from None
    # libpq would wait for ever, where a service gives up and tries again.
    return timeout_s if timeout_s > 0 else DEFAULT_CONNECT_TIMEOUT_S


def _trust_the_system(options: Mapping[str, str]) -> ssl.SSLContext:
    # Anybody can get a certificate from a public authority, so it proves nothing unless the name is checked.
    if options["sslmode"] not in ("", "verify-full"):
        raise bad_url("sslrootcert=system needs sslmode=verify-full.")
    context = ssl.create_default_context()
    context.set_alpn_protocols(["postgresql"])
    try:
        if certificate := options["sslcert"]:
            context.load_cert_chain(certificate, options["sslkey"] or None, lambda: options.get("sslpassword", ""))
        if revoked := options["sslcrl"]:
            context.load_verify_locations(revoked)
            context.verify_flags |= ssl.VERIFY_CRL_CHECK_CHAIN
        if version := options["ssl_min_protocol_version"]:
            context.minimum_version = ssl.TLSVersion[version.replace(".", "_")]
        if version := options["ssl_max_protocol_version"]:
            context.maximum_version = ssl.TLSVersion[version.replace(".", "_")]
    except KeyError as error:
        raise bad_url(f"there is no TLS version {error}.") from None
    except OSError as error:
        raise bad_url(f"sslcert, sslkey or sslcrl cannot be loaded: {error}.") from None
    return context


def _dsn_for_each_host(parts: SplitResult, parameters: dict[str, str]) -> tuple[str, ...]:
    login, at, authority = parts.netloc.rpartition("@")
    if "@" in login:
        raise bad_url("in a user's name or a password, write @ as %40.")

    def dsn(address: str, **more: str) -> str:
        query = urlencode(parameters | more, quote_via=quote)
        return f"{parts.scheme}://{login}{at}{address}{parts.path}?{query}"

    if authority or "," not in parameters.get("host", ""):
        return tuple(dsn(host) for host in authority.split(","))
    hosts, ports = parameters["host"].split(","), parameters.get("port", "").split(",")
    if len(ports) not in (1, len(hosts)):
        raise bad_url("it must have one port, or one for each host.")
    ports *= len(hosts) // len(ports)
    return tuple(dsn("", host=host, port=port) for host, port in zip(hosts, ports, strict=True))
