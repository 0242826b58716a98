"""Views in; maps, logs, replays and printed aids out. Nothing here knows which game it is."""
