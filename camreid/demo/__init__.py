"""Generated footage and a guided run over it."""
