"""What the studio and the kiosk share: the feed, its viewers, the guard and the live settings."""
