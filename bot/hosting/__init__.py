"""What a host does from the command line: run, check, back up and move the bot."""
