#!/bin/sh
# Write fresh secrets to FILE, or to .env, for Compose and for Kubernetes alike.
set -eu

file=${1:-.env}
if [ -e "$file" ]; then
    echo "$file exists. New secrets would sign everybody out and lock the services out of Postgres, so it is left alone." >&2
    exit 1
fi

random() { od -An -N32 -tx1 /dev/urandom | tr -d ' \n'; }
postgres=$(random)
nats=$(random)

umask 077
cat > "$file" <<EOF
LANDLORD_SECRET=$(random)
LANDLORD_DATABASE_URL=postgresql://landlord:$postgres@postgres:5432/landlord
LANDLORD_NATS_URL=nats://landlord:$nats@nats:4222
POSTGRES_PASSWORD=$postgres
NATS_PASSWORD=$nats
GRAFANA_PASSWORD=$(random)
EOF
