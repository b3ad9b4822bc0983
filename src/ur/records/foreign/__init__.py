"""Other programs' game records: RoyalUr's JSON and RGN, and jheled's ``.ur``."""
