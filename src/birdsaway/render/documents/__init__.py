"""Write self-contained HTML documents: printed aids and replays."""
