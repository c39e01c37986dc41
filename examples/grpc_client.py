"""Plays a short game over gRPC, with nothing but stubs generated from proto/. In an environment without Landlord:

pip install grpcio-tools googleapis-common-protos
mkdir stubs && python -m grpc_tools.protoc -I proto --python_out=stubs --grpc_python_out=stubs proto/landlord/v1/*.proto
PYTHONPATH=stubs python examples/grpc_client.py [HOST:PORT]
"""

import sys

import grpc

from landlord.v1.game_service_pb2 import CreateGameRequest, SendCommandRequest, WatchGameRequest
from landlord.v1.game_service_pb2_grpc import GameServiceStub
from landlord.v1.player_service_pb2 import CreatePlayerRequest
from landlord.v1.player_service_pb2_grpc import PlayerServiceStub

with grpc.insecure_channel(sys.argv[1] if sys.argv[1:] else "127.0.0.1:50051") as channel:
    games = GameServiceStub(channel)
    guest = PlayerServiceStub(channel).CreatePlayer(CreatePlayerRequest(name="Ada"))
    as_ada = [("authorization", f"Bearer {guest.token}")]

    rules = {"round_limit": 2}
    game = games.CreateGame(CreateGameRequest(seats=[{"name": "Ada"}, {"name": "Bob"}], rules=rules), metadata=as_ada)
    print(f"Playing /#/games/{game.id}")

    # The stream opens with the whole game, gives a frame for each move, and ends with the game.
    for update in games.WatchGame(WatchGameRequest(game_id=game.id), metadata=as_ada):
        state = update.snapshot.game if update.HasField("snapshot") else update.frame
        for event in update.frame.events:
            print(event.text)
        if state.waiting:
            move = next(each for each in state.legal if each.seat == state.waiting[0].seat)
            games.SendCommand(SendCommandRequest(game_id=game.id, seat=move.seat, action=move.action), metadata=as_ada)
