from landlord import rules, v1


def values_of(option: v1.Option) -> list[bool | int | str]:
    """Every value that a form would offer, and a number's limits."""
    if option.min is None or option.max is None:
        return [value.value for value in option.values]
    return sorted({option.min, 1, *option.suggested, option.max})


OPTIONS = rules.list_options().options
