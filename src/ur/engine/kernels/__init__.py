"""The compiled code. All that it imports from the project must be in this folder, or its cache
would outlive a change."""
