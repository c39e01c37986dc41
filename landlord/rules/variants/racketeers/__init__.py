"""The switches of the `racketeers` preset. Each works alone too."""
