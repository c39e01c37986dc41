"""Changes to the rules, as they are typed on a command line."""

from collections.abc import Iterable

import msgspec

from landlord import errors, rules, v1
from landlord.rules.setup.suggestions import unknown


def read_changes(settings: Iterable[str]) -> v1.RuleChanges:
    """Parse settings of the form `option=value`. Raises a `Refusal` for an unknown option or a bad value."""
    options = {option.name: option for option in rules.list_options().options}
    changes = {}
    for setting in settings:
        name, equals, value = (part.strip() for part in setting.partition("="))
        if not equals:
            raise errors.MALFORMED_RULE_SETTING(setting=setting)
        if name not in options:
            raise unknown(errors.UNKNOWN_OPTION_OFFLINE, name, options)
        changes[name] = value.lower()
        try:
            msgspec.convert({name: changes[name]}, v1.RuleChanges, strict=False)
        except (msgspec.ValidationError, UnicodeError):
            raise errors.MALFORMED_RULE_VALUE(name=name, values=_values(options[name]), value=value) from None
    return msgspec.convert(changes, v1.RuleChanges, strict=False)


def _values(option: v1.Option) -> str:
    if option.values:
        return " or ".join(str(allowed.value).lower() for allowed in option.values)
    return f"a whole number from {option.min} to {option.max}"
