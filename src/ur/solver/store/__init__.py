"""Tables on disk, finished and unfinished."""
