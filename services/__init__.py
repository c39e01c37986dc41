"""The services behind the gateway. None imports another."""
