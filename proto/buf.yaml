version: v2
lint:
  use:
    - STANDARD
  # An operation returns its resource as it is, the same in REST and gRPC, so replies have no wrappers of their own.
  except:
    - RPC_REQUEST_RESPONSE_UNIQUE
    - RPC_RESPONSE_STANDARD_NAME
breaking:
  use:
    - FILE
