"""The language that the tests of challenges and consents are written in."""

from tests.support.api.queue_players import eventually
from tests.support.api.rooms import Person as RoomPerson
from tests.support.clients import NO_CLOCKS


def against(*others, **fields):
    """The body of a game, or of a challenge, whose maker would call every other seat Loser."""
    seats = [{"name": "Host"}, *({"name": "Loser", "player": other.id} for other in others)]
    return {"seats": seats, "rules": NO_CLOCKS, **fields}


class Person(RoomPerson):
    def challenge(self, *others, **fields):
        return self.call("CreateChallenge", **against(*others, **fields))

    def answer(self, how, challenge, **fields):
        return self.call(f"{how.title()}Challenge", challenge_id=challenge["id"], **fields)

    def look_at(self, challenge):
        return self.call("GetChallenge", challenge_id=challenge["id"])

    def challenge_ids(self, **query):
        return [challenge["id"] for challenge in self.call("ListChallenges", **query)["challenges"]]

    def notices(self, kind):
        records = self.call("ListNotices")["notices"]
        return [record["notice"] for record in records if record["notice"]["type"] == kind]

    def told(self, kind):
        return eventually(lambda: self.notices(kind))

    def admit(self, game_id, newcomer, **fields):
        return self.call("SendCommand", game_id=game_id, action={"type": "admit", "player": newcomer.id, **fields})
