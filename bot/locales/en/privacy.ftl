me-deletion-noted = I keep a hash of your id, so that no backup brings you back.
me-export-goes-on = This is a part of your data. Another file follows.
error-still-erasing = Your data is still being deleted. You can play again in a few minutes.
error-void-while-erasing = A player’s data is being deleted right now. Try again in a few minutes.
ending-restored = This game was closed when I was restored from a backup.
button-privacy = Privacy
