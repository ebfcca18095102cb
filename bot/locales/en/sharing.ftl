error-no-picture = The picture could not be drawn just now. Tap { button-share } again in a moment.
