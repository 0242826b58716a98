"""Report on a saved battle: exports, headlines, templates and the next battle."""
