"""The stages as plain functions, and the runner that chains them."""
