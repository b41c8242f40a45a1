"""Cases: what users have confirmed, rejected and noted about one person."""
