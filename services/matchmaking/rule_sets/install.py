"""TODO"""

from ..context import Context
from .handlers import Handlers


def install_rule_sets(context: Context) -> None:
    context.service.add_handlers(Handlers(context))
