"""A bot that buys and builds while it can keep $150. Run it against `landlord up`, or in `landlord simulate`."""

from landlord import v1
from landlord.client import Bot, Client

WANTED = (v1.Build, v1.Buy)
# The first of these that is legal. The last three meet a debt.
NEEDED = (v1.Reject, v1.Roll, v1.Decline, v1.Pass, v1.Choose, v1.EndTurn, v1.DeclareBankruptcy, v1.Mortgage, v1.Sell)


class Builder(Bot):
    def act(self, game: v1.Game, seat: int) -> v1.Action | None:
        if all(wait.seat != seat for wait in game.waiting):
            return None
        spare = game.seats[seat].cash - 150
        wanted = [move for move in game.legal if isinstance(move.action, WANTED) and move.cost <= spare]
        needed = [move for kind in NEEDED for move in game.legal if isinstance(move.action, kind)]
        return (wanted + needed)[0].action


if __name__ == "__main__":
    with Client() as client:
        client.create_player("Builder")
        seats = [v1.SeatRequest(name="Builder"), v1.SeatRequest(bot=v1.BotLevel.EASY)]
        game = client.create_game(seats=seats, rules=v1.RuleChanges(round_limit=20))
        print(f"Watch at {client.url}/#/games/{game.id}")
        for seat in client.play(game.id, Builder).seats:
            print(f"{seat.name} came in at {seat.rank}, worth ${seat.worth}.")
