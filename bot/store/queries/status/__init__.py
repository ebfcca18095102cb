"""What admins are told of their server."""
