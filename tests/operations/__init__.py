"""Tests of installing, running, upgrading and administering a server."""
