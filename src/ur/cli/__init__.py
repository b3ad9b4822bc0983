"""The `ur` command. Each command parses, calls and shows, importing heavy things as it runs."""
