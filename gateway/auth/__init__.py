"""Authentication and authorization: tokens, API keys' scopes and stream tickets."""
