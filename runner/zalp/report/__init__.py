"""What has been worked out, as text, pages and diagrams. Nothing here decides a rule, or loads or replays a file."""
