"""Who is who: joining tracks into visits and people, and users' corrections."""
