"""The compiled loops. They know no rules: tables from ``sweeping`` drive them."""
