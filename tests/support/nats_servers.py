"""NATS servers with a configuration of a test's choosing, and the keys and JWTs of one that wants credentials files."""

import json
import os
import socket
from base64 import b32encode, urlsafe_b64encode
from binascii import crc_hqx
from datetime import UTC, datetime, timedelta
from ipaddress import ip_address
from pathlib import Path

from cryptography import x509
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.ed25519 import Ed25519PrivateKey
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.serialization import Encoding, NoEncryption, PrivateFormat

from landlord.localstack import nats
from landlord.localstack.child_process import Child
from landlord.localstack.launch import Launch
from landlord.localstack.ports import LOOPBACK, free_port
from landlord.localstack.programs import locate

OPERATOR, ACCOUNT, USER, SEED = (number << 3 for number in (14, 0, 20, 18))


class NatsServer(Child):
    def __init__(self, folder: Path, **config: object) -> None:
        self.port, program = free_port(), locate(nats.NEED)
        self.address = f"{LOOPBACK}:{self.port}"
        file = folder / f"nats-{self.port}.conf"
        file.write_text(json.dumps({"listen": self.address, **config}, indent=2, ensure_ascii=False))
        launch = Launch([program.path, "--config", file], {**os.environ, **program.environment})
        super().__init__("nats", launch, file.with_suffix(".log"))

    def is_ready(self) -> bool:
        with socket.socket() as probe:
            return probe.connect_ex((LOOPBACK, self.port)) == 0


class NKey:
    def __init__(self, role: int) -> None:
        self._key = Ed25519PrivateKey.generate()
        self.public = _encode(bytes([role]) + self._key.public_key().public_bytes_raw())
        self.seed = _encode(bytes([SEED | role >> 5, (role & 31) << 3]) + self._key.private_bytes_raw())

    def vouch_for(self, subject: "NKey", **claims: object) -> str:
        payload = {"iss": self.public, "sub": subject.public, "iat": 1, "nats": {"version": 2, **claims}}
        signed = b".".join(
            _base64(json.dumps(part).encode()) for part in ({"typ": "JWT", "alg": "ed25519-nkey"}, payload)
        )
        return (signed + b"." + _base64(self._key.sign(signed))).decode()


class Account:
    """One account under an operator of its own. `config` makes a server trust it."""

    def __init__(self) -> None:
        operator, self._key = NKey(OPERATOR), NKey(ACCOUNT)
        unlimited = dict.fromkeys(("subs", "conn", "data", "payload"), -1)
        self.config = {
            "operator": operator.vouch_for(operator, type="operator"),
            "resolver": "MEMORY",
            "resolver_preload": {self._key.public: operator.vouch_for(self._key, type="account", limits=unlimited)},
        }

    def credentials(self) -> str:
        """A new user's file, laid out as `nsc` writes it."""
        user = NKey(USER)
        jwt = self._key.vouch_for(user, type="user", subs=-1, data=-1, payload=-1)
        return (
            f"-----BEGIN NATS USER JWT-----\n{jwt}\n------END NATS USER JWT------\n\n"
            "************************* IMPORTANT *************************\n\n"
            f"-----BEGIN USER NKEY SEED-----\n{user.seed}\n------END USER NKEY SEED------\n"
        )


def _encode(raw: bytes) -> str:
    return b32encode(raw + crc_hqx(raw, 0).to_bytes(2, "little")).decode().rstrip("=")


def _base64(raw: bytes) -> bytes:
    return urlsafe_b64encode(raw).rstrip(b"=")


def self_signed(folder: Path) -> dict[str, str]:
    """A server's `tls` section, with a certificate for the loopback address."""
    key, now = ec.generate_private_key(ec.SECP256R1()), datetime.now(UTC)
    name = x509.Name.from_rfc4514_string("CN=test")
    builder = x509.CertificateBuilder(name, name, key.public_key(), 1, now - timedelta(days=1), now + timedelta(days=1))
    names = x509.SubjectAlternativeName([x509.IPAddress(ip_address(LOOPBACK))])
    certificate = builder.add_extension(names, critical=False).sign(key, SHA256())
    (folder / "certificate.pem").write_bytes(certificate.public_bytes(Encoding.PEM))
    (folder / "key.pem").write_bytes(key.private_bytes(Encoding.PEM, PrivateFormat.PKCS8, NoEncryption()))
    return {"cert_file": str(folder / "certificate.pem"), "key_file": str(folder / "key.pem")}
