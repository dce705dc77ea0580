"""The judge's page as a static site: what builds it, and what it adds to the page on a phone."""
