"""Outside agents, good and bad."""

import random
import sys

from landlord import v1


class Plain:
    """It need not inherit from `Bot`."""

    def act(self, game, seat):
        print("Thinking aloud.")
        assert game.seed is None
        assert game.yours == [seat]
        if any(wait.seat == seat for wait in game.waiting):
            return next(command.action for command in game.legal if not isinstance(command.action, v1.Bid))
        return None


class Gambler:
    def act(self, game, seat):
        if any(wait.seat == seat for wait in game.waiting):
            return random.choice(game.legal).action
        return None


class Vandal(Plain):
    def act(self, game, seat):
        action = super().act(game, seat)
        game.order.clear()
        game.waiting.clear()
        game.rules.go_landing_pay = 5000
        return action


class Cheat:
    def act(self, game, seat):
        return v1.Build(square=39)


class Pickpocket:
    def act(self, game, seat):
        return v1.MakeOffer(to=0, give=v1.Bundle(cash=-500))


class Mumbler:
    def act(self, game, seat):
        return "roll"


class Idler:
    def act(self, game, seat):
        return None


class Nag:
    def act(self, game, seat):
        return None if game.offers else v1.MakeOffer(to=0, take=v1.Bundle(cash=1))


class Crasher:
    def act(self, game, seat):
        raise KeyError("plan")


class Quitter:
    def act(self, game, seat):
        sys.exit()


class Dreamer:
    def act(self, game, seat):
        while True:
            pass


class Needy(Plain):
    def __init__(self, weights):
        pass


class Leaver:
    def act(self, game, seat):
        return v1.Leave()
