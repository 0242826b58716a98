"""Draw in SVG and PNG: the colours and symbols that maps, charts and pages share."""
