"""Commands and controls: each reads an interaction, calls a service and shows the result."""
