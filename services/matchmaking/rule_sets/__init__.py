"""Rule sets: house rules that are saved under a name and shared by a link."""
