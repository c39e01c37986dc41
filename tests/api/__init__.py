"""Tests of the public API, through the gateway."""
