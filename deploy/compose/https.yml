# HTTPS, and gRPC over TLS, at LANDLORD_DOMAIN. Caddy gets the certificate and renews it. In .env:
#
#     LANDLORD_DOMAIN=play.example.com
#     COMPOSE_FILE=docker-compose.yml:deploy/compose/https.yml

services:
  proxy:
    environment:
      LANDLORD_DOMAIN: ${LANDLORD_DOMAIN:?set it in .env}
      HTTP_PORT: "443"
    ports: !override
      - "80:80"
      - "443:443"
      - "443:443/udp"
      - ${LANDLORD_GRPC_PORT:-50051}:50051
    volumes:
      - caddy:/data

  gateway:
    environment:
      LANDLORD_PUBLIC_URL: https://${LANDLORD_DOMAIN:?set it in .env}

volumes:
  caddy:
