"""Players that choose their own moves."""
