"""How errors reach a client: as HTTP responses and as gRPC statuses. Their catalogue is `landlord.errors`."""
