import pytest

from landlord.runtime.settings import Settings, SettingsError


def test_an_empty_variable_counts_as_unset() -> None:
    settings = Settings({"LANDLORD_PORT": "", "LANDLORD_PUBLIC_URL": ""})
    assert (settings.host, settings.port, settings.public_url, settings.stakes) == ("127.0.0.1", 8080, None, True)


def test_values_are_read() -> None:
    settings = Settings({"LANDLORD_STAKES": "False", "LANDLORD_PUBLIC_URL": "https://play.example/"})
    assert (settings.stakes, settings.public_url) == (False, "https://play.example")


@pytest.mark.parametrize(
    ("name", "value"),
    [
        ("database_url", "mysql://ada:hunter2@db.example"),
        ("secret", "hunter2"),
        ("namespace", "a.*"),
        ("port", "-1"),
        ("grpc_port", "65536"),
        ("metrics_port", "any"),
        ("public_url", "play.example"),
        ("stakes", "maybe"),
        ("log_level", "loud"),
    ],
)
def test_a_wrong_value_is_refused_by_name_and_no_secret_is_repeated(name: str, value: str) -> None:
    variable = f"LANDLORD_{name.upper()}"
    with pytest.raises(SettingsError, match=variable) as raised:
        getattr(Settings({variable: value}), name)
    assert "hunter2" not in str(raised.value)
