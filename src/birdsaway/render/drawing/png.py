"""A map or chart as a PNG, since chats do not show SVG."""

# Sharp on a phone's screen.
_ZOOM = 2


def png(svg: str) -> bytes:
    """Return an SVG drawing as a PNG. Its text needs no font on this computer."""
    # Not at the top: the static site draws with the browser, and has neither.
    from font_source_sans_pro import font_directory
    from resvg_py import svg_to_bytes

    return svg_to_bytes(
        svg, zoom=_ZOOM, font_dirs=[font_directory], sans_serif_family="Source Sans Pro"
    )
