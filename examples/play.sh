#!/bin/sh
# Plays a short game with curl and jq, always taking the first legal move: sh play.sh [URL]
set -eu
url=${1:-http://127.0.0.1:8080}

post() { curl -sS --fail-with-body "$url$1" -H "Authorization: Bearer $token" -H 'Content-Type: application/json' -d "$2"; }

token=$(curl -sS --fail-with-body "$url/v1/players" -H 'Content-Type: application/json' -d '{"name": "Ada"}' | jq -er .token)
state=$(post /v1/games '{"seats": [{"name": "Ada"}, {"name": "Bob"}], "rules": {"round_limit": 2}}')
game=$(printf %s "$state" | jq -r .id)
echo "Watch at $url/#/games/$game"

# The reply to each move says who is waited for next, and what they may do.
next='.waiting[0].seat as $seat | first(.legal[] | select(.seat == $seat))'
while command=$(printf %s "$state" | jq -ce "$next"); do
    state=$(post "/v1/games/$game/commands" "$command")
    printf %s "$state" | jq -r '.events[].text'
done
