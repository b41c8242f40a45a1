"""From frames to finished tracks: where to look, association, stitching and shots."""
