"""A loopback stand-in for Discord, with a chat page: the demo, and the rig for the tests."""
